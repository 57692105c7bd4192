#include "format/source.hpp"

#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

namespace maze::format {
namespace {

constexpr char kDropped = '\0';

struct LookAlike {
  char16_t first;
  char16_t last;
  char ascii;
};

constexpr LookAlike kLookAlikes[] = {
    {0x0085, 0x0085, '\n'},     {0x00A0, 0x00A0, ' '}, {0x00AD, 0x00AD, kDropped}, {0x00B7, 0x00B7, '*'},
    {0x00D7, 0x00D7, '*'},      {0x2000, 0x200A, ' '}, {0x200B, 0x200F, kDropped}, {0x2010, 0x2015, '-'},
    {0x2018, 0x2019, '\''},     {0x201C, 0x201E, '"'}, {0x2022, 0x2022, '*'},      {0x2028, 0x2029, '\n'},
    {0x202A, 0x202E, kDropped}, {0x202F, 0x202F, ' '}, {0x205F, 0x205F, ' '},      {0x2060, 0x2069, kDropped},
    {0x2192, 0x2192, '>'},      {0x21D2, 0x21D2, '>'}, {0x2212, 0x2212, '-'},      {0x232A, 0x232A, '>'},
    {0x2500, 0x2501, '-'},      {0x2502, 0x2503, '|'}, {0x25B6, 0x25BA, '>'},      {0x27E9, 0x27E9, '>'},
    {0x3000, 0x3000, ' '},      {0x3001, 0x3001, ','}, {0x3008, 0x3008, '<'},      {0x3009, 0x3009, '>'},
    {0x3010, 0x3010, '['},      {0x3011, 0x3011, ']'}, {0x3164, 0x3164, ' '},      {0xFE0F, 0xFE0F, kDropped},
    {0xFEFF, 0xFEFF, kDropped},
};

// What a string literal, Markdown or HTML writes for a character; that character comes first.
constexpr const char* kEscapes[] = {"\n\r\n", "\n\r",    "\n\\r\\n", "\n\\n",    "\n\\\n",  "\t\\t",
                                    "[\\[",   "]\\]",    "\"\\\"",   "\n<br>",   "\n<br/>", "\n<br />",
                                    " <pre>", " </pre>", " <code>",  " </code>", " &nbsp;"};

constexpr char16_t kFirstFullWidth = 0xFF01;
constexpr char16_t kLastFullWidth = 0xFF5E;

struct Step {
  int taken;  // Bytes of the paste.
  int given;  // Bytes of the text: 0 or 1.
  char byte;
};

[[gnu::always_inline]] constexpr bool MayChange(char byte) {
  return static_cast<signed char>(byte) < 0 || byte == '\r' || byte == '\\' || byte == '<' || byte == '&';
}

Step Translate(std::string_view rest) {
  const auto lead = static_cast<std::uint8_t>(rest[0]);
  const int size = lead >= 0xE0 ? 3 : 2;
  if (lead >= 0xC2 && lead < 0xF0 && std::ssize(rest) >= size) {
    int code = lead & (size == 3 ? 0x0F : 0x1F);
    for (int i = 1; i < size; ++i) code = code << 6 | (rest[i] & 0x3F);
    if (code >= kFirstFullWidth && code <= kLastFullWidth) {
      return {size, 1, static_cast<char>(code - kFirstFullWidth + '!')};
    }
    for (const auto& [first, last, ascii] : kLookAlikes) {
      if (code >= first && code <= last) return {size, ascii == kDropped ? 0 : 1, ascii};
    }
  } else if (lead < 0x80 && MayChange(rest[0])) {
    for (const char* escape : kEscapes) {
      const std::string_view spelling = escape + 1;
      if (rest.starts_with(spelling)) return {static_cast<int>(spelling.size()), 1, escape[0]};
    }
  }
  return {1, 1, rest[0]};
}

// Every byte of the text, ORed together.
std::uint8_t AllBits(std::string_view text) {
  std::uint64_t bits = 0;
  const char* at = text.data();
  const char* const end = at + text.size();
  for (std::uint64_t word = 0; end - at >= std::ptrdiff_t{sizeof word}; at += sizeof word) {
    std::memcpy(&word, at, sizeof word);
    bits |= word;
  }
  for (; at != end; ++at) bits |= static_cast<std::uint8_t>(*at);
  for (int shift = 32; shift >= 8; shift /= 2) bits |= bits >> shift;
  return static_cast<std::uint8_t>(bits);
}

}  // namespace

Source::Source(std::string pasted) : text_(std::move(pasted)) {
  // Everything from '@' up has one of the top two bits, and everything beyond ASCII the top one.
  const std::uint8_t bits = AllBits(text_);
  has_letters_ = bits >= 0x40;
  if (bits < 0x80 && !Text().Has(has_letters_ ? "\r\\<&" : "\r")) return;

  pasted_ = text_;
  char* out = text_.data();
  const char* in = out;
  const char* const end = in + text_.size();
  while (in != end) {
    if (MayChange(*in)) {
      const Step step = Translate({in, end});
      in += step.taken;
      *out = step.byte;
      out += step.given;
    } else {
      *out++ = *in++;
    }
  }
  text_.resize(out - text_.data());
}

void Source::Locate(const char* at, Error& error) const {
  const std::string_view pasted = pasted_.empty() ? text_ : pasted_;
  std::string_view rest = pasted;
  for (std::ptrdiff_t left = at - text_.data(); !rest.empty();) {
    const Step step = Translate(rest);
    left -= step.given;
    if (left < 0) break;
    rest.remove_prefix(step.taken);
  }

  error.line = 1;
  error.column = 1;
  for (const char* byte = pasted.data(); byte != rest.data(); ++byte) {
    const auto value = static_cast<std::uint8_t>(*byte);
    if (value == '\n' || (value == '\r' && byte[1] != '\n')) {
      ++error.line;
      error.column = 1;
    } else if ((value & 0xC0) != 0x80) {
      error.column += value >= 0xF0 ? 2 : 1;
    }
  }
}

}  // namespace maze::format

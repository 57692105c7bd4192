#include "format/scanner.hpp"

#include <bit>
#include <cstddef>

namespace maze::format {
namespace {

// Exact in JavaScript too, and far past every limit.
constexpr std::int64_t kLargestNumber = 999'999'999'999'999;

}  // namespace

bool IsLetter(char c) { return (Lower(c) >= 'a' && Lower(c) <= 'z') || c == '_' || IsBeyondAscii(c); }

bool IsAnyOf(char c, const char* set) {
  for (; *set != '\0'; ++set) {
    if (*set == c) return true;
  }
  return false;
}

char Scanner::Peek(int ahead) const { return end - at > ahead ? at[ahead] : '\n'; }

bool Scanner::At(const char* set) const { return IsAnyOf(Peek(), set); }

bool Scanner::AtNumber() const { return IsDigit(Peek(At("+-.") ? 1 : 0)); }

bool Scanner::AtComment() const { return Peek() == '#' || (Peek() == '/' && IsAnyOf(Peek(1), "/*")); }

bool Scanner::Has(const char* set) const {
  Scanner rest = *this;
  rest.SkipTo(set);
  return !rest.AtEnd();
}

Scanner Scanner::Line() const {
  Scanner rest = *this;
  rest.SkipTo("\n");
  return {at, rest.at};
}

Scanner Scanner::TakeLine() {
  const Scanner line = Line();
  at = line.end == end ? end : line.end + 1;
  return line;
}

Scanner Scanner::Past(const char* set) const {
  Scanner rest = *this;
  rest.Skip(set);
  return rest;
}

void Scanner::Skip(const char* set) {
  while (at != end && IsAnyOf(*at, set)) ++at;
}

// Every pass over a large text goes through here, so it looks at sixteen characters at a time.
void Scanner::SkipTo(const char* set) {
  using Block [[gnu::vector_size(16)]] = char;
  using Halves [[gnu::vector_size(16)]] = std::uint64_t;
  const char* next = at;
  for (Block block; end - next >= std::ptrdiff_t{sizeof block}; next += sizeof block) {
    __builtin_memcpy(&block, next, sizeof block);
    Halves found{};
    for (const char* wanted = set; *wanted != '\0'; ++wanted) found |= std::bit_cast<Halves>(block == *wanted);
    if ((found[0] | found[1]) == 0) continue;
    at = next + (found[0] != 0 ? __builtin_ctzll(found[0]) : 64 + __builtin_ctzll(found[1])) / 8;
    return;
  }
  for (at = next; at != end && !IsAnyOf(*at, set);) ++at;
}

bool Scanner::Take(std::string_view word) {
  for (int i = 0; i < std::ssize(word); ++i) {
    if (at + i == end || Lower(at[i]) != word[i]) return false;
  }
  at += word.size();
  return true;
}

std::string_view Scanner::TakeWord() {
  const char* first = at;
  while (IsLetter(Peek()) || IsDigit(Peek())) ++at;
  return {first, at};
}

Scanner Scanner::TakeComment() {
  if (!Take("/*")) {
    Skip("#/");
    const Scanner said = Line();
    at = said.end;
    return said;
  }
  Scanner said = *this;
  for (; !AtEnd(); ++at) {
    said.end = at;
    if (Take("*/")) break;
  }
  return said;
}

Flaw Scanner::TakeNumber(Number& number) {
  number = {at, 0};
  const bool negative = *at == '-';
  if (At("+-")) ++at;
  for (; IsDigit(Peek()) || (Peek() == '_' && IsDigit(Peek(1))); ++at) {
    if (*at != '_' && number.value <= kLargestNumber) number.value = number.value * 10 + (*at - '0');
  }
  if (number.value > kLargestNumber) return {"number-too-large", number.at};
  if (negative) number.value = -number.value;
  if (At(" ,\n")) return {};

  // "3.0" is 3, but "3.000" may be three thousand.
  if (at != number.at && !IsDigit(Peek(2))) Take(".0");
  if (At(".eE") && (IsDigit(Peek(1)) || (Peek() != '.' && IsAnyOf(Peek(1), "+-")))) return {"not-whole", number.at};
  Skip("uUlL");
  if (IsLetter(Peek()) || IsDigit(Peek()) || AtNumber()) return {"stray-character", at};
  return {};
}

}  // namespace maze::format

// The one tokenizer: a cursor that takes words and numbers on demand, so that no list of tokens is ever built.
#pragma once

#include <cstdint>
#include <string_view>

namespace maze::format {

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsBeyondAscii(char c) { return static_cast<signed char>(c) < 0; }
constexpr char Lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
bool IsLetter(char c);
bool IsAnyOf(char c, const char* set);

inline constexpr const char* kDigits = "0123456789";
inline constexpr const char* kSpaces = " \t";
inline constexpr const char* kWhitespace = " \t\n";
inline constexpr const char* kQuotes = "\"'`";
inline constexpr const char* kOpeners = "([{";
inline constexpr const char* kClosers = ")]}";
inline constexpr const char* kBrackets = "([{)]}";

// For the tight loops: reads up to nine digits, which cannot overflow, and gives the character after them. Null if
// there is no digit or no such character.
[[gnu::always_inline]] inline const char* TakePlainNumber(const char* at, const char* end, std::int32_t& value) {
  constexpr int kMostDigits = 9;
  const char* const first = at;
  const char* const last = end - at > kMostDigits ? at + kMostDigits : end;
  for (; at != last && static_cast<unsigned char>(*at - '0') <= 9; ++at) value = value * 10 + (*at - '0');
  return at == first || at == end ? nullptr : at;
}

struct Number {
  const char* at = nullptr;
  std::int64_t value = 0;
};

// Why a token is no whole number, and where.
struct Flaw {
  const char* reason = nullptr;
  const char* at = nullptr;
};

struct Scanner {
  const char* at;
  const char* end;

  bool AtEnd() const { return at == end; }
  // The end reads as a line break.
  char Peek(int ahead = 0) const;
  std::string_view Rest() const { return {at, end}; }
  bool At(const char* set) const;
  bool AtNumber() const;
  bool AtComment() const;
  bool Has(const char* set) const;

  // The rest of the line, without its break.
  Scanner Line() const;
  Scanner TakeLine();
  // A copy that has skipped these characters.
  Scanner Past(const char* set) const;
  void Skip(const char* set);
  void SkipTo(const char* set);
  // `word` is in lower case; the text may be in either.
  bool Take(std::string_view word);
  std::string_view TakeWord();
  // Takes a comment and gives what it says.
  Scanner TakeComment();
  // Call it AtNumber(). Never rounds or wraps: what is not exactly a whole number is a flaw.
  Flaw TakeNumber(Number& number);
};

}  // namespace maze::format

#include "format/syntax.hpp"

#include "format/words.hpp"

namespace maze::format {
namespace {

// No type is longer, and a bound keeps looking ahead from taking quadratic time.
constexpr int kLongestType = 80;

Scanner Nearby(Scanner in) { return {in.at, in.end - in.at > kLongestType ? in.at + kLongestType : in.end}; }

}  // namespace

Callee CalleeOf(std::string_view word) {
  if (word.empty()) return Callee::kNone;
  if (Mentions(word, "list tuple seq arrayof setof ") || IsAnyWord(word, "of array ") || RoleOf(word) == Role::kTable) {
    return Callee::kList;
  }
  return Mentions(word, "array vec ") ? Callee::kSized : Callee::kFunction;
}

Brackets SkipType(Scanner& in, bool attached, bool after_type) {
  Scanner rest = Nearby(in);
  bool digits = false;
  bool words = false;
  bool commas = false;
  int depth = 0;
  do {
    if (rest.Peek() == '\n') return Brackets::kValue;
    if (IsLetter(rest.Peek())) {
      words |= !rest.TakeWord().empty();
      continue;
    }
    const char c = *rest.at++;
    if (IsAnyOf(c, "({\"'")) return Brackets::kValue;
    digits |= IsDigit(c);
    commas |= c == ',';
    depth += (c == '[' ? 1 : 0) - (c == ']' ? 1 : 0);
  } while (depth > 0 || rest.Peek() == '[');
  if (digits && commas) return Brackets::kValue;

  const Scanner next = rest.Past(kSpaces);
  const bool declares = next.At("{=") || IsLetter(next.Peek());
  Scanner element = rest;
  const bool before_element = !element.TakeWord().empty() && element.Past(kSpaces).At("{=");
  Brackets brackets = Brackets::kType;
  if (words ? rest.Take("()") : attached && !declares && in.Peek(1) == '0' && in.Peek(2) == ']') {
    brackets = Brackets::kEmptyList;
  } else if (words ? digits && !declares && !attached
                   : !attached && !before_element && !(after_type && !digits && declares)) {
    return Brackets::kValue;
  }
  in.at = rest.at;
  return brackets;
}

bool SkipTypeArguments(Scanner& in) {
  Scanner rest = Nearby(in);
  for (int depth = 1; depth > 0; ++rest.at) {
    const char c = rest.Peek();
    if (!IsLetter(c) && !IsDigit(c) && !IsAnyOf(c, "<>,:. []?")) return false;
    depth += (c == '<' ? 1 : 0) - (c == '>' ? 1 : 0);
  }
  in.at = rest.at;
  return true;
}

Quoted ClassifyString(Scanner in, char quote) {
  const char* first = in.at;
  bool row = true;
  bool worded = false;
  for (; in.Peek() != quote; ++in.at) {
    const char c = in.Peek();
    if (c == '\n' || (IsAnyOf(c, "[{") && IsAnyOf(in.Peek(1), "[{0123456789"))) return {Quoted::kData, in.at};
    row &= IsDigit(c) || IsAnyOf(Lower(c), ".# abcdef");
    worded |= IsLetter(c);
  }
  const bool key = Scanner{in.at + 1, in.end}.Past(kSpaces).At(":");
  if (row && !key && in.at != first && *first != ' ') return {Quoted::kRow, in.at};
  return {worded ? Quoted::kWords : Quoted::kData, in.at};
}

const char* OperatorAhead(Scanner in) {
  in.Skip(" ");
  if (!in.At("+-*/%^<") || in.AtComment() || (in.Peek() == '-' && in.AtNumber())) return nullptr;
  const Scanner operand = in.Past("+-*/%^< ");
  return operand.At("(") || IsDigit(operand.Peek()) || (IsLetter(operand.Peek()) && in.Peek() != '<') ? in.at : nullptr;
}

std::vector<std::string_view> ColumnNames(Scanner line) {
  std::vector<std::string_view> names;
  bool has_table = false;
  for (line.Skip(" \t|,*`"); IsLetter(line.Peek()); line.Skip(" \t|,*`")) {
    names.push_back(line.TakeWord());
    has_table |= RoleOf(names.back()) == Role::kTable;
  }
  if (!line.AtEnd() || !has_table || names.size() < 2) names.clear();
  return names;
}

bool TakePlainRow(Scanner& in, char closer, std::vector<std::int32_t>& numbers) {
  constexpr int kPlainDigits = 9;
  const std::size_t before = numbers.size();
  const char* const end = in.end;
  for (const char* at = in.at + 1;; ++at) {
    while (at != end && *at == ' ') ++at;
    const char* first = at;
    std::uint32_t value = 0;
    for (; at != end && IsDigit(*at); ++at) value = value * 10 + (*at - '0');
    if (at == first || at - first > kPlainDigits || at == end || (*at != ',' && *at != closer)) break;
    numbers.push_back(static_cast<std::int32_t>(value));
    if (*at == closer) {
      in.at = at + 1;
      return true;
    }
  }
  numbers.resize(before);
  return false;
}

}  // namespace maze::format

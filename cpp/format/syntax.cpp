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
  if (Mentions(word, "list arrayof setof ") || IsAnyWord(word, "of array tuple seq ")) return Callee::kList;
  if (Mentions(word, "array vec ")) return Callee::kSized;
  // C++ declares `roads({...})`.
  return IsAnyWord(word, "roads traps grid maps ") ? Callee::kSized : Callee::kFunction;
}

Square SkipType(Scanner& in, std::string_view word) {
  Scanner rest = Nearby(in);
  bool digits = false;
  bool words = false;
  bool commas = false;
  for (int depth = 0; depth > 0 || rest.Peek() == '[';) {
    if (rest.At("\n({\"'")) return Square::kValue;
    if (IsLetter(rest.Peek())) {
      words |= !rest.TakeWord().empty();
      continue;
    }
    const char c = *rest.at++;
    digits |= IsDigit(c);
    commas |= c == ',';
    depth += (c == '[' ? 1 : 0) - (c == ']' ? 1 : 0);
  }

  const bool after_type = !word.empty() && in.at[-1] != '!';
  const bool attached = after_type && !IsAnyOf(in.at[-1], kWhitespace);
  const Scanner next = rest.Past(kSpaces);
  const bool declares = next.At("{=") || IsLetter(next.Peek());
  Scanner element = rest;
  const bool before_element = !element.TakeWord().empty() && element.Past(kSpaces).At("{=");
  bool type = false;
  if (digits && commas) {
    type = attached && next.At("{");
  } else if (words ? rest.Take("()") : attached && !declares && Scanner(in).Take("[0]")) {
    in.at = rest.at;
    return Square::kEmptyList;
  } else if (words) {
    type = !digits || declares || attached;
  } else {
    type = attached || before_element || (after_type && !digits && declares && RoleOf(word) == Role::kNone);
  }
  if (type) in.at = rest.at;
  return type ? Square::kType : Square::kValue;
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
  Scanner inside = in;
  bool cells = true;
  bool worded = false;
  for (; in.Peek() != quote; ++in.at) {
    const char c = in.Peek();
    if (c == '\n' || (IsAnyOf(c, "[{") && IsAnyOf(in.Peek(1), "[]0123456789"))) return {Quoted::kData, inside};
    cells &= IsDigit(c) || IsAnyOf(Lower(c), ".# abcdef");
    worded |= IsLetter(c);
  }
  inside.end = in.at++;
  const bool key = in.Past(kSpaces).At(":");
  // A row with a slip in it is still a row, so that the slip is what gets reported.
  if (!key && !inside.At(" \n") && (cells || (IsDigit(inside.Peek()) && !inside.Has(", "))))
    return {Quoted::kRow, inside};
  return {worded || !inside.Has(kDigits) ? Quoted::kWords : Quoted::kData, inside};
}

const char* OperatorAhead(Scanner in) {
  const bool spaced = in.At(" ");
  in.Skip(" ");
  if (!in.At("+-*/%^<") || in.AtComment() || (spaced && in.AtNumber())) return nullptr;
  const Scanner operand = in.Past("+-*/%^< ");
  return operand.At("([") || IsDigit(operand.Peek()) || (IsLetter(operand.Peek()) && !in.At("<")) ? in.at : nullptr;
}

void Names::Add(std::string_view word) {
  if (count < words.size()) words[count++] = word;
}

bool ReadColumnNames(Scanner line, Names& columns) {
  constexpr const char* kBetween = " \t|,;*`\"";
  Names names;
  bool has_table = false;
  for (line.Skip(kBetween); IsLetter(line.Peek()); line.Skip(kBetween)) {
    const std::string_view word = line.TakeWord();
    names.Add(word);
    has_table |= RoleOf(word) == Role::kTable;
  }
  if (!line.AtEnd() || !has_table || names.count < 2) return false;
  columns = names;
  return true;
}

bool TakePlainRow(Scanner& in, std::vector<std::int32_t>& numbers) {
  const char closer = CloserOf(*in.at);
  const std::size_t before = numbers.size();
  for (const char* at = in.at + 1; at != in.end; ++at) {
    std::int32_t value = 0;
    at = TakePlainNumber(*at == ' ' ? at + 1 : at, in.end, value);
    if (at == nullptr || (*at != ',' && *at != closer)) break;
    numbers.push_back(value);
    if (*at == closer) {
      in.at = at + 1;
      return true;
    }
  }
  while (numbers.size() > before) numbers.pop_back();
  return false;
}

}  // namespace maze::format

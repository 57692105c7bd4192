#include "format/line_cursor.hpp"

namespace maze::format {

bool LineCursor::SkipBlanks() {
  comment = {};
  for (adjacent = true; !in.AtEnd(); adjacent = false) {
    Scanner line = in.Past(kBlank);
    if (line.AtComment() && (line.Peek() == '/' || (!hash_is_wall && line.Peek(1) == ' '))) {
      comment = line.TakeComment();
      in = line;
      line.Skip(kBlank);
    }
    if (line.Peek() != '\n') {
      // A string that goes on from the line before.
      if (Scanner joins = in.Past(kSpaces); joins.Take("+ ")) in = joins;
      return true;
    }
    in.TakeLine();
  }
  return false;
}

Scanner LineCursor::Content() const {
  Scanner line = in.Past(kGaps);
  if (flat) {
    Scanner word = line;
    word.SkipTo(" \t,;|\"'`\n");
    return {line.at, word.at};
  }
  const char* quote = nullptr;
  for (Scanner rest = line;; ++rest.at) {
    rest.SkipTo(hash_is_wall ? "\n/\"'`()+" : "\n/\"'`()+#");
    if (rest.At("\n")) return {line.at, rest.at};
    if (rest.at == line.at) continue;
    if (rest.At(kQuotes)) quote = rest.at;
    if (rest.At("()+") && quote != nullptr && !IsDigit(rest.at[-1])) return {line.at, quote};
    if (rest.AtComment() && (rest.At("/") || IsAnyOf(rest.at[-1], kGaps))) return {line.at, rest.at};
  }
}

void LineCursor::Take(Scanner content) {
  in.at = content.end;
  if (!flat) in.TakeLine();
}

void LineCursor::SkipName() {
  if (!IsLetter(in.Past(kGaps).Peek())) return;
  Scanner line = in.Line();
  line.SkipTo("=:");
  if (line.AtEnd()) return;
  in.at = line.at + 1;
  line.SkipTo("\"'`0123456789");
  if (!IsDigit(line.Peek())) in.at = line.at;
}

bool LineCursor::TakeNumbers(std::span<Number> numbers, bool joinable, Fault& fault) {
  Scanner line = flat ? in : Content();
  const char* edge = line.at;  // Just past the last number, or at the first one too many.
  std::size_t count = 0;
  for (line.Skip(kGaps); line.Peek() != '\n'; line.Skip(kGaps), ++count) {
    if (count == numbers.size() && (joinable || flat)) {
      in.at = fault.passed = line.at;
      return joined = true;
    }
    Scanner named = line;
    named.TakeWord();
    if (IsLetter(line.Peek()) && named.Past(kSpaces).At("=:")) line = named.Past(" \t=:");
    Number number;
    if (!line.AtNumber()) return fault.Raise(line.at, line.At("\n") ? "missing-number" : "stray-character");
    if (!fault.Check(line.TakeNumber(number))) return false;
    if (count < numbers.size()) numbers[count] = number;
    if (count <= numbers.size()) edge = count < numbers.size() ? line.at : number.at;
  }
  if (count != numbers.size()) {
    return fault.Raise(edge, "number-count", static_cast<int>(numbers.size()), static_cast<int>(count));
  }
  fault.passed = line.at;
  in.TakeLine();
  return true;
}

bool LineCursor::TakePlainLine(std::span<Number> numbers) {
  const char* at = in.at;
  for (Number& number : numbers) {
    std::int32_t value = 0;
    number.at = at;
    at = TakePlainNumber(at, in.end, value);
    number.value = value;
    if (at == nullptr || *at != (&number == &numbers.back() ? '\n' : ' ')) return false;
    ++at;
  }
  in.at = at;
  return true;
}

}  // namespace maze::format

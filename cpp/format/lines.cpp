#include "format/lines.hpp"

#include <algorithm>
#include <array>

#include "format/builders.hpp"
#include "format/words.hpp"

namespace maze::format {
namespace {

// Lines of nothing but these are blank: rules, the ends of a string, a table's frame.
constexpr const char* kBlank = " \t,;|\"'`-=_*~:+)\\";

// Nine digits cannot overflow, and anything longer takes the careful way.
constexpr int kPlainDigits = 9;

class LineReader {
 public:
  LineReader(Scanner input, Attempt& attempt, bool flat)
      : in_(input), attempt_(attempt), format_(*attempt.format), flat_(flat), series_(attempt.cases.size()) {}

  bool ReadAll() {
    while (SkipToCase()) {
      if (TakeSeriesEnd()) continue;
      const Scanner before = in_;
      const bool adjacent = adjacent_;
      if (headerless_ && !adjacent && IsLastOfParagraph() && TakeLooseAnswer(false)) continue;
      if (format_.IsGraph() ? ReadGraph() : ReadGrid()) continue;
      in_ = before;
      if (!answer_due_ || (attempt_.error.code == ErrorCode::kTooLarge && !IsSurplus())) return false;
      if (adjacent && IsSurplus()) return RaiseSurplus();
      if (!TakeLooseAnswer(adjacent)) return IsSurplus() && RaiseSurplus();
    }
    // A single digit is no more a series of spaced digits than it is a packed row.
    if (format_.layout == Layout::kSeries && !ended_ && width_ == 1) attempt_.Loosen(Fit::kVariant);
    return true;
  }

 private:
  bool WallsAreHashes() const { return format_.symbols.contains('#'); }

  // The data on the next line: no comment, and none of the code that closes a string.
  Scanner Content() const {
    Scanner line = in_.Line().Past(kGaps);
    if (flat_) {
      Scanner word = line;
      word.SkipTo(kGaps);
      return {line.at, word.at};
    }
    if (!line.Rest().contains(' ') && !line.Rest().contains('"') && IsDigit(line.Peek()) && IsDigit(line.end[-1])) {
      return line;
    }
    for (const char* at = line.at; at != line.end; ++at) {
      if (IsDigit(*at) || *at == ' ' || at == line.at) continue;
      const Scanner rest{at, line.end};
      const bool after_gap = IsAnyOf(at[-1], kGaps);
      const bool comment = *at == '/' ? rest.AtComment() : *at == '#' && after_gap && !WallsAreHashes();
      const bool closes = IsAnyOf(at[-1], kQuotes) && (*at == ')' || (*at == '.' && rest.Has("(")));
      if (comment || closes || (IsAnyOf(*at, "+\\") && rest.Past(kBlank).AtEnd())) return {line.at, at};
    }
    return line;
  }

  // Moves to the next line with anything on it. False at the end.
  bool SkipBlanks() {
    for (adjacent_ = true; !in_.AtEnd(); adjacent_ = false) {
      if (IsDigit(*in_.at)) return true;
      Scanner line = in_.Past(kBlank);
      if (line.AtComment() && !(line.Peek() == '#' && (WallsAreHashes() || line.Peek(1) != ' '))) {
        Remark(line.TakeComment());
        line.Skip(kSpaces);
        in_ = line;
      }
      if (line.Peek() != '\n') {
        // A string that goes on from the line before.
        if (in_.Past(kGaps).Peek() == '+' && !in_.Past(kGaps).AtNumber()) in_.Skip(" \t+\"'");
        if (in_.Peek() != '\n') return true;
      }
      in_.TakeLine();
    }
    return false;
  }

  void Remark(Scanner comment) {
    const std::string_view answer = RemarkedAnswer(comment, false);
    if (!answer_due_ || answer.empty() || !in_case_gap_) return;
    attempt_.Expect(answer, series_);
    answer_due_ = false;
  }

  // Between cases, titles and sentences are skipped too.
  bool SkipToCase() {
    in_case_gap_ = true;
    title_size_ = 0;
    for (bool adjacent = true; SkipBlanks(); adjacent = false) {
      adjacent_ &= adjacent;
      Scanner line = in_.Line().Past(kSpaces);
      Scanner answer = line;
      if (answer_due_ && IsLetter(line.Peek()) && !TakeAnswer(answer, false).empty() && TakeLooseAnswer(false))
        continue;
      // One word right under a case is more likely a spoiled row than a sentence.
      const bool spoiled = answer_due_ && adjacent_ && !line.Has(" ") && !IsBeyondAscii(line.Peek());
      const bool hashed = line.Peek() == '#';
      if (!(hashed || (IsProse(line) && !spoiled)) || StartsRows()) {
        SkipName();
        if (!in_.Past(kBlank).At("\n")) break;
      } else if (hashed) {
        Remark(Scanner(line).TakeComment());
      }
      title_size_ = line.end - line.at;
      in_.TakeLine();
    }
    in_case_gap_ = false;
    return !in_.AtEnd();
  }

  // As in `n = 3`, or `text = StringIO("""3`.
  void SkipName() {
    Scanner line = in_.Line().Past(kGaps);
    if (!IsLetter(line.Peek())) return;
    line.SkipTo("=:");
    if (line.AtEnd()) return;
    in_.at = line.at + 1;
    line.SkipTo("\"'`0123456789");
    if (!IsDigit(line.Peek())) in_.at = line.at;
  }

  bool IsLastOfParagraph() const {
    Scanner next = in_;
    next.TakeLine();
    return next.Past(kBlank).At("\n");
  }

  bool TakeSeriesEnd() {
    Scanner line = in_.Past(kGaps);
    if (format_.layout != Layout::kSeries || ended_ || width_ == 0) return false;
    if (!line.Take("0") || !line.Past(kBlank).At("\n#/")) return false;
    in_.TakeLine();
    return ended_ = true;
  }

  bool TakeLooseAnswer(bool adjacent) {
    if (!answer_due_ || flat_ || (adjacent && format_.layout == Layout::kSeries && !ended_)) return false;
    Scanner rest = in_.Past(" \t=>");
    if (rest.Take("->")) rest.Skip(kSpaces);
    const std::string_view answer = TakeAnswer(rest, format_.verdict == Verdict::kRoadsTaken && !adjacent);
    const bool padded = answer.size() > 1 && answer[0] == '0' && IsDigit(answer[1]);
    if (answer.empty() || padded || !rest.Past(kBlank).At("\n#/")) return false;
    attempt_.Expect(answer, series_);
    answer_due_ = false;
    in_ = rest;
    in_.TakeLine();
    return true;
  }

  // Whether the next line is one more row or road of the last case.
  bool IsSurplus() {
    if (!format_.IsGraph()) return GridBuilder(attempt_).WidthOf(Content()) == width_;
    int words = 0;
    for (Scanner line = Content(); !line.AtEnd(); line.Skip(kGaps), ++words) line.SkipTo(kGaps);
    return words == 3;
  }

  bool RaiseSurplus() {
    attempt_.passed = std::max(attempt_.reach, in_.Line().end);
    return attempt_.Raise(Content().at, format_.IsGraph() ? "extra-road" : "extra-row", height_);
  }

  // The way of nearly every line of a large input: short numbers, one space apart.
  bool TakePlainLine(std::span<Number> numbers) {
    const char* at = in_.at;
    for (Number& number : numbers) {
      number.at = at;
      std::uint32_t value = 0;
      for (; at != in_.end && IsDigit(*at); ++at) value = value * 10 + (*at - '0');
      number.value = value;
      const bool billion = at - number.at == kPlainDigits + 1 && *number.at == '1';
      if (at == number.at || (at - number.at > kPlainDigits && !billion) || at == in_.end) return false;
      if (*at++ != (&number == &numbers.back() ? '\n' : ' ')) return false;
    }
    in_.at = at;
    attempt_.passed = at - 1;
    return true;
  }

  // Reads a line of exactly these numbers. If `joinable`, the next line's may follow on it.
  bool TakeNumbers(std::span<Number> numbers, bool joinable = false) {
    Scanner line = flat_ ? in_.Line() : Content();
    const char* edge = line.at;
    std::size_t count = 0;
    for (line.Skip(kGaps); !line.AtEnd(); line.Skip(kGaps), ++count) {
      if (count == numbers.size() && (joinable || flat_)) {
        in_.at = attempt_.passed = line.at;
        joined_ = true;
        return true;
      }
      Scanner named = line;
      if (!named.TakeWord().empty() && !line.AtNumber() && named.Past(kSpaces).At("=:")) line = named.Past(" \t=:");
      Number number;
      if (!line.AtNumber()) return attempt_.Raise(line.at, line.AtEnd() ? "missing-number" : "stray-character");
      if (!attempt_.Check(line.TakeNumber(number))) return false;
      if (count < numbers.size()) numbers[count] = number;
      if (count <= numbers.size()) edge = count < numbers.size() ? line.at : number.at;
    }
    if (count != numbers.size()) return attempt_.Raise(edge, "number-count", std::ssize(numbers), count);
    attempt_.passed = in_.TakeLine().end;
    return true;
  }

  // Reads a header or a footer into either builder.
  bool TakeFields(std::string_view fields, GridBuilder* grid, GraphBuilder* graph) {
    while (!fields.empty()) {
      std::array<Number, 4> numbers;
      const std::size_t count = fields.find('\n');
      if (!SkipBlanks()) return attempt_.Raise(attempt_.passed, "missing-line", count);
      if (!TakeNumbers({numbers.data(), count}, count + 1 < fields.size())) return false;
      for (std::size_t i = 0; i < count; ++i) {
        if (!(grid != nullptr ? grid->Set(fields[i], numbers[i]) : graph->Set(fields[i], numbers[i]))) return false;
      }
      fields.remove_prefix(count + 1);
    }
    return true;
  }

  bool Done(int width, int height) {
    if (joined_ || headerless_) attempt_.Loosen(Fit::kVariant);
    if (ended_ || format_.layout != Layout::kSeries) series_ = attempt_.cases.size() - 1;
    attempt_.cases.back().number = static_cast<int>(attempt_.cases.size() - series_);
    width_ = width;
    height_ = height;
    ended_ = false;
    return answer_due_ = true;
  }

  bool ReadGraph() {
    GraphBuilder graph(attempt_);
    const char* first = attempt_.passed = in_.at;
    joined_ = false;
    if (format_.HasTraps()) return attempt_.Raise(in_.Past(kGaps).at, "needs-arguments");
    if (!TakeFields(format_.header, nullptr, &graph)) return false;
    const std::int64_t promised = graph.PromisedRoads();
    for (std::int64_t count = 0; count < promised; ++count) {
      std::array<Number, 3> road;
      if (!TakePlainLine(road)) {
        if (!SkipBlanks()) return attempt_.Raise(attempt_.passed, "missing-roads", promised, count);
        if (!TakeNumbers(road)) return false;
      }
      if (!graph.AddRoad(road)) return false;
      attempt_.committed |= !joined_;
    }
    return TakeFields(format_.footer, nullptr, &graph) && graph.Finish(first) && Done(0, static_cast<int>(promised));
  }

  // Rows with no size line: one of the next two lines is as wide as this one.
  bool StartsRows() {
    if (format_.IsGraph() || format_.StatesBreaks() || (width_ != 0 && !headerless_)) return false;
    const GridBuilder grid(attempt_);
    const Scanner before = in_;
    const bool adjacent = adjacent_;
    const Scanner first = Content();
    const int width = grid.WidthOf(first);
    bool starts = false;
    for (int i = 0; i < 2 && width > 0 && !starts; ++i) {
      TakeRow(Content());
      const Scanner next = SkipBlanks() ? Content() : Scanner{in_.end, in_.end};
      starts = grid.WidthOf(next) == width || next.end - next.at == first.end - first.at;
    }
    in_ = before;
    adjacent_ = adjacent;
    return starts;
  }

  void TakeRow(Scanner row) {
    in_.at = row.end;
    if (!flat_) in_.TakeLine();
  }

  bool ReadGrid() {
    const Scanner before = in_;
    attempt_.passed = in_.at;
    joined_ = false;
    const bool listed = format_.layout == Layout::kArguments;
    if (listed && (!attempt_.asked || format_.StatesBreaks())) return attempt_.Raise(in_.at, "needs-arguments");
    if (listed) attempt_.Loosen(Fit::kForeign);
    if (!headerless_) {
      GridBuilder grid(attempt_);
      if (TakeFields(listed ? "hw\n" : format_.header, &grid, nullptr) && ReadRows(grid)) return true;
      in_ = before;
      if (grid.Rows() > 0 || !StartsRows()) return false;
      attempt_.at = nullptr;
    }
    // A skipped line as long as a row may well have been one.
    const Scanner first = in_.Line().Past(kSpaces);
    attempt_.passed = in_.at;
    if (title_size_ == first.end - first.at && width_ == 0 && in_.at[-2] != '\n') {
      return attempt_.Raise(first.at, "needs-size");
    }
    headerless_ = true;
    GridBuilder grid(attempt_);
    return ReadRows(grid);
  }

  bool ReadRows(GridBuilder& grid) {
    const char* first = nullptr;
    const char* last = attempt_.passed;
    bool double_spaced = false;
    while (headerless_ || grid.Rows() < grid.Height()) {
      const Scanner before = in_;
      if (!SkipBlanks()) break;
      const Scanner row = Content();
      if (grid.Rows() == 1) double_spaced = !adjacent_;
      const bool parted = !adjacent_ && !(double_spaced && grid.WidthOf(row) == grid.Width());
      if (headerless_ && grid.Rows() > 0 && parted) {
        in_ = before;
        break;
      }
      if (first == nullptr) first = row.at;
      if (!grid.AddRow(row)) return false;
      if (format_.layout == Layout::kSeries && !grid.IsSpaced()) {
        if (!attempt_.asked) return attempt_.Raise(row.at, "joined-cells");
        attempt_.Loosen(Fit::kForeign);
      }
      attempt_.committed |= !headerless_ && !flat_;
      attempt_.passed = last = row.end;
      TakeRow(row);
    }
    return grid.Finish(first != nullptr ? first : last, last) && Done(grid.Width(), grid.Rows());
  }

  Scanner in_;
  Attempt& attempt_;
  const Format& format_;
  bool flat_;           // The whole input is on one line, so each word is a row.
  std::size_t series_;  // The first case that an answer would be for.
  int width_ = 0;       // Of the last case.
  int height_ = 0;
  std::ptrdiff_t title_size_ = 0;
  bool adjacent_ = false;  // No blank line came before this one.
  bool in_case_gap_ = false;
  bool answer_due_ = false;
  bool headerless_ = false;
  bool joined_ = false;
  bool ended_ = false;
};

}  // namespace

bool ReadLines(Scanner input, Attempt& attempt) {
  const std::size_t before = attempt.cases.size();
  if (LineReader(input, attempt, false).ReadAll()) return true;

  // A field that takes no line breaks turns them into spaces. Errors are still told of the usual shape.
  Scanner rest = input.Past(kWhitespace);
  rest.TakeLine();
  if (!rest.Past(kWhitespace).AtEnd() || attempt.cases.size() != before) return false;
  const Fault usual = attempt;
  attempt.Loosen(Fit::kVariant);
  if (LineReader(input, attempt, true).ReadAll()) return true;
  static_cast<Fault&>(attempt) = usual;
  return false;
}

}  // namespace maze::format

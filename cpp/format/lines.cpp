#include "format/lines.hpp"

#include <array>

#include "format/builders.hpp"
#include "format/line_cursor.hpp"
#include "format/words.hpp"

namespace maze::format {
namespace {

// Every format would otherwise read all through a long file of prose.
constexpr int kMostTitles = 1000;

class LineReader {
 public:
  LineReader(Scanner input, Attempt& attempt, bool flat)
      : attempt_(attempt),
        format_(*attempt.format),
        lines_{.in = input, .hash_is_wall = format_.symbols.contains('#'), .flat = flat},
        series_(attempt.cases.size()) {}

  bool ReadAll() {
    while (SkipToCase()) {
      if (TakeSeriesEnd()) continue;
      if (lines_.flat && height_ != 0) return false;
      const LineCursor before = lines_;
      if (headerless_ && !before.adjacent && IsLastOfParagraph() && TakeLooseAnswer()) continue;
      if (format_.IsGraph() ? ReadGraph() : ReadGrid()) continue;

      // What is no case may be the answer to the last one, unless it stands where one more row would.
      lines_ = before;
      if (!answer_due_) return false;
      const bool surplus = IsSurplus();
      if (!(surplus && before.adjacent) && TakeLooseAnswer()) continue;
      if (!surplus || (attempt_.reach > lines_.in.Line().end && !before.adjacent)) return false;
      attempt_.passed = attempt_.reach;
      return attempt_.Raise(lines_.Content().at, format_.IsGraph() ? "extra-road" : "extra-row", height_);
    }
    // One digit is no more a series of spaced digits than it is a packed row.
    if (IsSeries() && !ended_ && width_ == 1) attempt_.Loosen(Fit::kUnlikely);
    return true;
  }

 private:
  bool IsSeries() const { return format_.layout == Layout::kSeries; }

  void Expect(std::string_view answer) {
    if (!answer_due_ || answer.empty()) return;
    attempt_.Expect(answer, series_);
    answer_due_ = false;
  }

  // Between cases, titles and sentences are skipped too.
  bool SkipToCase() {
    title_size_ = 0;
    for (int skipped = 0;; ++skipped) {
      const bool more = lines_.SkipBlanks();
      Expect(RemarkedAnswer(lines_.comment, false));
      if (!more) return false;
      if (!lines_.adjacent) title_size_ = 0;
      lines_.adjacent &= skipped == 0;
      Scanner line = lines_.in.Past(kSpaces);
      if (lines_.flat || skipped == kMostTitles) return true;
      if (IsLetter(line.Peek()) && TakeLooseAnswer()) continue;

      line = line.Line();
      // One word right under a case is more likely a spoiled row than a sentence.
      const bool spoiled = answer_due_ && lines_.adjacent && !IsBeyondAscii(line.Peek()) &&
                           (lines_.hash_is_wall ? !line.Has(" ") || IsSurplus() : !line.Has(" #"));
      if (spoiled || !(line.At("#") || IsProse(line)) || StartsRows()) {
        lines_.SkipName();
        if (!lines_.in.Past(kBlank).At("\n")) return true;
      } else if (line.At("#")) {
        Expect(RemarkedAnswer(line, false));
      }
      title_size_ = line.end - line.at;
      lines_.in.TakeLine();
    }
  }

  bool IsLastOfParagraph() const {
    Scanner next = lines_.in;
    next.TakeLine();
    return next.Past(kBlank).At("\n");
  }

  bool TakeSeriesEnd() {
    Scanner line = lines_.Content();
    if (!IsSeries() || ended_ || width_ == 0 || !line.Take("0") || !line.Past(kBlank).AtEnd()) return false;
    lines_.Take(line);
    return ended_ = true;
  }

  bool TakeLooseAnswer() {
    if (!answer_due_ || lines_.flat || (lines_.adjacent && IsSeries() && !ended_)) return false;
    Scanner rest = lines_.in.Past(" \t=>");
    rest.Take("->");
    const std::string_view answer = TakeAnswer(rest, format_.verdict == Verdict::kRoadsTaken && !lines_.adjacent);
    const bool padded = answer.size() > 1 && answer[0] == '0' && IsDigit(answer[1]);
    if (answer.empty() || padded || !rest.Past(kBlank).At("\n#/")) return false;
    Expect(answer);
    lines_.Take({rest.at, rest.at});
    return true;
  }

  // Whether this line could be one more row or road of the last case.
  bool IsSurplus() const {
    if (!format_.IsGraph()) return GridBuilder(attempt_).WidthOf(lines_.Content()) == width_;
    std::array<Number, 3> road;
    Fault unheard;
    return LineCursor(lines_).TakeNumbers(road, false, unheard);
  }

  // Reads a header or a footer.
  bool TakeFields(std::string_view fields, Builder& builder) {
    while (!fields.empty()) {
      std::array<Number, 4> numbers;
      const std::size_t count = fields.find('\n');
      if (!lines_.SkipBlanks()) return attempt_.Raise(attempt_.passed, "missing-line");
      if (!lines_.TakeNumbers({numbers.data(), count}, count + 1 < fields.size(), attempt_)) return false;
      for (std::size_t i = 0; i < count; ++i) {
        if (!builder.Set(fields[i], numbers[i])) return false;
      }
      fields.remove_prefix(count + 1);
    }
    return true;
  }

  bool Done(int width, int height) {
    if (lines_.joined || headerless_) attempt_.Loosen(Fit::kLoose);
    if (ended_ || !IsSeries()) series_ = attempt_.cases.size() - 1;
    attempt_.cases.back().number = static_cast<int>(attempt_.cases.size() - series_);
    width_ = width;
    height_ = height;
    ended_ = false;
    return answer_due_ = true;
  }

  bool ReadGraph() {
    const char* first = attempt_.passed = lines_.in.Past(kGaps).at;
    if (format_.HasTraps()) return attempt_.Mismatch(first, "needs-arguments");
    GraphBuilder graph(attempt_);
    if (TakeFields(format_.header, graph) && ReadRoads(graph) && TakeFields(format_.footer, graph)) {
      return graph.Finish(first) && Done(0, graph.PromisedRoads());
    }
    // Any two rows of digits read as two counts, which is no sign of a graph.
    if (!attempt_.shaped && (lines_.joined || !Scanner{first, attempt_.reach}.Has(" "))) attempt_.reach = first;
    return false;
  }

  bool ReadRoads(GraphBuilder& graph) {
    for (int count = 0; count < graph.PromisedRoads(); ++count) {
      std::array<Number, 3> road;
      if (lines_.TakePlainLine(road)) {
        attempt_.passed = lines_.in.at - 1;
      } else if (!lines_.SkipBlanks()) {
        return attempt_.Raise(attempt_.passed, "missing-roads", graph.PromisedRoads(), count);
      } else if (!lines_.TakeNumbers(road, false, attempt_)) {
        return false;
      }
      attempt_.shaped = true;
      if (!graph.AddRoad(road)) return false;
      attempt_.committed |= !lines_.joined;
    }
    return true;
  }

  // Whether rows begin here with no size line: one of the next two lines is as long as this one.
  bool StartsRows() const {
    if (format_.IsGraph() || format_.StatesBreaks() || (width_ != 0 && !headerless_)) return false;
    const GridBuilder grid(attempt_);
    LineCursor ahead = lines_;
    const Scanner first = ahead.Content();
    const int width = grid.WidthOf(first);
    for (int i = 0; i < 2 && width > 0; ++i) {
      ahead.Take(ahead.Content());
      if (!ahead.SkipBlanks()) return i == 0 && first.Has(".#");
      const Scanner next = ahead.Content();
      if (grid.WidthOf(next) == width || next.end - next.at == first.end - first.at) return true;
    }
    return false;
  }

  bool ReadGrid() {
    const LineCursor before = lines_;
    const Scanner first = lines_.Content();
    attempt_.passed = first.at;
    const bool listed = format_.layout == Layout::kArguments;
    if (listed && (!attempt_.asked || format_.StatesBreaks())) return attempt_.Mismatch(first.at, "needs-arguments");
    if (listed) attempt_.Loosen(Fit::kForeign);
    if (!headerless_) {
      GridBuilder grid(attempt_);
      if (TakeFields(listed ? "hw\n" : format_.header, grid) && ReadRows(grid)) return true;
      lines_ = before;
      if (grid.Rows() > 0 || !StartsRows()) return false;
      attempt_.at = nullptr;
      attempt_.passed = first.at;
    }
    // A skipped line as long as a row may well have been one.
    if (title_size_ == first.end - first.at) return attempt_.Raise(first.at, "needs-size");
    headerless_ = true;
    GridBuilder grid(attempt_);
    return ReadRows(grid);
  }

  bool ReadRows(GridBuilder& grid) {
    const char* first = attempt_.passed;
    const char* last = first;
    bool double_spaced = false;
    while (headerless_ || grid.Rows() < grid.Height()) {
      const LineCursor before = lines_;
      if (!lines_.SkipBlanks()) break;
      const Scanner row = lines_.Content();
      if (grid.Rows() == 0) first = row.at;
      if (grid.Rows() == 1) double_spaced = !lines_.adjacent;
      // With no size to go by, a blank line ends the grid, unless one stands between all its rows.
      if (headerless_ && grid.Rows() > 0 && !lines_.adjacent && (!double_spaced || grid.WidthOf(row) != grid.Width())) {
        lines_ = before;
        break;
      }
      if (!grid.AddRow(row)) return false;
      attempt_.committed |= !headerless_ && !lines_.flat;
      last = row.end;
      lines_.Take(row);
    }
    // A lone line of digits could be anything.
    if (headerless_ && grid.Rows() == 1 && format_.ends.empty()) return attempt_.Raise(last, "missing-rows", 2, 1);
    return grid.Finish(first, last) && Done(grid.Width(), grid.Rows());
  }

  Attempt& attempt_;
  const Format& format_;
  LineCursor lines_;
  std::size_t series_;  // The first case that an answer would be for.
  int width_ = 0;       // Of the last case.
  int height_ = 0;      // Its rows or roads.
  std::ptrdiff_t title_size_ = 0;
  bool answer_due_ = false;
  bool headerless_ = false;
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
  attempt.Loosen(Fit::kLoose);
  if (LineReader(input, attempt, true).ReadAll()) return true;
  static_cast<Fault&>(attempt) = usual;
  return false;
}

}  // namespace maze::format

#include "format/builders.hpp"

#include <algorithm>
#include <utility>

#include "format/line_cursor.hpp"
#include "puzzle/limits.hpp"
#include "puzzle/validate.hpp"

namespace maze::format {
namespace {

// The meanings of a character that is not a cell's value.
constexpr std::uint8_t kMarker = 0xFD;
constexpr std::uint8_t kGap = 0xFE;
constexpr std::uint8_t kStray = 0xFF;

constexpr int kNowhere = -1;

}  // namespace

GridBuilder::GridBuilder(Attempt& attempt)
    : attempt_(attempt),
      format_(*attempt.format),
      grid_{.rule = format_.rule, .start = kNowhere, .max_breaks = format_.max_breaks} {
  meanings_.fill(kStray);
  for (const char* gap = kGaps; *gap != '\0'; ++gap) meanings_[*gap] = kGap;
  for (const char end : format_.ends) meanings_[end] = kMarker;
  for (std::uint8_t value = 0; const char symbol : format_.symbols) meanings_[symbol] = value++;
}

bool GridBuilder::Set(char letter, Number number) {
  const auto [at, value] = number;
  if (value < 0) return attempt_.Raise(at, "negative-count");
  if (letter == field::kBreaks) {
    if (value > limits::kBreaks) return attempt_.TooLarge(at, "too-many-breaks", limits::kBreaks);
    grid_.max_breaks = static_cast<int>(value);
    return true;
  }
  const std::int64_t width = letter == field::kHeight ? std::max(grid_.width, 1) : value;
  const std::int64_t height = letter == field::kWidth ? std::max(grid_.height, 1) : value;
  if (!attempt_.Check(at, CheckGridSize(width, height))) return false;
  if (letter != field::kHeight) grid_.width = static_cast<int>(value);
  if (letter != field::kWidth) grid_.height = static_cast<int>(value);
  return true;
}

bool GridBuilder::Mark(const char* where, int index) {
  if (*where == format_.ends[0]) {
    if (grid_.start != kNowhere) return attempt_.Raise(where, "second-start");
    grid_.start = index;
  } else {
    if (!grid_.exits.empty() && !format_.HasManyExits()) return attempt_.Raise(where, "second-exit");
    grid_.exits.push_back(index);
  }
  return true;
}

bool GridBuilder::AddRow(Scanner row) {
  std::vector<std::uint8_t>& cells = grid_.cells;
  const std::size_t before = cells.size();
  cells.resize(before + (row.end - row.at));
  std::uint8_t* out = cells.data() + before;
  const std::uint8_t* word = out;
  int words = 0;
  for (const char* at = row.at; at != row.end; ++at) {
    const std::uint8_t meaning = Meaning(*at);
    if (meaning < kMarker) {
      *out++ = meaning;
    } else if (meaning == kGap) {
      words += word != out ? 1 : 0;
      word = out;
    } else if (meaning == kStray) {
      return attempt_.Raise(at, IsDigit(*at) ? "bad-cell" : "stray-character");
    } else {
      if (!Mark(at, static_cast<int>(out - cells.data()))) return false;
      *out++ = cell::kOpen;
    }
  }
  words += word != out ? 1 : 0;
  cells.resize(out - cells.data());
  const int count = static_cast<int>(cells.size() - before);
  if (!CheckSpacing(row, count, words)) return false;

  // A ragged row is shown at its first cell too many, or just past its last.
  const char* edge = row.at;
  if (count != grid_.width) {
    int left = std::min(count, grid_.width);
    for (; left > 0; ++edge) left -= Meaning(*edge) == kGap ? 0 : 1;
    if (count > grid_.width) edge = Scanner{edge, row.end}.Past(kGaps).at;
  }
  attempt_.passed = row.end;
  return EndRow(edge);
}

bool GridBuilder::CheckSpacing(Scanner row, int cells, int words) {
  const bool spaced = words == cells;
  if (rows_ == 0) spaced_ = spaced;
  if (spaced || (words == 1 && format_.layout != Layout::kSeries)) return true;
  // Among spaced costs, "34" is a number and not two cells.
  if (words == 1 && !spaced_ && attempt_.asked) {
    attempt_.Loosen(Fit::kForeign);
    return true;
  }
  while (Meaning(row.at[0]) == kGap || Meaning(row.at[1]) == kGap) ++row.at;
  return attempt_.Raise(row.at, "joined-cells");
}

std::size_t GridBuilder::AddCells(std::span<const std::int32_t> numbers) {
  grid_.cells.resize(grid_.cells.size() + numbers.size());
  std::uint8_t* out = grid_.cells.data() + grid_.cells.size() - numbers.size();
  for (const std::int32_t& number : numbers) {
    *out = number >= 0 && number <= 9 ? meanings_['0' + number] : kStray;
    if (*out++ >= kMarker) return &number - numbers.data();
  }
  return numbers.size();
}

bool GridBuilder::EndRow(const char* where) {
  const int count = static_cast<int>(grid_.cells.size()) - rows_ * grid_.width;
  if (grid_.width == 0) grid_.width = count;
  if (count != grid_.width) return attempt_.Raise(where, "ragged-row", grid_.width, count);
  attempt_.shaped = true;
  if (rows_++ == grid_.height && grid_.height != 0) return attempt_.Raise(where, "extra-row", grid_.height);
  return (count != 0 && std::ssize(grid_.cells) <= limits::kCells) ||
         attempt_.Check(where, CheckGridSize(count, rows_));
}

bool GridBuilder::Finish(const char* first_cell, const char* end) {
  attempt_.passed = end;
  if (rows_ < grid_.height) return attempt_.Raise(end, "missing-rows", grid_.height, rows_);
  if (rows_ == 0) return attempt_.Raise(first_cell, "empty-grid");
  if (format_.IsSquare() && rows_ != grid_.width) return attempt_.Raise(first_cell, "not-square", grid_.width, rows_);
  grid_.height = rows_;
  const int count = grid_.width * rows_;
  if (format_.ends.empty()) {
    grid_.start = 0;
    grid_.exits.push_back(count - 1);
    const bool walled = format_.rule != GridRule::kCheapest && grid_.cells[0] == cell::kWall;
    if (walled && attempt_.walled_start == nullptr) attempt_.walled_start = first_cell;
  } else if (grid_.start == kNowhere && grid_.exits.empty()) {
    return attempt_.Mismatch(first_cell, "no-start");
  } else if (grid_.start == kNowhere || grid_.exits.empty()) {
    return attempt_.Raise(first_cell, grid_.start == kNowhere ? "no-start" : "no-exit");
  } else if (count > 2 && std::ssize(grid_.exits) == count - 1) {
    // Nothing but a 0 among 1s is far more likely a grid of walls than a maze made of exits.
    attempt_.Loosen(Fit::kUnlikely);
  }
  return attempt_.Add(first_cell, std::move(grid_), count);
}

int GridBuilder::WidthOf(Scanner line) const {
  int cells = 0;
  for (; !line.AtEnd(); ++line.at) {
    if (Meaning(*line.at) == kStray) return 0;
    cells += Meaning(*line.at) == kGap ? 0 : 1;
  }
  return cells;
}

GraphBuilder::GraphBuilder(Attempt& attempt) : attempt_(attempt), graph_{.first_room = attempt.format->first_room} {}

bool GraphBuilder::TakeRoom(Number number, int& room) {
  const std::int64_t index = number.value - graph_.first_room;
  room = static_cast<int>(index);
  return (index >= 0 && index < graph_.rooms) || attempt_.Check(number.at, CheckRoom(graph_, index));
}

bool GraphBuilder::Set(char letter, Number number) {
  if (letter == field::kStart) return TakeRoom(number, graph_.start);
  if (letter == field::kExit) return TakeRoom(number, graph_.exit);
  if (number.value < 0) return attempt_.Raise(number.at, "negative-count");
  if (letter == field::kSize) {
    graph_.rooms = static_cast<int>(number.value);
    return attempt_.Check(number.at, CheckGraphSize(number.value, 0));
  }
  if (!attempt_.Check(number.at, CheckGraphSize(graph_.rooms, number.value))) return false;
  promised_roads_ = static_cast<int>(number.value);
  graph_.roads.reserve(promised_roads_);
  return true;
}

bool GraphBuilder::AddRoad(const std::array<Number, 3>& road) {
  const auto& [from, to, time] = road;
  Road added{.time = static_cast<std::int32_t>(time.value)};
  if (!TakeRoom(from, added.from) || !TakeRoom(to, added.to)) return false;
  if (time.value < 0 || time.value > limits::kTime) return attempt_.Check(time.at, CheckTime(time.value));
  graph_.roads.push_back(added);
  return true;
}

bool GraphBuilder::AddTrap(Number room) {
  graph_.traps.push_back(0);
  return TakeRoom(room, graph_.traps.back());
}

bool GraphBuilder::Finish(const char* where) {
  const auto size = static_cast<std::int64_t>(graph_.roads.size() + graph_.traps.size());
  return attempt_.Check(where, CheckTraps(graph_)) && attempt_.Add(where, std::move(graph_), size);
}

}  // namespace maze::format

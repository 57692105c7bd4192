#include "format/print.hpp"

namespace maze::format {
namespace {

// Each Obstacle gives the reason why a puzzle cannot be written, or null.
const char* EndsObstacle(const Grid& grid, const Format& format) {
  const int corner = grid.width * grid.height - 1;
  for (const int exit : grid.exits) {
    if (exit != grid.exits[0] && !format.HasManyExits()) return "print-one-exit";
    if (format.ends.empty()) {
      if (grid.start != 0 || exit != corner) return "print-corners";
    } else if (exit == grid.start || grid.cells[exit] != cell::kOpen || grid.cells[grid.start] != cell::kOpen) {
      return "print-covered-end";
    }
  }
  return nullptr;
}

const char* Obstacle(const Grid& grid, const Format& format) {
  if (format.IsGraph()) return "print-needs-graph";
  if (grid.rule != format.rule) return "print-other-rule";
  if (grid.rule == GridRule::kFewestSteps && !format.StatesBreaks() && grid.max_breaks != format.max_breaks) {
    return format.max_breaks == 0 ? "print-no-breaks" : "print-one-break";
  }
  if (format.IsSquare() && grid.width != grid.height) return "print-square";
  return EndsObstacle(grid, format);
}

const char* Obstacle(const TrapGraph& graph, const Format& format) {
  if (!format.IsGraph()) return "print-needs-grid";
  if (!graph.traps.empty() && !format.HasTraps()) return "print-traps";
  if (graph.first_room != format.first_room) return format.first_room == 0 ? "print-from-zero" : "print-from-one";
  return nullptr;
}

int Field(const Puzzle& puzzle, char letter) {
  if (const auto* grid = std::get_if<Grid>(&puzzle)) {
    if (letter == field::kBreaks) return grid->max_breaks;
    return letter == field::kHeight ? grid->height : grid->width;
  }
  const TrapGraph& graph = *std::get_if<TrapGraph>(&puzzle);
  if (letter == field::kSize) return graph.rooms;
  if (letter == field::kRoads) return static_cast<int>(graph.roads.size());
  return (letter == field::kStart ? graph.start : graph.exit) + graph.first_room;
}

void AppendFields(std::string& text, const Puzzle& puzzle, std::string_view fields, const char* gap) {
  for (const char letter : fields) {
    if (letter == '\n') {
      text.back() = '\n';
    } else {
      AppendNumber(text, Field(puzzle, letter), gap);
    }
  }
}

void AppendCells(std::string& text, const Grid& grid, const Format& format) {
  const bool listed = format.layout == Layout::kArguments;
  const int stride = format.layout == Layout::kLines ? 1 : 2;
  // A listed row is "[0,1],"; any other ends with a line break, in place of its last gap.
  const std::size_t row_size = grid.width * stride + (listed ? 2 : 2 - stride);
  const std::size_t first = text.size() + (listed ? 1 : 0);
  text.append(row_size * grid.height, listed ? ',' : ' ');

  const std::uint8_t* value = grid.cells.data();
  const char* symbols = format.symbols.data();
  for (int row = 0; row < grid.height; ++row) {
    char* out = &text[first + row * row_size];
    if (listed) out[-1] = '[';
    for (const std::uint8_t* last = value + grid.width; value != last; out += stride) *out = symbols[*value++];
    out[1 - stride] = listed ? ']' : '\n';
  }
  if (format.ends.empty()) return;
  // Marked ends occur only in packed rows, each one longer than the width.
  text[first + grid.start + grid.start / grid.width] = format.ends[0];
  for (const int exit : grid.exits) text[first + exit + exit / grid.width] = format.ends[1];
}

void AppendGrid(std::string& text, const Grid& grid, const Format& format) {
  const bool listed = format.layout == Layout::kArguments;
  if (listed) text.append(format.name).push_back('[');
  AppendCells(text, grid, format);
  if (listed) text.back() = ']';
  if (listed && format.StatesBreaks()) text += ", k = ";
  if (format.layout == Layout::kSeries) text += "0\n";
}

void AppendRoads(std::string& text, const TrapGraph& graph, bool listed) {
  const char* gap = listed ? ", " : " ";
  if (listed) text += '[';
  constexpr std::size_t kLongestRoad = 3 * kLongestNumber + sizeof "[, , ], ";
  text.resize_and_overwrite(
      text.size() + kLongestRoad * graph.roads.size(), [&, used = text.size()](char* first, auto) {
        char* out = first + used;
        for (const Road& road : graph.roads) {
          if (listed) *out++ = '[';
          out = WriteNumber(out, road.from + graph.first_room, gap);
          out = WriteNumber(out, road.to + graph.first_room, gap);
          out = WriteNumber(out, road.time, !listed ? "\n" : &road == &graph.roads.back() ? "]" : "], ");
        }
        return out - first;
      });
  if (!listed) return;
  text += "], [";
  for (const int& trap : graph.traps) {
    AppendNumber(text, trap + graph.first_room, &trap == &graph.traps.back() ? "" : gap);
  }
  text += ']';
}

}  // namespace

// By hand, because std::to_chars brings its tables into the first download.
char* WriteNumber(char* out, std::uint32_t number, const char* after) {
  char* end = out + 1;
  for (std::uint64_t power = 10; power <= number; power *= 10) ++end;
  for (char* digit = end; digit != out; number /= 10) *--digit = static_cast<char>('0' + number % 10);
  while (*after != '\0') *end++ = *after++;
  return end;
}

void AppendNumber(std::string& text, std::uint64_t number, const char* after) {
  if (number >= 10) AppendNumber(text, number / 10);
  text += static_cast<char>('0' + number % 10);
  text += after;
}

Result<void> CheckPrintable(const Puzzle& puzzle, const Format& format) {
  const auto* grid = std::get_if<Grid>(&puzzle);
  const char* reason = grid != nullptr ? Obstacle(*grid, format) : Obstacle(*std::get_if<TrapGraph>(&puzzle), format);
  if (reason != nullptr) return Fail(ErrorCode::kUnrepresentable, reason);
  return {};
}

Result<std::string> Print(const Puzzle& puzzle, const Format& format) {
  if (auto printable = CheckPrintable(puzzle, format); !printable) return std::unexpected(printable.error());
  const bool listed = format.layout == Layout::kArguments;
  std::string text;
  AppendFields(text, puzzle, format.header, listed ? ", " : " ");
  if (const auto* grid = std::get_if<Grid>(&puzzle)) {
    AppendGrid(text, *grid, format);
  } else {
    AppendRoads(text, *std::get_if<TrapGraph>(&puzzle), listed);
  }
  AppendFields(text, puzzle, format.footer, listed ? "" : " ");
  return text;
}

}  // namespace maze::format

#include "format/agree.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "format/judge.hpp"
#include "format/scanner.hpp"
#include "solve/solve.hpp"

namespace maze::format {
namespace {

bool TakeWord(Scanner& in, std::string_view word) {
  in.Skip(kWhitespace);
  return in.Take(word);
}

std::optional<std::int64_t> TakeInteger(Scanner& in) {
  in.Skip(kWhitespace);
  Number number;
  if (!in.AtNumber() || in.TakeNumber(number).reason != nullptr) return std::nullopt;
  return number.value;
}

bool IsSpent(Scanner in) { return in.Past(kWhitespace).AtEnd(); }

bool WalksLetters(const Grid& grid, Scanner in, Cost moves) {
  int row = grid.start / grid.width;
  int column = grid.start % grid.width;
  for (in.Skip(kWhitespace); in.At("LRUD"); ++in.at, --moves) {
    row += (in.At("D") ? 1 : 0) - (in.At("U") ? 1 : 0);
    column += (in.At("R") ? 1 : 0) - (in.At("L") ? 1 : 0);
    const bool inside = row >= 0 && row < grid.height && column >= 0 && column < grid.width;
    if (!inside || grid.cells[row * grid.width + column] == cell::kWall) return false;
  }
  return IsSpent(in) && moves == 0 && std::ranges::count(grid.exits, row * grid.width + column) > 0;
}

// The path must be simple, so each room has at most one next room, and one pass over the roads prices every step.
bool WalksRoads(const TrapGraph& graph, Scanner in, Cost cost) {
  const auto steps = TakeInteger(in);
  if (!steps || IsSpent(in)) return steps.has_value();
  constexpr int kNone = -1;
  std::vector<int> next(graph.rooms, kNone);
  int room = graph.start;
  for (std::int64_t step = 0; step < *steps; ++step) {
    const auto from = TakeInteger(in);
    const std::int64_t to = TakeInteger(in).value_or(kNone) - graph.first_room;
    if (from != room + graph.first_room || to < 0 || to >= graph.rooms) return false;
    next[room] = static_cast<int>(to);
    room = next[room];
    if (next[room] != kNone) return false;
  }

  std::vector<int> time(graph.rooms, kNone);
  for (const Road& road : graph.roads) {
    if (next[road.from] == road.to && (time[road.from] == kNone || road.time < time[road.from]))
      time[road.from] = road.time;
  }
  for (int at = graph.start; at != room; at = next[at]) {
    if (time[at] == kNone) return false;
    cost -= time[at];
  }
  return IsSpent(in) && room == graph.exit && cost == 0;
}

}  // namespace

bool Agrees(const Puzzle& puzzle, const Format& format, std::string_view expected) {
  const Solution solution = Solve(puzzle);
  if (solution.status == Status::kTooLarge) return false;
  Scanner in{expected.data(), expected.data() + expected.size()};
  const bool lettered = format.verdict == Verdict::kLetters;
  if (format.verdict == Verdict::kProblem && TakeWord(in, "problem") && !(TakeInteger(in) && TakeWord(in, ":")))
    return false;
  if (solution.status == Status::kUnreachable) return TakeWord(in, lettered ? "no" : "-1") && IsSpent(in);

  if (lettered && TakeWord(in, "yes") && IsSpent(in)) return true;
  if (TakeInteger(in) != JudgedCost(puzzle, format, solution.cost)) return false;
  if (IsSpent(in)) return true;
  if (const auto* grid = std::get_if<Grid>(&puzzle)) return lettered && WalksLetters(*grid, in, solution.cost);
  return format.verdict == Verdict::kRoadsTaken && WalksRoads(*std::get_if<TrapGraph>(&puzzle), in, solution.cost);
}

}  // namespace maze::format

#include "format/advice.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "solve/solve.hpp"

namespace maze::format {
namespace {

struct Range {
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<std::int64_t>::max();

  bool Has(std::int64_t value) const { return value >= least && value <= most; }
};

// Stands for the number of cells as the most of a range.
constexpr std::int64_t kEveryCell = -1;

// Apart from the table of formats, which every reader of an embed downloads.
struct Promises {
  std::string_view id;
  Range side;
  Range cells;
  Range breaks;
  Range rooms;
  Range roads;
  Range time;
  Range traps;
  bool open_start = false;
  bool open_exit = false;
  bool distinct_ends = false;
  bool no_loops = false;
  bool escape = false;
};

// clang-format off
constexpr Promises kPromises[] = {
    {.id = "programmers-81304", .rooms = {2, 1000}, .roads = {1, 3000}, .time = {1, 3000}, .traps = {0, 10},
     .no_loops = true, .escape = true},
    {.id = "boj-2665", .side = {1, 50}, .open_start = true, .open_exit = true},
    {.id = "boj-1261", .side = {1, 100}, .open_start = true, .open_exit = true},
    {.id = "leetcode-2290", .cells = {2, 100'000}, .open_start = true, .open_exit = true},
    {.id = "boj-2178", .side = {2, 100}, .open_start = true, .escape = true},
    {.id = "programmers-1844", .side = {1, 100}, .open_start = true, .distinct_ends = true},
    {.id = "cses-1193", .side = {1, 1000}},
    {.id = "boj-2206", .side = {1, 1000}, .open_start = true, .open_exit = true},
    {.id = "boj-14442", .side = {1, 1000}, .breaks = {1, 10}, .open_start = true, .open_exit = true},
    {.id = "leetcode-1293", .side = {1, 40}, .breaks = {1, kEveryCell}, .open_start = true, .open_exit = true},
    {.id = "boj-4485", .side = {2, 125}},
    {.id = "boj-1194", .side = {1, 50}},
    {.id = "boj-1916", .rooms = {1, 1000}, .roads = {1, 100'000}, .time = {0, 99'999}, .escape = true},
    {.id = "library-checker-shortest-path", .rooms = {2, 500'000}, .roads = {1, 500'000}, .distinct_ends = true,
     .no_loops = true},
};
// clang-format on

void AdviseRange(std::vector<Advice>& advice, const char* reason, Range range, std::int64_t value) {
  if (!range.Has(value)) advice.push_back({reason, {{{"least", range.least}, {"most", range.most}, {"value", value}}}});
}

void AdviseOn(std::vector<Advice>& advice, const Grid& grid, const Promises& promises) {
  const auto [least, most] = promises.side;
  if (!promises.side.Has(grid.width) || !promises.side.Has(grid.height)) {
    advice.push_back(
        {"judge-side", {{{"least", least}, {"most", most}, {"width", grid.width}, {"height", grid.height}}}});
  }
  AdviseRange(advice, "judge-cells", promises.cells, std::ssize(grid.cells));
  Range breaks = promises.breaks;
  if (breaks.most == kEveryCell) breaks.most = std::ssize(grid.cells);
  AdviseRange(advice, "judge-breaks", breaks, grid.max_breaks);

  const auto is_wall = [&](int index) { return grid.cells[index] == cell::kWall; };
  if (promises.open_start && is_wall(grid.start)) advice.push_back({"judge-open-start"});
  if (promises.open_exit && std::ranges::any_of(grid.exits, is_wall)) advice.push_back({"judge-open-exit"});
  if (promises.distinct_ends && std::ranges::count(grid.exits, grid.start) > 0)
    advice.push_back({"judge-distinct-ends"});
}

void AdviseOn(std::vector<Advice>& advice, const TrapGraph& graph, const Promises& promises) {
  AdviseRange(advice, "judge-rooms", promises.rooms, graph.rooms);
  AdviseRange(advice, "judge-roads", promises.roads, std::ssize(graph.roads));
  const auto odd = std::ranges::find_if(graph.roads, [&](const Road& road) { return !promises.time.Has(road.time); });
  if (odd != graph.roads.end()) AdviseRange(advice, "judge-time", promises.time, odd->time);

  std::vector<bool> is_trap(graph.rooms);
  for (const int room : graph.traps) is_trap[room] = true;
  AdviseRange(advice, "judge-traps", promises.traps, std::ranges::count(is_trap, true));
  if (is_trap[graph.start] || is_trap[graph.exit]) advice.push_back({"judge-plain-ends"});
  if (promises.distinct_ends && graph.start == graph.exit) advice.push_back({"judge-distinct-ends"});
  const auto is_loop = [](const Road& road) { return road.from == road.to; };
  if (promises.no_loops && std::ranges::any_of(graph.roads, is_loop)) advice.push_back({"judge-self-loop"});
}

}  // namespace

std::vector<Advice> Advise(const Puzzle& puzzle, const Format& format) {
  std::vector<Advice> advice;
  const auto* promises = std::ranges::find(kPromises, format.id, &Promises::id);
  const auto* grid = std::get_if<Grid>(&puzzle);
  const bool same_question = grid != nullptr ? !format.IsGraph() && grid->rule == format.rule : format.IsGraph();
  if (promises == std::end(kPromises) || !same_question) return advice;

  if (grid != nullptr) {
    AdviseOn(advice, *grid, *promises);
  } else {
    AdviseOn(advice, *std::get_if<TrapGraph>(&puzzle), *promises);
  }
  if (promises->escape && Solve(puzzle).status == Status::kUnreachable) advice.push_back({"judge-escape"});
  return advice;
}

}  // namespace maze::format

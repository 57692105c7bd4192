#include "solve/solve.hpp"

#include <algorithm>
#include <utility>

#include "solve/graph/traps.hpp"
#include "solve/grid/breaks.hpp"
#include "solve/grid/corridors.hpp"
#include "solve/grid/flood.hpp"
#include "solve/grid/keys.hpp"
#include "solve/grid/tile_flood.hpp"

namespace maze {
namespace {

// Below this a flood is quick too, and where corridors make loops its route is the more direct.
constexpr unsigned kLargeGrid = 1 << 18;

Solution SolveFewestBreaks(const Grid& grid) {
  if (grid.cells.size() >= kLargeGrid && grid.exits.size() == 1) {
    if (auto route = FollowCorridors(grid, grid.exits[0]); !route.empty())
      return {Status::kSolved, 0, std::move(route)};
  }
  return SolveByTiles(grid);
}

}  // namespace

Solution Solve(const Grid& grid) {
  if (grid.rule == GridRule::kKeys) return SolveWithKeys(grid);
  if (grid.rule == GridRule::kFewestSteps) {
    return grid.max_breaks > 0 ? SolveWithBreaks(grid) : Flood(grid, 0).Shortest(grid.start, grid.exits);
  }
  if (grid.rule == GridRule::kFewestBreaks && std::min(grid.width, grid.height) >= kTileSide)
    return SolveFewestBreaks(grid);
  return Flood(grid).Cheapest({&grid.start, 1}, grid.exits);
}

Solution Solve(const TrapGraph& graph) { return SolveWithTraps(graph); }

Solution Solve(const Puzzle& puzzle) {
  if (const auto* grid = std::get_if<Grid>(&puzzle)) return Solve(*grid);
  return Solve(*std::get_if<TrapGraph>(&puzzle));
}

}  // namespace maze

#include "solve/solve.hpp"

#include "search/textbook.hpp"

namespace maze {

Solution Solve(const Grid& grid) { return SolveByTextbook(grid); }

Solution Solve(const TrapGraph& graph) { return SolveByTextbook(graph); }

Solution Solve(const Puzzle& puzzle) {
  if (const auto* grid = std::get_if<Grid>(&puzzle)) return Solve(*grid);
  return Solve(*std::get_if<TrapGraph>(&puzzle));
}

}  // namespace maze

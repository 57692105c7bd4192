// The fastest exact solver for a valid puzzle.
#pragma once

#include "puzzle/puzzle.hpp"

namespace maze {

Solution Solve(const Grid& grid);
Solution Solve(const TrapGraph& graph);
Solution Solve(const Puzzle& puzzle);

}  // namespace maze

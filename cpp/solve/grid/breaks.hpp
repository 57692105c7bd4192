// Fewest steps with at most K walls broken. Keeps the fewest breaks seen at each cell, not a layer for each K, and
// takes walks in A* order. O(cells x min(K, steps wasted)) time at worst, and 10 bytes a cell.
#pragma once

#include <span>

#include "puzzle/puzzle.hpp"

namespace maze {

Solution SolveWithBreaks(const Grid& grid);

// Fills `steps`, indexed by place and all kUnreached, ignoring the exits. False if that would pass the budget.
bool MeasureWithBreaks(const Grid& grid, std::span<int> steps);

}  // namespace maze

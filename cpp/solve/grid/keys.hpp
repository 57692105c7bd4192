// Fewest steps with keys and doors: breadth first over (cell, keys held), dropping a walker wherever another has
// already been with at least its keys. O(cells x 2^keys) time at worst, and 9 bytes a cell.
#pragma once

#include <span>

#include "puzzle/puzzle.hpp"

namespace maze {

Solution SolveWithKeys(const Grid& grid);

// Fills `steps`, indexed by place and all kUnreached, ignoring the exits. False if that would pass the budget.
bool MeasureWithKeys(const Grid& grid, std::span<int> steps);

}  // namespace maze

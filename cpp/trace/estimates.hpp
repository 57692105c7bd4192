// A*'s estimate of the cost still to pay from each place. Both are consistent: no move lowers the estimate by more
// than it costs, so a settled state is never reopened.
#pragma once

#include <vector>

#include "puzzle/puzzle.hpp"

namespace maze {

// A walk must enter each ring of cells around the exits, and pays at least for the ring's cheapest cell. Where every
// move costs 1 this is the Manhattan distance.
std::vector<Cost> Estimates(const Grid& grid);

// The time to the exit if every road that touches a trap ran both ways.
std::vector<Cost> Estimates(const TrapGraph& graph);

}  // namespace maze

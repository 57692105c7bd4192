#pragma once

#include <optional>
#include <vector>

#include "puzzle/grid.hpp"
#include "solve/grid/frame.hpp"

namespace maze {

// The least cost of reaching each cell, or kUnreached, for the heat map. Empty where the search would pass its budget.
std::optional<std::vector<int>> DistancesFromStart(const Grid& grid);

}  // namespace maze

#pragma once

#include <optional>
#include <vector>

#include "puzzle/grid.hpp"

namespace maze {

inline constexpr int kUnreached = -1;

// The least cost of reaching each cell, for the heat map. Empty where the search would pass its budget.
std::optional<std::vector<int>> DistancesFromStart(const Grid& grid);

}  // namespace maze

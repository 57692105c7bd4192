#include "trace/distances.hpp"

#include <algorithm>

#include "solve/grid/breaks.hpp"
#include "solve/grid/flood.hpp"
#include "solve/grid/keys.hpp"

namespace maze {

std::optional<std::vector<int>> DistancesFromStart(const Grid& grid) {
  const Frame frame(grid);
  std::vector<int> costs(frame.Size(), kUnreached);
  if (grid.rule == GridRule::kKeys) {
    if (!MeasureWithKeys(grid, costs)) return std::nullopt;
  } else if (grid.rule != GridRule::kFewestSteps) {
    Flood(grid).Cheapest({&grid.start, 1}, {}, costs);
  } else if (grid.max_breaks == 0) {
    Flood(grid, 0).Shortest(grid.start, {}, costs);
  } else if (!MeasureWithBreaks(grid, costs)) {
    return std::nullopt;
  }

  // Closes up the frame's border.
  for (int row = 0; row < frame.height; ++row) {
    const auto first = costs.begin() + frame.RowStart(row);
    std::copy(first, first + frame.width, costs.begin() + row * frame.width);
  }
  costs.resize(grid.cells.size());
  return costs;
}

}  // namespace maze

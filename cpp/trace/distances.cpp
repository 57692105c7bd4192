#include "trace/distances.hpp"

#include "search/grid_spaces.hpp"
#include "search/search.hpp"

namespace maze {

std::optional<std::vector<int>> DistancesFromStart(const Grid& grid) {
  Grid endless = grid;
  endless.exits.clear();
  const SearchResult result = WithSpace(endless, [&](const auto& space) {
    return grid.rule == GridRule::kCheapest ? Search<HeapQueue>(space) : Search<ZeroOneQueue>(space);
  });
  if (result.status == Status::kTooLarge) return std::nullopt;

  std::vector<int> distances(grid.cells.size(), kUnreached);
  for (const Node& node : result.nodes) {
    int& least = distances[node.state.place];
    if (least == kUnreached || node.cost < least) least = static_cast<int>(node.cost);
  }
  return distances;
}

}  // namespace maze

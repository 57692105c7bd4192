#include "trace/algorithm.hpp"

#include <algorithm>

namespace maze {
namespace {

bool CostsAtMostOne(const Puzzle& puzzle) {
  if (const auto* grid = std::get_if<Grid>(&puzzle)) {
    return grid->rule != GridRule::kCheapest || std::ranges::max(grid->cells) <= 1;
  }
  return std::ranges::all_of(std::get_if<TrapGraph>(&puzzle)->roads, [](const Road& road) { return road.time <= 1; });
}

// Without traps, a graph's estimate would be the answer itself.
bool HasEstimate(const Puzzle& puzzle) {
  const auto* graph = std::get_if<TrapGraph>(&puzzle);
  return graph == nullptr || !graph->traps.empty();
}

}  // namespace

std::vector<Algorithm> AlgorithmsFor(const Puzzle& puzzle) {
  std::vector algorithms{Algorithm::kDijkstra};
  if (CostsAtMostOne(puzzle)) algorithms.push_back(Algorithm::kZeroOneBfs);
  if (HasEstimate(puzzle)) algorithms.push_back(Algorithm::kAStar);
  algorithms.push_back(Algorithm::kBfs);
  return algorithms;
}

Algorithm TextbookAlgorithm(const Puzzle& puzzle) {
  const auto* grid = std::get_if<Grid>(&puzzle);
  if (grid == nullptr || grid->rule == GridRule::kCheapest) return Algorithm::kDijkstra;
  return grid->rule == GridRule::kFewestBreaks ? Algorithm::kZeroOneBfs : Algorithm::kBfs;
}

}  // namespace maze

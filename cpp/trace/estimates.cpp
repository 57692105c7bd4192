#include "trace/estimates.hpp"

#include <algorithm>
#include <numeric>

#include "search/grid_spaces.hpp"
#include "search/search.hpp"
#include "search/trap_space.hpp"

namespace maze {
namespace {

// The Manhattan distance from each cell to its nearest exit, in two sweeps.
std::vector<int> Rings(const Grid& grid) {
  std::vector<int> ring(grid.cells.size(), grid.width + grid.height);
  for (const int exit : grid.exits) ring[exit] = 0;
  for (int sweep = 0; sweep < 2; ++sweep) {
    for (int cell = 0; cell < std::ssize(ring); ++cell) {
      if (cell % grid.width > 0) ring[cell] = std::min(ring[cell], ring[cell - 1] + 1);
      if (cell >= grid.width) ring[cell] = std::min(ring[cell], ring[cell - grid.width] + 1);
    }
    std::ranges::reverse(ring);
  }
  return ring;
}

}  // namespace

std::vector<Cost> Estimates(const Grid& grid) {
  const std::vector<int> ring = Rings(grid);
  std::vector<Cost> cheapest(grid.width + grid.height, cell::kDearest);
  WithSpace(grid, [&](const auto& space) {
    for (int cell = 0; cell < std::ssize(ring); ++cell) {
      const Move move = space.Enter(cell, 0);
      // Only rules whose every move costs 1 have obstacles.
      cheapest[ring[cell]] = std::min<Cost>(cheapest[ring[cell]], move.obstacle == Obstacle::kNone ? move.cost : 1);
    }
  });
  std::exclusive_scan(cheapest.begin(), cheapest.end(), cheapest.begin(), Cost{0});

  std::vector<Cost> estimates(ring.size());
  std::ranges::transform(ring, estimates.begin(), [&](int distance) { return cheapest[distance]; });
  return estimates;
}

std::vector<Cost> Estimates(const TrapGraph& graph) {
  std::vector<bool> is_trap(graph.rooms);
  for (const int room : graph.traps) is_trap[room] = true;
  TrapGraph backwards{.rooms = graph.rooms, .start = graph.exit, .exit = -1};
  for (const Road& road : graph.roads) {
    backwards.roads.push_back({road.to, road.from, road.time});
    if (is_trap[road.from] || is_trap[road.to]) backwards.roads.push_back(road);
  }
  const std::vector<Node> nodes = Search<HeapQueue>(TrapSpace(backwards)).nodes;

  // A room's last node is its cheapest. Rooms with no way out rank behind all the others.
  std::vector<Cost> estimates(graph.rooms, std::ranges::max(nodes, {}, &Node::cost).cost);
  for (const Node& node : nodes) estimates[node.state.place] = node.cost;
  return estimates;
}

}  // namespace maze

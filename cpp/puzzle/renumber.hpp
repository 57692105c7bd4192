#pragma once

#include <vector>

#include "puzzle/trap_graph.hpp"

namespace maze {

// The same graph among `rooms` rooms, with room i called numbers[i].
inline TrapGraph Renumbered(TrapGraph graph, const std::vector<int>& numbers, int rooms) {
  graph.rooms = rooms;
  graph.start = numbers[graph.start];
  graph.exit = numbers[graph.exit];
  for (Road& road : graph.roads) road = {numbers[road.from], numbers[road.to], road.time};
  for (int& trap : graph.traps) trap = numbers[trap];
  return graph;
}

}  // namespace maze

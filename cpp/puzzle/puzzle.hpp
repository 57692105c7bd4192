#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "puzzle/grid.hpp"
#include "puzzle/trap_graph.hpp"

namespace maze {

using Puzzle = std::variant<Grid, TrapGraph>;
using Cost = std::int64_t;

enum class Status : std::uint8_t { kSolved, kUnreachable, kTooLarge };

struct Solution {
  Status status = Status::kUnreachable;
  Cost cost = 0;
  std::vector<int> route;  // Cells or rooms, from the start to the exit.
  std::vector<int> roads;  // On a graph, the index of each road taken.
};

}  // namespace maze

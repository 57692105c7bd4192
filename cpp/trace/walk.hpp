// Walks a given route by the rules, for the replay and for a person at play. It keeps no mask, so any number of traps
// will do.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/state_space.hpp"

namespace maze {

struct Walk {
  // One entry a stop, from the start. A route that breaks a rule is followed up to its last lawful stop.
  std::vector<int> places;
  std::vector<Cost> costs;
  std::vector<std::uint32_t> memories;  // The walls broken or the keys held; on a graph, 1 in a trap left sprung.

  bool arrived = false;
  std::vector<Move> moves;  // From the last stop, blocked ones included; none once it has arrived.
  Puzzle rest;              // The puzzle that remains: it starts at the last stop, in the maze as the walk left it.
};

// `route` includes the start. On a graph, `roads` holds the road of each move.
Walk WalkRoute(const Puzzle& puzzle, std::span<const int> route, std::span<const int> roads);

struct TrapRoads {
  int room;
  std::vector<int> roads;  // Those that swing round each time the room is entered.
};

// Each distinct trap, as first listed.
std::vector<TrapRoads> RoadsOfTraps(const TrapGraph& graph);

}  // namespace maze

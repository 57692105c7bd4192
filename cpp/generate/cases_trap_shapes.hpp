// Random trap mazes for testing solutions. In a uniformly random graph the best route seldom meets a trap, so these are
// built around routes that do. None is sure to keep the judge's promises.
#pragma once

#include "generate/random.hpp"
#include "puzzle/trap_graph.hpp"

namespace maze::trap_shapes {

// Programmers 81304's limits.
inline constexpr int kMostRooms = 1000;
inline constexpr int kMostRoads = 3000;
inline constexpr int kMostTraps = 10;
inline constexpr int kLongestTime = 3000;

struct Size {
  int rooms;
  int roads;
  int traps;    // At most rooms - 2.
  int longest;  // Times run from 1 to this; a small one makes ties.
};

// Roads between random rooms, many of them parallel or opposite to another.
TrapGraph Scattered(const Size& size, Random& random);

// Roads laid under a walker who often turns back, each pointing the way it is first needed.
TrapGraph Wandered(const Size& size, Random& random);

// Each trap must be sprung at one end of a corridor and left from the other: about the largest answer there can be.
TrapGraph Shuttle(int rooms, int traps);

// The way out is a row of traps, each of which must first be sprung from a ring of rooms. So a search meets every mask,
// and the best route has all the traps sprung at once. Needs rooms > 2 * traps + 2; the roads follow from the rest.
TrapGraph Tour(const Size& size, Random& random);

// A chain from the start to the exit, and random roads between rooms that are near on it.
TrapGraph Ribbon(const Size& size, Random& random);

// Changes one road, or moves an end.
void Mutate(TrapGraph& graph, int longest, Random& random);

// Keeps those of `tries` mutations that leave the best route no shorter, which piles up revisits.
void Deepen(TrapGraph& graph, int tries, int longest, Random& random);

// Renumbers the rooms at random among `rooms`, the last number always in use, and shuffles the roads and traps.
void Disguise(TrapGraph& graph, int rooms, Random& random);

}  // namespace maze::trap_shapes

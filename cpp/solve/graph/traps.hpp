// Any graph, with or without traps, by the cheapest of three means that settles it: one Dijkstra that forgets the
// traps, then refinement, then refinement on the contracted maze.
#pragma once

#include "puzzle/puzzle.hpp"

namespace maze {

Solution SolveWithTraps(const TrapGraph& graph);

}  // namespace maze

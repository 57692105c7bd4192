#pragma once

#include <cstdint>

#include "puzzle/error.hpp"
#include "puzzle/trap_graph.hpp"

namespace maze {

// A seeded trap graph to look at and think about: planar, with short times, from the first room to the last.
// It keeps the judge's promises, and if it has traps, its answer differs from that of the same roads without them.
Result<TrapGraph> GenerateTrapMaze(int rooms, int traps, std::uint32_t seed);

}  // namespace maze

// Where plain BFS parts from the best route.
#pragma once

#include <optional>

#include "trace/trace.hpp"

namespace maze {

struct Flaw {
  int step;  // Where it turned a cheaper way down; or its last step, if it stopped before it came to one.
  State state;
  Cost kept;
  Cost best;
};

// Empty if the traced search found the least cost. `best` is the puzzle's true solution.
std::optional<Flaw> FindFlaw(const Trace& trace, const Solution& best);

}  // namespace maze

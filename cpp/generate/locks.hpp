#pragma once

#include "generate/random.hpp"
#include "puzzle/grid.hpp"

namespace maze {

// Takes a grid of walls and open cells that has an escape. Puts doors on its shortest route, walls up the ways round
// them, and hides each key somewhere before its door. A grid too small for a key and a door gets none.
void AddLocks(Grid& grid, Random& random);

}  // namespace maze

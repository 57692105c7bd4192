// A walk that breaks no wall is a best one however it winds, so a maze of corridors needs only a depth-first search.
#pragma once

#include <vector>

#include "puzzle/grid.hpp"

namespace maze {

// The cells of a route to `exit` through open cells. Empty if there is none, and also on meeting an open space, which
// a flood crosses sooner and by a more direct route.
std::vector<int> FollowCorridors(const Grid& grid, int exit);

}  // namespace maze

// Fewest walls broken, 64 cells at a time: a 0-1 BFS over 8 x 8 tiles, each a few 64-bit boards. O(cells) time and
// one byte a cell, for grids at least a tile wide and high; a thinner one would be mostly padding.
#pragma once

#include "puzzle/puzzle.hpp"

namespace maze {

inline constexpr int kTileSide = 8;

Solution SolveByTiles(const Grid& grid);

}  // namespace maze

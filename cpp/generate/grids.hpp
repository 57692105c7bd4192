// Seeded grids. Each starts top left, ends bottom right and has an escape under its rule.
#pragma once

#include <cstdint>

#include "puzzle/error.hpp"
#include "puzzle/grid.hpp"

namespace maze {

struct GridRecipe {
  GridRule rule = GridRule::kFewestBreaks;
  int width = 0;
  int height = 0;
  std::uint32_t seed = 0;
};

// Each cell is a wall by chance. Under kCheapest the walls are the dear cells.
Result<Grid> GenerateNoise(const GridRecipe& recipe, int wall_percent);

// Winding corridors, with one way between any two cells.
Result<Grid> GenerateCarved(const GridRecipe& recipe);

}  // namespace maze

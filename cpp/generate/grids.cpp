#include "generate/grids.hpp"

#include <algorithm>

#include "generate/locks.hpp"
#include "generate/random.hpp"
#include "generate/spanning_tree.hpp"
#include "puzzle/validate.hpp"
#include "solve/solve.hpp"

namespace maze {
namespace {

Grid Solid(const GridRecipe& recipe) {
  const int count = recipe.width * recipe.height;
  return {.width = recipe.width,
          .height = recipe.height,
          .cells = std::vector<std::uint8_t>(count, cell::kWall),
          .exits = {count - 1}};
}

void OpenEnds(Grid& grid) { grid.cells.front() = grid.cells.back() = cell::kOpen; }

// Turns a grid of walls and open cells into a puzzle for `rule`.
Grid Furnished(Grid grid, GridRule rule, Random& random) {
  OpenEnds(grid);
  if (rule == GridRule::kFewestSteps) {
    grid.max_breaks = std::max(1, static_cast<int>(Solve(grid).cost));
  } else if (rule == GridRule::kCheapest) {
    for (std::uint8_t& value : grid.cells) {
      value = value == cell::kWall ? random.Between(6, cell::kDearest) : random.Between(0, 3);
    }
    OpenEnds(grid);
  } else if (rule == GridRule::kKeys) {
    for (const int place : Solve(grid).route) grid.cells[place] = cell::kOpen;
    AddLocks(grid, random);
  }
  grid.rule = rule;
  return grid;
}

}  // namespace

Result<Grid> GenerateNoise(const GridRecipe& recipe, int wall_percent) {
  if (auto size = CheckGridSize(recipe.width, recipe.height); !size) return std::unexpected(size.error());
  if (wall_percent < 0 || wall_percent > 100) return OutOfRange("wallPercent", wall_percent, 0, 100);
  Random random(recipe.seed);
  Grid grid = Solid(recipe);
  for (std::uint8_t& value : grid.cells) value = random.Chance(wall_percent) ? cell::kWall : cell::kOpen;
  return Furnished(std::move(grid), recipe.rule, random);
}

Result<Grid> GenerateCarved(const GridRecipe& recipe) {
  if (auto size = CheckGridSize(recipe.width, recipe.height); !size) return std::unexpected(size.error());
  Random random(recipe.seed);
  Grid grid = Solid(recipe);

  // Junctions stand on the even rows and columns, with a cell of wall or corridor between them.
  const int columns = (grid.width + 1) / 2;
  const auto cell_of = [&](int junction) { return 2 * (junction / columns * grid.width + junction % columns); };
  SpanningTree({columns, columns * ((grid.height + 1) / 2)}, random, [&](int from, int to) {
    grid.cells[cell_of(to)] = grid.cells[(cell_of(from) + cell_of(to)) / 2] = cell::kOpen;
  });
  // With two even sides the exit touches no junction.
  if (grid.width % 2 == 0 && grid.height % 2 == 0) grid.cells[grid.exits[0] - 1] = cell::kOpen;
  return Furnished(std::move(grid), recipe.rule, random);
}

}  // namespace maze

// Cases for Baekjoon 2665.
#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "generate/cases.hpp"
#include "search/grid_spaces.hpp"

namespace maze {
namespace {

constexpr int kLargestSide = 50;
constexpr int kTinySide = 8;

bool KeepsPromises(const Puzzle& puzzle) {
  const auto* grid = std::get_if<Grid>(&puzzle);
  if (grid == nullptr || grid->rule != GridRule::kFewestBreaks) return false;
  if (grid->width != grid->height || grid->width > kLargestSide) return false;
  const bool corner_to_corner = grid->start == 0 && grid->exits == std::vector{grid->width * grid->height - 1};
  return corner_to_corner && grid->cells.front() == cell::kOpen && grid->cells.back() == cell::kOpen;
}

bool IsTiny(const Puzzle& puzzle) { return std::get<Grid>(puzzle).width <= kTinySide; }

Grid Square(int side, auto&& is_black) {
  Grid grid{.width = side, .height = side, .exits = {side * side - 1}};
  for (int place = 0; place < side * side; ++place) {
    grid.cells.push_back(is_black(place / side, place % side) ? cell::kWall : cell::kOpen);
  }
  grid.cells.front() = grid.cells.back() = cell::kOpen;
  return grid;
}

// Takes the judge's own rows, in which 0 is black.
Grid Rows(std::initializer_list<std::string_view> rows) {
  return Square(std::ssize(rows), [&](int row, int column) { return rows.begin()[row][column] == '0'; });
}

Grid Transposed(const Grid& grid) {
  return Square(grid.width, [&](int row, int column) { return grid.cells[column * grid.width + row] == cell::kWall; });
}

// Every other row is black but for a gap at alternate ends: the longest free route there is.
Grid Serpentine(int side) {
  return Square(side, [&](int row, int column) { return row % 2 == 1 && column != (row % 4 == 1 ? side - 1 : 0); });
}

Grid Noise(int side, int percent_black, Random& random) {
  return Square(side, [&](int, int) { return random.Chance(percent_black); });
}

// White passages that never touch their own sides, so the cheapest route winds up and left as well.
Grid Tunnels(int side, Random& random) {
  Grid grid = Square(side, [](int, int) { return true; });
  const GridSpace<FewestBreaksRule> space(grid);
  const auto neighbours = [&](int place, std::uint8_t value) {
    std::vector<int> places;
    space.ForEachMove({place}, [&](const Move& move) {
      if (grid.cells[move.to.place] == value) places.push_back(move.to.place);
    });
    return places;
  };
  grid.cells.back() = cell::kWall;
  for (std::vector<int> trail{0}; !trail.empty();) {
    std::vector<int> ahead = neighbours(trail.back(), cell::kWall);
    std::erase_if(ahead, [&](int place) { return neighbours(place, cell::kOpen).size() > 1; });
    if (ahead.empty()) {
      trail.pop_back();
      continue;
    }
    trail.push_back(ahead[random.Below(std::ssize(ahead))]);
    grid.cells[trail.back()] = cell::kOpen;
  }
  grid.cells.back() = cell::kOpen;
  return grid;
}

Grid Speckled(const Grid& grid, int percent_flipped, Random& random) {
  return Square(grid.width, [&](int row, int column) {
    return (grid.cells[row * grid.width + column] == cell::kWall) != random.Chance(percent_flipped);
  });
}

std::vector<Puzzle> Tricky() {
  return {
      Rows({"1"}),        Rows({"11", "11"}),          Rows({"10", "11"}),          Rows({"11", "01"}),
      Rows({"10", "01"}), Rows({"100", "000", "001"}), Rows({"111", "100", "001"}), Rows({"110", "010", "011"}),
      Serpentine(5),      Transposed(Serpentine(5)),
  };
}

int PickSide(Stage stage, int index, Random& random) {
  if (stage == Stage::kTiny) return random.Between(3, 5 + (kTinySide - 4) * index / kTinyCases);
  if (stage == Stage::kMedium) return random.Between(kTinySide + 1, 12 + 20 * index / kMediumCases);
  return index % 3 == 2 ? random.Between(32, kLargestSide) : kLargestSide;
}

Puzzle Draw(Stage stage, int index, Random& random) {
  const int side = PickSide(stage, index, random);
  if (stage == Stage::kLarge) {
    if (index < 2) return Noise(side, 100 * index, random);
    if (index < 5) return index == 3 ? Transposed(Serpentine(side)) : Serpentine(side);
  }
  if (index % 2 == 0) return Noise(side, random.Between(25, 80), random);
  const Grid winding = index % 8 == 1 ? Serpentine(side) : Tunnels(side, random);
  const Grid grid = Speckled(winding, random.Below(12), random);
  return random.Chance(50) ? grid : Transposed(grid);
}

}  // namespace

const CaseSource& BlackRoomCases() {
  static const CaseSource source{
      .problem = "boj-2665",
      .keeps_promises = KeepsPromises,
      .is_tiny = IsTiny,
      .samples = {Rows(
          {"11100110", "11010010", "10011010", "11101100", "01000111", "00110001", "11011000", "11000111"})},
      .tricky = Tricky(),
      .draw = Draw,
  };
  return source;
}

}  // namespace maze

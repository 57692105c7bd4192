// A grid's cells numbered inside a border, so that every cell has four neighbours and no search checks bounds.
// These numbers are "places". One border column serves both sides.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/grid.hpp"

namespace maze {

inline constexpr int kUnreached = -1;

struct Frame {
  // A single row is numbered like a single column, whose border is smaller.
  explicit Frame(const Grid& grid)
      : width(grid.height == 1 ? 1 : grid.width), stride(width + 1), height(grid.width * grid.height / width) {}

  int Size() const { return (height + 2) * stride; }
  int RowStart(int row) const { return (row + 1) * stride; }
  int PlaceOf(int cell) const { return RowStart(cell / width) + cell % width; }
  int CellOf(int place) const { return place - place / stride - width; }
  std::array<int, 4> Steps() const { return {1, stride, -1, -stride}; }

  // A byte for each place: `outside`, or what `convert` makes of the cell's value.
  std::vector<std::uint8_t> Lay(const Grid& grid, std::uint8_t outside, auto convert) const {
    std::vector<std::uint8_t> places(Size(), outside);
    const int columns = width;
    for (int row = 0; row < height; ++row) {
      const std::uint8_t* __restrict from = &grid.cells[row * columns];
      std::uint8_t* __restrict to = &places[RowStart(row)];
      for (int column = 0; column < columns; ++column) to[column] = convert(from[column]);
    }
    return places;
  }

  int width;
  int stride;
  int height;
};

}  // namespace maze

#include <algorithm>
#include <utility>

#include "mistakes/shrink.hpp"

namespace maze {
namespace {

struct Run {
  int first;
  int length;

  bool Holds(int index) const { return index >= first && index < first + length; }
  // Where an index lands among `left` once the run is gone.
  int After(int index, int left) const { return std::min(index - std::clamp(index - first, 0, length), left - 1); }
};

// An end that is cut away moves to the nearest cell, which is opened for it.
void Cut(Grid& grid, Run rows, Run columns) {
  const Grid whole = std::exchange(grid, {.rule = grid.rule, .max_breaks = grid.max_breaks});
  grid.width = whole.width - columns.length;
  grid.height = whole.height - rows.length;
  for (int place = 0; place < std::ssize(whole.cells); ++place) {
    if (!rows.Holds(place / whole.width) && !columns.Holds(place % whole.width)) {
      grid.cells.push_back(whole.cells[place]);
    }
  }
  if (grid.cells.empty()) return;
  const auto moved = [&](int end) {
    const int place =
        rows.After(end / whole.width, grid.height) * grid.width + columns.After(end % whole.width, grid.width);
    grid.cells[place] = cell::kOpen;
    return place;
  };
  grid.start = moved(whole.start);
  for (const int exit : whole.exits) grid.exits.push_back(moved(exit));
}

}  // namespace

Edits<Grid> EditsOf(const Grid& grid) {
  Edits<Grid> edits;
  const int cells = static_cast<int>(grid.cells.size());
  // As many rows as columns go at once, so that a square stays square.
  for (int parts = 2; parts <= MostParts(grid.height); parts *= 2) {
    ForEachPart(grid.height, parts, [&](int row, int length) {
      for (int column = 0; column + length <= grid.width; column += length) {
        edits.emplace_back([=](Grid& edited) { Cut(edited, {row, length}, {column, length}); });
      }
    });
  }
  for (int parts = 1; parts <= MostParts(cells); parts *= 2) {
    ForEachPart(cells, parts, [&](int first, int length) {
      edits.emplace_back([=](Grid& edited) { std::fill_n(edited.cells.begin() + first, length, cell::kOpen); });
    });
  }
  return edits;
}

}  // namespace maze

// Searches that remember nothing but where they stand. The price is on the cell and not on the move, so the first
// neighbour to touch a cell is a best way into it, and each cell is queued once. O(cells + the greatest cost).
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "solve/grid/frame.hpp"

namespace maze {

// Good for one search. Takes and gives cells; only `costs` is indexed by place.
class Flood {
 public:
  // Every cell may be entered, at the price of its value.
  explicit Flood(const Grid& grid);
  // Walls are solid, and so are the doors whose bit is not in `keys`.
  Flood(const Grid& grid, unsigned keys);

  void Open(int cell) { places_[frame_.PlaceOf(cell)] = 0; }

  // Dial's algorithm: Dijkstra with a bucket for each cost, here given up past `most`. Fills `costs`, if any, for the
  // places that it settles.
  Solution Cheapest(std::span<const int> starts, std::span<const int> exits, std::span<int> costs = {},
                    int most = std::numeric_limits<int>::max());

  // Breadth first: every move costs 1.
  Solution Shortest(int start, std::span<const int> exits, std::span<int> costs = {});

 private:
  void Mark(std::span<const int> cells, std::uint8_t flags);
  std::vector<int> RouteTo(int place) const;

  Frame frame_;
  std::vector<std::uint8_t> places_;
};

}  // namespace maze

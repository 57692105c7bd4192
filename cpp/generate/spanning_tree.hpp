// A random tree over places that stand in rows, joining only neighbours: a maze with one way between any two places.
#pragma once

#include <array>
#include <vector>

#include "generate/random.hpp"

namespace maze {

// `count` places in rows of `columns`. The last row may be short.
struct Lattice {
  int columns;
  int count;

  void ForEachNeighbour(int place, auto&& visit) const {
    const int column = place % columns;
    if (place >= columns) visit(place - columns);
    if (column + 1 < columns && place + 1 < count) visit(place + 1);
    if (place + columns < count) visit(place + columns);
    if (column > 0) visit(place - 1);
  }
};

// Depth first from place 0, which is its own parent. Calls `join(parent, child)` for each branch, parents first.
std::vector<int> SpanningTree(const Lattice& lattice, Random& random, auto&& join) {
  constexpr int kUnjoined = -1;
  std::vector<int> parent{0};
  parent.resize(lattice.count, kUnjoined);
  for (int here = 0, joined = 1; joined < lattice.count;) {
    std::array<int, 4> choices{};
    int count = 0;
    lattice.ForEachNeighbour(here, [&](int next) {
      if (parent[next] == kUnjoined) choices[count++] = next;
    });
    if (count == 0) {
      here = parent[here];
      continue;
    }
    const int next = choices[random.Below(count)];
    parent[next] = here;
    join(here, next);
    here = next;
    ++joined;
  }
  return parent;
}

}  // namespace maze

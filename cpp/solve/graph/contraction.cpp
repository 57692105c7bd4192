#include "solve/graph/contraction.hpp"

#include <utility>

#include "solve/budget.hpp"

namespace maze {

Contraction::Contraction(const Sides& sides) : start_(sides.start) {
  std::vector<int> ends{sides.exit};
  for (int side = 0; side < sides.into.SideCount(); ++side) {
    if (sides.trap_of[side] != Sides::kPlain) ends.push_back(side);
  }
  ways_ = std::vector<Ways>(ends.size());
  Dijkstra dijkstra(sides);
  for (int end = 0; end < std::ssize(ends); ++end) {
    dijkstra.Begin(ends[end], true);
    ways_[end].swap(dijkstra.Reach(Dijkstra::kEverywhere));
  }

  legs_ = Arcs(sides.into.SideCount(), [&](auto add) {
    for (int from : ends) {
      // No leg leaves the exit, so the start takes its turn, unless it has one as a trap.
      if (from == sides.exit) {
        if (sides.trap_of[sides.start] != Sides::kPlain) continue;
        from = sides.start;
      }
      for (int end = 0; end < std::ssize(ends); ++end) {
        const Cost cost = ways_[end][from].cost;
        if (cost != kNoWay && from != ends[end]) add(from, {cost, {ends[end], end}});
      }
    }
  });
}

bool Contraction::Expand(std::vector<Step>& walk) const {
  int side = start_;
  for (const Step& leg : std::exchange(walk, {})) {
    Follow(ways_[leg.road], std::exchange(side, leg.side), leg.side, walk);
    if (std::ssize(walk) > budget::kTrapMoves) return false;
  }
  return true;
}

}  // namespace maze

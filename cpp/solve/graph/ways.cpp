#include "solve/graph/ways.hpp"

namespace maze {

void Follow(const Ways& ways, int side, int target, std::vector<Step>& walk) {
  for (; side != target; side = ways[side].step.side) walk.push_back(ways[side].step);
}

void Dijkstra::Begin(int target, bool plain_only) {
  target_ = target;
  plain_only_ = plain_only;
  ways_ = Ways(sides_.into.SideCount(), {kNoWay, {}});
  ways_[target].cost = 0;
  queue_.Push({0, target});
}

Ways& Dijkstra::Reach(int side) {
  Arc* const known = ways_.data();
  while (!queue_.Empty()) {
    const auto [cost, here] = queue_.Pop();
    if (cost != known[here].cost) continue;
    if (plain_only_ && here != target_ && (sides_.trap_of[here] != Sides::kPlain || here == sides_.exit)) continue;
    for (const Arc& arc : sides_.into.Of(here)) {
      const Cost total = cost + arc.cost;
      if (total >= known[arc.step.side].cost) continue;
      known[arc.step.side] = {total, {here, arc.step.road}};
      queue_.Push({total, arc.step.side});
    }
    if (here == side) break;
  }
  return ways_;
}

}  // namespace maze

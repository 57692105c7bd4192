// The cheapest way from each side to one target: Dijkstra, run backwards. O(arcs + sides x log(cost)).
#pragma once

#include <vector>

#include "solve/graph/radix_queue.hpp"
#include "solve/graph/sides.hpp"

namespace maze {

// For each side, the cost of its whole way, or kNoWay, and the first step of it.
using Ways = std::vector<Arc>;

// Appends the steps from `side` to the target of `ways`.
void Follow(const Ways& ways, int side, int target, std::vector<Step>& walk);

class Dijkstra {
 public:
  static constexpr int kEverywhere = -1;

  explicit Dijkstra(const Sides& sides) : sides_(sides) {}

  // With `plain_only`, a way passes through no trap, and not through the exit. The last search must have ended.
  void Begin(int target, bool plain_only);

  // Goes on until `side` is settled, or to the end.
  Ways& Reach(int side);

 private:
  const Sides& sides_;
  int target_ = 0;
  bool plain_only_ = false;
  Ways ways_;
  RadixQueue queue_;
};

}  // namespace maze

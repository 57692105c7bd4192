// Searches with only some traps in the mask, and lets the walk assume what it likes of the others. No real route is
// cheaper than the walk found, so if it assumed nothing wrong it is the answer. Otherwise the traps at which it cheated
// join the mask. Exponential in the traps that come to be remembered, not in the traps that there are.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/graph/sides.hpp"
#include "solve/graph/ways.hpp"

namespace maze {

class Refinement {
 public:
  explicit Refinement(const Sides& sides) : sides_(sides), bit_of_(sides.traps.size(), kForgotten) {}

  // Remembers the traps at which `walk` cheats, and says whether there were any.
  bool Learn(const std::vector<Step>& walk);

  // Searches and learns until `walk` is honest, or `work` is spent. `to_exit` guides it, and must reach every side.
  Status Run(const Arcs& arcs, const Ways& to_exit, std::int64_t work, std::vector<Step>& walk);

 private:
  static constexpr int kForgotten = -1;

  Status Search(const Arcs& arcs, const Ways& to_exit, std::int64_t& work, std::vector<Step>& walk) const;

  const Sides& sides_;
  std::vector<int> bit_of_;  // For each trap.
  int remembered_ = 0;
};

}  // namespace maze

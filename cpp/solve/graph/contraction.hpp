// Roads between plain rooms never turn, so the maze contracts to its traps and its two ends, joined by the cheapest
// plain ways between them. Costs one search for each side of a trap, and one for the exit.
#pragma once

#include <vector>

#include "solve/graph/sides.hpp"
#include "solve/graph/ways.hpp"

namespace maze {

class Contraction {
 public:
  explicit Contraction(const Sides& sides);

  // Over the same sides, though the plain ones have no arcs left. A step's `road` names a leg.
  const Arcs& Legs() const { return legs_; }

  // The walk along real roads. False if it has too many moves.
  bool Expand(std::vector<Step>& walk) const;

 private:
  int start_;
  std::vector<Ways> ways_;  // By the leg's end.
  Arcs legs_;
};

}  // namespace maze

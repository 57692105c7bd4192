// Where a wrong search parts from the right one.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mistakes/diagnose.hpp"

namespace maze {

enum class PartingKind : std::uint8_t {
  kMissed,     // The best route makes this move, and the wrong search never goes on from it.
  kForbidden,  // The wrong route makes this move, which the rules do not allow.
  kMispriced,  // The wrong route makes this move, and counts it wrongly.
};

struct Parting {
  PartingKind kind;
  Solution best;    // The route that a miss is measured against.
  Solution walked;  // The route up to the move, on which both searches agree.
  Move move;        // With its true cost.
  int counted = 0;  // What the wrong search takes the move to cost.

  // As things stand before the move. Both are empty on a grid.
  std::vector<int> sprung;
  std::vector<std::uint8_t> turned;

  std::optional<int> step;  // Where the textbook's trace weighs the move, if it gets that far.
};

// Empty unless the variant gives what was seen, and some move is to blame.
std::optional<Parting> FindParting(const Variant& variant, const Observation& seen);

}  // namespace maze

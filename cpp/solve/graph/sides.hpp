// A trap graph as a plain one. A trap has two sides, unsprung and sprung, and any other room has one. Whether a road
// can be taken depends only on the sides at its ends, so it becomes up to four arcs. An arc into one side of a trap
// assumes that the trap was on its other side; a walk that never assumes wrongly is a real route.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace maze {

inline constexpr Cost kNoWay = std::numeric_limits<Cost>::max();

// A move to `side`. In a reversed graph, a move from it.
struct Step {
  int side;
  int road;
};

struct Arc {
  Cost cost;
  Step step;
};

// The arcs of each side, in one flat array.
class Arcs {
 public:
  Arcs() = default;

  // Calls `list(add)` twice, to count and to fill; it must call `add(side, arc)` alike both times.
  Arcs(int sides, auto&& list) : first_(sides + 1) {
    list([&](int side, const Arc& /*arc*/) { ++first_[side]; });
    for (int side = 0; side < sides; ++side) first_[side + 1] += first_[side];
    arcs_.resize(first_[sides]);
    list([&](int side, const Arc& arc) { arcs_[--first_[side]] = arc; });
  }

  int SideCount() const { return static_cast<int>(first_.size()) - 1; }
  int Size() const { return first_.back() + SideCount(); }
  std::span<const Arc> Of(int side) const { return {arcs_.data() + first_[side], arcs_.data() + first_[side + 1]}; }
  Arcs Reversed() const;

 private:
  std::vector<int> first_;
  std::vector<Arc> arcs_;
};

// A room's own number is its unsprung side. The sprung sides follow the rooms.
struct Sides {
  static constexpr int kPlain = -1;

  explicit Sides(const TrapGraph& graph);

  bool IsSprung(int side) const { return side >= rooms; }
  int RoomOf(int side) const { return IsSprung(side) ? traps[side - rooms] : side; }

  int rooms;
  int start;
  int exit;                  // Never a trap: the walk ends before it could matter.
  std::vector<int> traps;    // The room of each trap.
  std::vector<int> trap_of;  // For each side, its trap or kPlain.
  Arcs into;
};

}  // namespace maze

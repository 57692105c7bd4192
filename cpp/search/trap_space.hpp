// The trap maze as a state space: (room, mask of sprung traps). Bit i stands for the i-th distinct trap listed.
#pragma once

#include <vector>

#include "puzzle/trap_graph.hpp"
#include "search/state_space.hpp"

namespace maze {

class TrapSpace {
 public:
  // The mask has 32 bits. Check Fits() before searching.
  static constexpr int kMostTraps = 32;

  explicit TrapSpace(const TrapGraph& graph)
      : graph_(graph), bit_(graph.rooms), forward_(graph.rooms), reverse_(graph.rooms) {
    for (const int room : graph.traps) {
      if (bit_[room] != 0) continue;
      fits_ = fits_ && traps_.size() < kMostTraps;
      if (!fits_) break;
      bit_[room] = 1U << traps_.size();
      traps_.push_back(room);
    }
    for (int index = 0; index < std::ssize(graph.roads); ++index) {
      const Road& road = graph.roads[index];
      forward_[road.from].push_back(index);
      // Listing a road that can never turn as reversible would only add blocked moves.
      if (road.from != road.to && (bit_[road.from] | bit_[road.to]) != 0) reverse_[road.to].push_back(index);
    }
  }

  bool Fits() const { return fits_; }
  const std::vector<int>& Traps() const { return traps_; }
  std::uint32_t Bit(int room) const { return bit_[room]; }

  bool IsTurned(const Road& road, std::uint32_t mask) const {
    return maze::IsTurned((mask & bit_[road.from]) != 0, (mask & bit_[road.to]) != 0);
  }

  State Start() const { return {graph_.start}; }
  bool IsGoal(State state) const { return state.place == graph_.exit; }
  std::uint64_t Key(State state) const { return FullKey(state); }

  void ForEachMove(State state, auto&& visit) const {
    const auto offer = [&](int index, int room, bool passable) {
      visit(Move{.to = {room, state.memory ^ bit_[room]},
                 .cost = graph_.roads[index].time,
                 .via = index,
                 .obstacle = passable ? Obstacle::kNone : Obstacle::kRoadPointsAway});
    };
    for (const int index : forward_[state.place]) {
      offer(index, graph_.roads[index].to, !IsTurned(graph_.roads[index], state.memory));
    }
    for (const int index : reverse_[state.place]) {
      offer(index, graph_.roads[index].from, IsTurned(graph_.roads[index], state.memory));
    }
  }

 private:
  const TrapGraph& graph_;
  std::vector<std::uint32_t> bit_;
  std::vector<int> traps_;
  std::vector<std::vector<int>> forward_;
  std::vector<std::vector<int>> reverse_;
  bool fits_ = true;
};

}  // namespace maze

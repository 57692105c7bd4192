// What the search needs to know about a puzzle. A new rule is one model of this concept.
#pragma once

#include <concepts>
#include <cstdint>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace maze {

// Where the walker stands, and what it must remember: the trap mask, the walls broken or the keys held.
struct State {
  int place = 0;
  std::uint32_t memory = 0;

  bool operator==(const State&) const = default;
};

enum class Obstacle : std::uint8_t { kNone, kWall, kNoBreaksLeft, kLockedDoor, kRoadPointsAway };

struct Move {
  State to;
  int cost = 0;
  int via = 0;  // A direction on a grid; a road's index on a graph.
  Obstacle obstacle = Obstacle::kNone;
};

template <class Space>
concept StateSpace = requires(const Space& space, State state, void (*visit)(const Move&)) {
  { space.Start() } -> std::same_as<State>;
  { space.IsGoal(state) } -> std::same_as<bool>;
  // Two states with one key count as the same visit.
  { space.Key(state) } -> std::same_as<std::uint64_t>;
  // Visits the moves out of a state in a fixed order, blocked ones included.
  space.ForEachMove(state, visit);
};

std::vector<Move> MovesFrom(const StateSpace auto& space, State state) {
  std::vector<Move> moves;
  space.ForEachMove(state, [&](const Move& move) { moves.push_back(move); });
  return moves;
}

constexpr std::uint64_t FullKey(State state) {
  return std::uint64_t{state.memory} << 32 | static_cast<std::uint32_t>(state.place);
}

}  // namespace maze

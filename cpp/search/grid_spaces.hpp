// The grid rules. Each says only what entering a cell costs and what it leaves in memory.
#pragma once

#include <array>
#include <vector>

#include "puzzle/grid.hpp"
#include "search/state_space.hpp"

namespace maze {

struct FewestBreaksRule {
  static Move Enter(const Grid& grid, int place, std::uint32_t /*memory*/) {
    return {.to = {place}, .cost = grid.cells[place] == cell::kWall ? 1 : 0};
  }
};

struct CheapestRule {
  static Move Enter(const Grid& grid, int place, std::uint32_t /*memory*/) {
    return {.to = {place}, .cost = grid.cells[place]};
  }
};

struct FewestStepsRule {
  static Move Enter(const Grid& grid, int place, std::uint32_t broken) {
    if (grid.cells[place] != cell::kWall) return {.to = {place, broken}, .cost = 1};
    if (static_cast<int>(broken) < grid.max_breaks) return {.to = {place, broken + 1}, .cost = 1};
    return {.to = {place, broken}, .obstacle = grid.max_breaks == 0 ? Obstacle::kWall : Obstacle::kNoBreaksLeft};
  }
};

struct KeysRule {
  static Move Enter(const Grid& grid, int place, std::uint32_t keys) {
    const std::uint8_t value = grid.cells[place];
    if (value == cell::kWall) return {.to = {place, keys}, .obstacle = Obstacle::kWall};
    if (cell::IsDoor(value) && (keys >> (value - cell::kFirstDoor) & 1U) == 0) {
      return {.to = {place, keys}, .obstacle = Obstacle::kLockedDoor};
    }
    if (cell::IsKey(value)) keys |= 1U << (value - cell::kFirstKey);
    return {.to = {place, keys}, .cost = 1};
  }
};

// Up, right, down, left, as {row, column} steps. A move's `via` indexes this.
inline constexpr std::array<std::array<int, 2>, 4> kDirections{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

template <class Rule>
class GridSpace {
 public:
  explicit GridSpace(const Grid& grid) : grid_(grid), is_exit_(grid.cells.size()) {
    for (const int exit : grid.exits) is_exit_[exit] = true;
  }

  State Start() const { return {grid_.start}; }
  bool IsGoal(State state) const { return is_exit_[state.place]; }
  std::uint64_t Key(State state) const { return FullKey(state); }
  Move Enter(int place, std::uint32_t memory) const { return Rule::Enter(grid_, place, memory); }

  void ForEachMove(State state, auto&& visit) const {
    for (int direction = 0; direction < std::ssize(kDirections); ++direction) {
      const int row = state.place / grid_.width + kDirections[direction][0];
      const int column = state.place % grid_.width + kDirections[direction][1];
      if (row < 0 || row >= grid_.height || column < 0 || column >= grid_.width) continue;
      Move move = Enter(row * grid_.width + column, state.memory);
      move.via = direction;
      visit(move);
    }
  }

 private:
  const Grid& grid_;
  std::vector<bool> is_exit_;
};

// Calls `use` with the state space of the grid's own rule.
decltype(auto) WithSpace(const Grid& grid, auto&& use) {
  switch (grid.rule) {
    case GridRule::kFewestSteps:
      return use(GridSpace<FewestStepsRule>(grid));
    case GridRule::kCheapest:
      return use(GridSpace<CheapestRule>(grid));
    case GridRule::kKeys:
      return use(GridSpace<KeysRule>(grid));
    case GridRule::kFewestBreaks:
      break;
  }
  return use(GridSpace<FewestBreaksRule>(grid));
}

}  // namespace maze

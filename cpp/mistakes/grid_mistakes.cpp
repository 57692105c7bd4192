#include <ranges>

#include "mistakes/mistake.hpp"
#include "search/grid_spaces.hpp"

namespace maze {
namespace {

using BlackRooms = GridSpace<FewestBreaksRule>;

// Plain BFS answers by whichever of right and down it tries first.
struct DownFirst : BlackRooms {
  using BlackRooms::BlackRooms;
  void ForEachMove(State state, auto&& visit) const {
    std::vector<Move> moves;
    BlackRooms::ForEachMove(state, [&](const Move& move) { moves.push_back(move); });
    for (const Move& move : std::views::reverse(moves)) visit(move);
  }
};

struct RightAndDown : BlackRooms {
  using BlackRooms::BlackRooms;
  void ForEachMove(State state, auto&& visit) const {
    BlackRooms::ForEachMove(state, [&](const Move& move) {
      if (move.to.place > state.place) visit(move);
    });
  }
};

struct SwappedColoursRule {
  static Move Enter(const Grid& grid, int place, std::uint32_t memory) {
    return {.to = {place}, .cost = 1 - FewestBreaksRule::Enter(grid, place, memory).cost};
  }
};

// With `new < distance[cell]` as the test, nothing ever beats the zeros that the table began with.
struct AlwaysZeroRule {
  static Move Enter(const Grid& /*grid*/, int place, std::uint32_t /*memory*/) { return {.to = {place}}; }
};

// With `distance[cell] == 0` as the test, a cell reached for free is new at every arrival.
struct ZeroIsUnvisited : BlackRooms {
  using BlackRooms::BlackRooms;
  mutable std::uint32_t arrivals = 0;

  void ForEachMove(State state, auto&& visit) const {
    const bool free_so_far = state == Start() || state.memory != 0;
    BlackRooms::ForEachMove(state, [&](Move move) {
      if (free_so_far && move.cost == 0) move.to.memory = ++arrivals << kNoteShift;
      visit(move);
    });
  }
};

// The exit is looked for only among a cell's neighbours.
struct StartIsNeverTheExit : BlackRooms {
  using BlackRooms::BlackRooms;
  bool IsGoal(State state) const { return state != Start() && BlackRooms::IsGoal(state); }
};

template <class Space>
constexpr auto kSpace = MakeSpace<Grid, Space>;

}  // namespace

std::span<const Mistake> BlackRoomMistakes() {
  static const std::vector<Mistake> mistakes{
      {"plain-bfs", {{kSpace<BlackRooms>, Order::kPlainBfs}, {kSpace<DownFirst>, Order::kPlainBfs}}},
      {"right-and-down", {{kSpace<RightAndDown>}}},
      {"swapped-colours", {{kSpace<GridSpace<SwappedColoursRule>>}}},
      {"zero-distances", {{kSpace<GridSpace<AlwaysZeroRule>>}, {kSpace<ZeroIsUnvisited>}}},
      {"one-cell", {{kSpace<StartIsNeverTheExit>}}},
  };
  return mistakes;
}

}  // namespace maze

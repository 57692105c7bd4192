#include <algorithm>
#include <bit>
#include <map>

#include "mistakes/mistake.hpp"
#include "search/trap_space.hpp"

namespace maze {
namespace {

struct VisitedPerRoom : TrapSpace {
  using TrapSpace::TrapSpace;
  std::uint64_t Key(State state) const { return state.place; }
};

struct VisitedPerOwnFlag : TrapSpace {
  using TrapSpace::TrapSpace;
  std::uint64_t Key(State state) const { return FullKey({state.place, state.memory & Bit(state.place)}); }
};

struct OnlyTrapsRevisited : TrapSpace {
  using TrapSpace::TrapSpace;
  std::uint64_t Key(State state) const { return Bit(state.place) != 0 ? FullKey(state) : state.place; }
};

// The same by backtracking: each route notes the plain rooms that it has been in.
struct OnlyTrapsRevisitedPerRoute : TrapSpace {
  using TrapSpace::TrapSpace;
  std::uint32_t Note(int room) const { return Bit(room) != 0 ? 0 : 1U << (kNoteShift + room % (32 - kNoteShift)); }

  void ForEachMove(State state, auto&& visit) const {
    state.memory |= Note(state.place);
    TrapSpace::ForEachMove(state, [&](const Move& move) {
      if ((state.memory & Note(move.to.place)) == 0) visit(move);
    });
  }
};

// Moves for the mistakes about direction, which may turn a road that touches no trap.
struct Misdirected : TrapSpace {
  explicit Misdirected(const TrapGraph& graph) : TrapSpace(graph), roads(graph.roads) {}
  const std::vector<Road>& roads;

  void Offer(State state, auto&& is_turned, auto&& visit) const {
    for (int index = 0; index < std::ssize(roads); ++index) {
      const Road& road = roads[index];
      const auto [from, to] = is_turned(road) ? std::pair(road.to, road.from) : std::pair(road.from, road.to);
      if (from == state.place) visit(Move{.to = {to, state.memory ^ Bit(to)}, .cost = road.time, .via = index});
    }
  }
};

struct CurrentRoomAlone : Misdirected {
  using Misdirected::Misdirected;
  void ForEachMove(State state, auto&& visit) const {
    Offer(state, [&](const Road&) { return (state.memory & Bit(state.place)) != 0; }, visit);
  }
};

struct EitherEndTurns : Misdirected {
  using Misdirected::Misdirected;
  void ForEachMove(State state, auto&& visit) const {
    Offer(state, [&](const Road& road) { return (state.memory & (Bit(road.from) | Bit(road.to))) != 0; }, visit);
  }
};

struct EachTrapTurnsAll : Misdirected {
  using Misdirected::Misdirected;
  void ForEachMove(State state, auto&& visit) const {
    Offer(state, [&](const Road&) { return std::popcount(state.memory) % 2 == 1; }, visit);
  }
};

struct AnySprungTurnsAll : Misdirected {
  using Misdirected::Misdirected;
  void ForEachMove(State state, auto&& visit) const {
    Offer(state, [&](const Road&) { return state.memory != 0; }, visit);
  }
};

// Popping a trap turns its roads for every route in the queue.
struct SharedGraph : Misdirected {
  using Misdirected::Misdirected;
  mutable std::uint32_t shared_mask = 0;

  void ForEachMove(State state, auto&& visit) const {
    shared_mask ^= Bit(state.place);
    Offer(state, [&](const Road& road) { return IsTurned(road, shared_mask); }, visit);
  }
};

struct LastParallelRoad : Misdirected {
  using Misdirected::Misdirected;
  void ForEachMove(State state, auto&& visit) const {
    TrapSpace::ForEachMove(state, [&](const Move& move) {
      const Road& road = roads[move.via];
      const auto overwrites = [&](const Road& later) { return later.from == road.from && later.to == road.to; };
      if (std::none_of(roads.begin() + move.via + 1, roads.end(), overwrites)) visit(move);
    });
  }
};

// A route notes each trap that it has entered a second time.
struct TrapsTwice : TrapSpace {
  using TrapSpace::TrapSpace;
  void ForEachMove(State state, auto&& visit) const {
    TrapSpace::ForEachMove(state, [&](Move move) {
      const std::uint32_t spent = Bit(move.to.place) << kNoteShift;
      if ((state.memory & Bit(move.to.place)) != 0) move.to.memory |= spent;
      if ((state.memory & spent) == 0) visit(move);
    });
  }
};

// The counts ride along in the queue, but the distance table knows only the mask.
struct TrapsTwiceByMask : TrapsTwice {
  using TrapsTwice::TrapsTwice;
  std::uint64_t Key(State state) const { return FullKey({state.place, TrueMemory(state)}); }
};

// One count for each trap, shared by all routes.
struct TrapsTwiceInAll : TrapSpace {
  using TrapSpace::TrapSpace;
  mutable std::map<int, int> entries;

  void ForEachMove(State state, auto&& visit) const {
    if (Bit(state.place) == 0 || ++entries[state.place] <= 2) TrapSpace::ForEachMove(state, visit);
  }
};

// A serial number makes every arrival a new state.
template <class Space>
struct NeverVisited : Space {
  using Space::Space;
  mutable std::uint32_t arrivals = 0;

  std::uint64_t Key(State state) const { return state.memory >> kNoteShift; }
  void ForEachMove(State state, auto&& visit) const {
    Space::ForEachMove({state.place, TrueMemory(state)}, [&](Move move) {
      move.to.memory |= ++arrivals << kNoteShift;
      visit(move);
    });
  }
};

template <class Space>
constexpr auto kSpace = MakeSpace<TrapGraph, Space>;

}  // namespace

std::span<const Mistake> TrapMazeMistakes() {
  using enum Order;
  static const std::vector<Mistake> mistakes{
      {"visited-per-room", {{kSpace<VisitedPerRoom>}, {kSpace<VisitedPerRoom>, kMarkedOnPush}}},
      {"visited-per-own-flag", {{kSpace<VisitedPerOwnFlag>}, {kSpace<VisitedPerOwnFlag>, kMarkedOnPush}}},
      {"only-traps-revisited",
       {{kSpace<OnlyTrapsRevisited>},
        {kSpace<OnlyTrapsRevisited>, kMarkedOnPush},
        {kSpace<OnlyTrapsRevisitedPerRoute>}}},
      {"current-room-alone", {{kSpace<CurrentRoomAlone>}, {kSpace<EitherEndTurns>}}},
      {"all-roads-turn", {{kSpace<EachTrapTurnsAll>}, {kSpace<AnySprungTurnsAll>}}},
      {"shared-graph", {{kSpace<SharedGraph>}, {kSpace<NeverVisited<SharedGraph>>}}},
      {"parallel-roads", {{kSpace<LastParallelRoad>}}},
      {"traps-twice", {{kSpace<TrapsTwice>}, {kSpace<TrapsTwiceByMask>}, {kSpace<TrapsTwiceInAll>}}},
      {"no-visited", {{kSpace<NeverVisited<TrapSpace>>}}},
  };
  return mistakes;
}

}  // namespace maze

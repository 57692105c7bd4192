// Cases for Programmers 81304.
#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "generate/cases.hpp"
#include "generate/cases_trap_shapes.hpp"
#include "puzzle/renumber.hpp"
#include "solve/solve.hpp"

namespace maze {
namespace {

using namespace trap_shapes;

bool KeepsPromises(const Puzzle& puzzle) {
  const auto* graph = std::get_if<TrapGraph>(&puzzle);
  if (graph == nullptr || graph->first_room != 1 || graph->rooms > kMostRooms) return false;
  if (std::ssize(graph->roads) > kMostRoads || std::ssize(graph->traps) > kMostTraps) return false;
  for (const Road& road : graph->roads) {
    if (road.from == road.to || road.time < 1 || road.time > kLongestTime) return false;
  }
  std::vector<bool> taken(graph->rooms);
  std::vector<int> special = graph->traps;
  special.insert(special.end(), {graph->start, graph->exit});
  for (const int room : special) {
    if (taken[room]) return false;
    taken[room] = true;
  }
  return Solve(*graph).status == Status::kSolved;
}

bool IsTiny(const Puzzle& puzzle) {
  const auto& graph = std::get<TrapGraph>(puzzle);
  return graph.rooms <= 8 && graph.roads.size() <= 30;
}

// Takes the judge's own arguments, whose rooms count from 1.
Puzzle Maze(int rooms, int start, int exit, std::vector<Road> roads, std::vector<int> traps) {
  std::vector<int> from_zero(rooms + 1);
  std::iota(from_zero.begin(), from_zero.end(), -1);
  return Renumbered({.start = start, .exit = exit, .roads = std::move(roads), .traps = std::move(traps)}, from_zero,
                    rooms);
}

std::vector<Puzzle> Tricky() {
  return {
      // The least maze, and the ends the other way round.
      Maze(2, 1, 2, {{1, 2, 1}}, {}),
      Maze(2, 2, 1, {{2, 1, kLongestTime}}, {}),
      // Parallel roads in both orders, and opposite ones.
      Maze(2, 1, 2, {{1, 2, 1}, {1, 2, 2}}, {}),
      Maze(2, 1, 2, {{1, 2, 2}, {1, 2, 1}}, {}),
      Maze(2, 1, 2, {{1, 2, 2}, {2, 1, 1}}, {}),
      // Out of a trap, round a plain room and back in, which undoes it. Then the same where a false shortcut beckons.
      Maze(3, 1, 3, {{1, 2, 1}, {2, 1, 1}, {2, 3, 1}}, {2}),
      Maze(3, 1, 3, {{1, 2, 1}, {2, 1, 2}, {2, 3, 4}}, {2}),
      // A road that touches no trap must not turn.
      Maze(3, 1, 3, {{1, 2, 1}, {3, 1, 1}, {3, 2, 3}}, {2}),
      // Two routes into one trap, which must not share what it turned.
      Maze(3, 1, 3, {{1, 2, 1}, {1, 2, 2}, {3, 2, 4}}, {2}),
      // Cheap circles beside a dear way out: endless without a visited check.
      Maze(3, 1, 3, {{1, 2, 1}, {1, 2, 1}, {2, 1, 1}, {2, 1, 1}, {1, 3, kLongestTime}}, {}),
      // Two sprung ends cancel.
      Maze(4, 1, 4, {{1, 2, 1}, {2, 4, 4}, {3, 2, 2}}, {2, 3}),
      // One room, with its own flag the same and another trap's different.
      Maze(4, 1, 4, {{1, 2, 1}, {1, 3, 1}, {2, 3, 1}, {2, 4, 1}}, {2, 3}),
      // A trap entered three times.
      Maze(4, 1, 4, {{1, 2, 1}, {2, 1, 1}, {2, 3, 1}, {3, 4, 1}}, {2, 3}),
      Maze(5, 1, 5, {{2, 1, 1}, {1, 2, 2}, {4, 5, 1}, {2, 4, 1}}, {2, 4}),
      // A plain room entered three times and then four, and a trap four times.
      Maze(5, 1, 5, {{1, 2, 1}, {2, 4, 1}, {3, 1, 1}, {3, 5, 1}, {4, 2, 1}, {4, 3, 1}}, {2, 3}),
      Maze(6, 1, 6, {{1, 2, 1}, {1, 5, 1}, {2, 1, 1}, {2, 4, 1}, {3, 1, 1}, {3, 6, 1}, {4, 5, 1}, {5, 3, 1}},
           {2, 3, 4}),
      Maze(6, 1, 6, {{1, 4, 1}, {2, 4, 1}, {2, 5, 1}, {3, 1, 1}, {3, 6, 1}, {5, 2, 1}, {5, 3, 1}}, {2, 3, 4}),
  };
}

int PickLongest(Random& random) {
  constexpr std::array kChoices{1, 2, 4, 9, 9, 30, 100, kLongestTime};
  return kChoices[random.Below(kChoices.size())];
}

Size PickSize(int rooms, int most_traps, Random& random) {
  most_traps = std::min(most_traps, rooms - 2);
  const int roads = random.Between(rooms - 1, 2 * rooms + 2);
  const int traps = random.Between(random.Chance(90) ? (most_traps + 1) / 2 : 0, most_traps);
  return {rooms, roads, traps, PickLongest(random)};
}

// A tricky case with new times and a few changes.
TrapGraph Varied(Random& random) {
  const std::vector<Puzzle>& tricky = TrapMazeCases().tricky;
  auto graph = std::get<TrapGraph>(tricky[random.Below(std::ssize(tricky))]);
  const int longest = PickLongest(random);
  for (Road& road : graph.roads) road.time = random.Between(1, longest);
  for (int changes = random.Below(4); changes > 0; --changes) Mutate(graph, longest, random);
  return graph;
}

// Deepening leaves one way out, and a solution that misses it fails loudly. The roads added after it make rival routes,
// between which a solution can go wrong quietly.
TrapGraph Twisted(const Size& size, int tries, Random& random) {
  TrapGraph graph = random.Chance(70) ? Wandered(size, random) : Scattered(size, random);
  Deepen(graph, tries, size.longest, random);
  for (int changes = random.Below(3); changes > 0; --changes) Mutate(graph, size.longest, random);
  return graph;
}

TrapGraph Tiny(int index, Random& random) {
  const Size size = PickSize(random.Between(4, 5 + 4 * index / kTinyCases), 4, random);
  if (index % 5 == 0) return Varied(random);
  return index % 5 == 1 ? Scattered(size, random) : Twisted(size, random.Between(20, 200), random);
}

// A slow language pays for every mask, so only one case in ten has many traps.
TrapGraph Medium(int index, Random& random) {
  const int rooms = random.Between(9, 13 + 40 * index / kMediumCases);
  Size size = PickSize(rooms, 5, random);
  if (index % 50 == 29) {
    const int traps = index % 100 == 29 ? kMostTraps : random.Between(4, 7);
    return Tour({.rooms = 2 * traps + random.Between(3, 6), .traps = traps, .longest = size.longest}, random);
  }
  if (index % 10 == 9) {
    size = PickSize(random.Between(12, 14), kMostTraps, random);
    size.traps = kMostTraps;
    return Twisted(size, 25, random);
  }
  if (index % 3 == 0) return Twisted(size, 100, random);
  size.roads = rooms * random.Between(2, 5);
  return index % 3 == 1 ? Scattered(size, random) : Ribbon(size, random);
}

// In order of the work that they take, since the first to run out of time ends the check.
TrapGraph Large(int index, Random& random) {
  if (index < 7) return Twisted(PickSize(random.Between(4, 6 + 2 * index), 4, random), 200, random);
  if (index == 7) return Shuttle(kMostRooms, 0);
  if (index == 8) return Ribbon({kMostRooms, kMostRooms - 1, 0, kLongestTime}, random);
  if (index == 9) return Scattered({5, kMostRoads, 2, kLongestTime}, random);
  if (index < 14) return Scattered({100 * (index - 9), 400 * (index - 9), 4, PickLongest(random)}, random);
  if (index < 19) return Ribbon({200 * (index - 13), 600 * (index - 13), 3, PickLongest(random)}, random);
  if (index == 19) return Shuttle(kMostRooms, 4);
  if (index == 20) return Shuttle(kMostRooms, kMostTraps);
  if (index == 21) return Ribbon({60, 180, kMostTraps, kLongestTime}, random);
  const Size limits{kMostRooms, kMostRoads, kMostTraps, kLongestTime};
  return index == 22 ? Scattered(limits, random) : Ribbon(limits, random);
}

Puzzle Draw(Stage stage, int index, Random& random) {
  const auto draw = stage == Stage::kTiny ? Tiny : stage == Stage::kMedium ? Medium : Large;
  TrapGraph graph = draw(index, random);
  // A small maze scattered among all the room numbers finds keys that collide and tables that are too short.
  const bool scatter = stage == Stage::kLarge && graph.rooms <= 20;
  Disguise(graph, scatter ? kMostRooms : graph.rooms, random);
  return graph;
}

}  // namespace

const CaseSource& TrapMazeCases() {
  static const CaseSource source{
      .problem = "programmers-81304",
      .keeps_promises = KeepsPromises,
      .is_tiny = IsTiny,
      .samples = {Maze(3, 1, 3, {{1, 2, 2}, {3, 2, 3}}, {2}), Maze(4, 1, 4, {{1, 2, 1}, {3, 2, 1}, {2, 4, 1}}, {2, 3})},
      .tricky = Tricky(),
      .draw = Draw,
  };
  return source;
}

}  // namespace maze

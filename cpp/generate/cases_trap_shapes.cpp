#include "generate/cases_trap_shapes.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "puzzle/renumber.hpp"
#include "search/textbook.hpp"

namespace maze::trap_shapes {
namespace {

// Past this, searching again and again would keep the page waiting.
constexpr int kManyRooms = 400;

bool IsTrap(const TrapGraph& graph, int room) { return std::ranges::find(graph.traps, room) != graph.traps.end(); }

// The start is the first room, the exit the last, and the traps follow the start.
TrapGraph WithoutRoads(int rooms, int traps) {
  TrapGraph graph{.rooms = rooms, .exit = rooms - 1, .traps = std::vector<int>(traps)};
  std::iota(graph.traps.begin(), graph.traps.end(), 1);
  return graph;
}

int OtherRoom(const TrapGraph& graph, int room, Random& random) {
  if (!graph.traps.empty() && random.Chance(25)) {
    const int trap = graph.traps[random.Below(std::ssize(graph.traps))];
    if (trap != room) return trap;
  }
  return (room + random.Between(1, graph.rooms - 1)) % graph.rooms;
}

Road RandomRoad(const TrapGraph& graph, int longest, Random& random) {
  const int time = random.Between(1, longest);
  if (!graph.roads.empty() && random.Chance(25)) {
    const Road& twin = graph.roads[random.Below(std::ssize(graph.roads))];
    return random.Chance(50) ? Road{twin.from, twin.to, time} : Road{twin.to, twin.from, time};
  }
  const int from = OtherRoom(graph, graph.exit, random);
  const int to = OtherRoom(graph, from, random);
  return random.Chance(50) ? Road{from, to, time} : Road{to, from, time};
}

// Zero without an escape. Unlike the fast solver's, the textbook's choice among equal routes is frozen.
int RouteLength(const TrapGraph& graph) { return static_cast<int>(SolveByTextbook(graph).route.size()); }

// A random room is usually a road or two from the start.
void MoveExitFar(TrapGraph& graph, Random& random) {
  if (graph.rooms > kManyRooms) return;
  int length = RouteLength(graph);
  for (int attempt = 0; attempt < 6; ++attempt) {
    TrapGraph moved = graph;
    moved.exit = random.Between(std::ssize(graph.traps) + 1, graph.rooms - 1);
    if (const int moved_length = RouteLength(moved); moved_length > length) {
      graph.exit = moved.exit;
      length = moved_length;
    }
  }
}

}  // namespace

TrapGraph Scattered(const Size& size, Random& random) {
  TrapGraph graph = WithoutRoads(size.rooms, size.traps);
  while (std::ssize(graph.roads) < size.roads) graph.roads.push_back(RandomRoad(graph, size.longest, random));
  MoveExitFar(graph, random);
  return graph;
}

TrapGraph Wandered(const Size& size, Random& random) {
  TrapGraph graph = WithoutRoads(size.rooms, size.traps);
  std::vector<bool> sprung(size.rooms);
  int here = graph.start;
  const auto lay_road_to = [&](int room) {
    const int time = random.Between(1, size.longest);
    graph.roads.push_back(IsTurned(sprung[here], sprung[room]) ? Road{room, here, time} : Road{here, room, time});
    return room;
  };
  while (std::ssize(graph.roads) < size.roads - 1) {
    std::vector<int> ahead;
    for (const Road& road : graph.roads) {
      const bool turned = IsTurned(sprung[road.from], sprung[road.to]);
      if ((turned ? road.to : road.from) == here) ahead.push_back(turned ? road.from : road.to);
    }
    if (!ahead.empty() && random.Chance(65)) {
      here = ahead[random.Below(std::ssize(ahead))];
    } else {
      const int room = OtherRoom(graph, here, random);
      if (room == graph.exit) break;
      here = lay_road_to(room);
    }
    if (IsTrap(graph, here)) sprung[here] = !sprung[here];
  }
  lay_road_to(graph.exit);
  return graph;
}

TrapGraph Shuttle(int rooms, int traps) {
  TrapGraph graph = WithoutRoads(rooms, traps);
  const auto join = [&](int from, int to) { graph.roads.push_back({from, to, kLongestTime}); };
  // After the traps come a gate before each trap but the first, whose gate is the start, and then the corridor.
  const auto gate = [&](int trap) { return trap == 1 ? graph.start : trap > traps ? graph.exit : traps + trap - 1; };
  int near = std::max(2 * traps, 1);
  int far = rooms - 2;
  for (int room = near; room < far; ++room) {
    join(room, room + 1);
    join(room + 1, room);
  }
  for (const int trap : graph.traps) {
    join(gate(trap), trap);
    join(gate(trap), near);
    join(trap, far);
    join(trap, gate(trap + 1));
    std::swap(near, far);
  }
  if (traps == 0) {
    join(graph.start, near);
    join(far, graph.exit);
  }
  return graph;
}

TrapGraph Tour(const Size& size, Random& random) {
  TrapGraph graph = WithoutRoads(size.rooms, size.traps);
  const auto join = [&](int from, int to) { graph.roads.push_back({from, to, random.Between(1, size.longest)}); };
  // After the traps come the rooms between them in the row, and then the ring.
  const auto after = [&](int trap) {
    return trap == 0 ? graph.start : trap == size.traps ? graph.exit : size.traps + trap;
  };
  const int ring = 2 * size.traps;
  join(graph.start, ring);
  for (int room = ring; room + 1 < graph.exit; ++room) join(room, room + 1);
  join(graph.exit - 1, graph.start);
  for (const int trap : graph.traps) {
    join(random.Between(ring, graph.exit - 1), trap);
    join(trap, after(trap - 1));
    join(trap, after(trap));
  }
  return graph;
}

TrapGraph Ribbon(const Size& size, Random& random) {
  TrapGraph graph = WithoutRoads(size.rooms, size.traps);
  for (int& trap : graph.traps) trap = trap * (size.rooms - 1) / (size.traps + 1);
  for (int room = 1; room < size.rooms; ++room)
    graph.roads.push_back({room - 1, room, random.Between(1, size.longest)});
  while (std::ssize(graph.roads) < size.roads) {
    const int from = random.Below(size.rooms);
    const int to = std::clamp(from + random.Between(-4, 4), 0, size.rooms - 1);
    if (from != to) graph.roads.push_back({from, to, random.Between(1, size.longest)});
  }
  return graph;
}

void Mutate(TrapGraph& graph, int longest, Random& random) {
  const auto road = graph.roads.begin() + random.Below(std::ssize(graph.roads));
  const int room = random.Below(graph.rooms);
  switch (random.Below(7)) {
    case 0:
      std::swap(road->from, road->to);
      break;
    case 1:
      road->time = random.Between(1, longest);
      break;
    case 2:
      *road = RandomRoad(graph, longest, random);
      break;
    case 3:
      if (graph.roads.size() > 1) graph.roads.erase(road);
      break;
    case 4:
      if (!IsTrap(graph, room) && room != graph.start && room != graph.exit) {
        (random.Chance(50) ? graph.start : graph.exit) = room;
      }
      break;
    default:
      graph.roads.push_back(RandomRoad(graph, longest, random));
  }
}

void Deepen(TrapGraph& graph, int tries, int longest, Random& random) {
  int length = RouteLength(graph);
  for (int attempt = 0; attempt < tries; ++attempt) {
    TrapGraph changed = graph;
    Mutate(changed, longest, random);
    if (std::ssize(changed.roads) > 3 * changed.rooms) continue;
    if (const int changed_length = RouteLength(changed); changed_length >= length) {
      graph = std::move(changed);
      length = changed_length;
    }
  }
}

void Disguise(TrapGraph& graph, int rooms, Random& random) {
  std::vector<int> numbers(rooms - 1);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.Shuffle(numbers);
  numbers.resize(graph.rooms - 1);
  numbers.push_back(rooms - 1);
  random.Shuffle(numbers);
  graph = Renumbered(graph, numbers, rooms);
  random.Shuffle(graph.roads);
  random.Shuffle(graph.traps);
}

}  // namespace maze::trap_shapes

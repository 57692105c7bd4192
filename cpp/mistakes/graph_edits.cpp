#include <algorithm>
#include <numeric>
#include <utility>

#include "mistakes/shrink.hpp"
#include "puzzle/renumber.hpp"
#include "solve/solve.hpp"

namespace maze {
namespace {

// Edits whose number grows with the square of the rooms wait until the graph is this small.
constexpr int kFewRooms = 12;

std::vector<int> SameNumbers(const TrapGraph& graph) {
  std::vector<int> numbers(graph.rooms);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

// Takes the rooms' roads and traps with them. The start and the exit stay.
void DropRooms(TrapGraph& graph, auto&& unwanted) {
  const auto goes = [&](int room) { return room != graph.start && room != graph.exit && unwanted(room); };
  std::erase_if(graph.roads, [&](const Road& road) { return goes(road.from) || goes(road.to); });
  std::erase_if(graph.traps, goes);
  std::vector<int> numbers(graph.rooms);
  int rooms = 0;
  for (int room = 0; room < graph.rooms; ++room) numbers[room] = goes(room) ? 0 : rooms++;
  graph = Renumbered(graph, numbers, rooms);
}

void DropUnusedRooms(TrapGraph& graph) {
  std::vector<bool> used(graph.rooms);
  for (const Road& road : graph.roads) used[road.from] = used[road.to] = true;
  DropRooms(graph, [&](int room) { return !used[room]; });
}

// Keeps only the roads of the best route.
void KeepBestRoute(TrapGraph& graph) {
  std::vector<bool> walked(graph.roads.size());
  for (const int road : Solve(graph).roads) walked[road] = true;
  const std::vector<Road> roads = std::exchange(graph.roads, {});
  for (int road = 0; road < std::ssize(roads); ++road) {
    if (walked[road]) graph.roads.push_back(roads[road]);
  }
  DropUnusedRooms(graph);
}

// Hands a room's roads, and its part as an end, to another room.
void Merge(TrapGraph& graph, int room, int into) {
  std::vector<int> numbers = SameNumbers(graph);
  numbers[room] = into;
  std::erase(graph.traps, room);
  graph = Renumbered(graph, numbers, graph.rooms);
  std::erase_if(graph.roads, [](const Road& road) { return road.from == road.to; });
  DropRooms(graph, [&](int other) { return other == room; });
}

// Joins each road into a room to each road out of it, and drops the room.
void Bypass(TrapGraph& graph, int room) {
  std::vector<Road> out = graph.roads;
  std::erase_if(out, [&](const Road& road) { return road.from != room; });
  for (const Road& first : std::vector(graph.roads)) {
    if (first.to != room) continue;
    for (const Road& second : out) {
      if (first.from != second.to) graph.roads.push_back({first.from, second.to, first.time + second.time});
    }
  }
  DropRooms(graph, [&](int other) { return other == room; });
}

void SwapNumbers(TrapGraph& graph, int room, int other) {
  std::vector<int> numbers = SameNumbers(graph);
  std::swap(numbers[room], numbers[other]);
  graph = Renumbered(graph, numbers, graph.rooms);
}

void AddRoomEdits(const TrapGraph& graph, Edits<TrapGraph>& edits) {
  for (int room = 0; room < graph.rooms; ++room) {
    edits.emplace_back([=](TrapGraph& edited) { Bypass(edited, room); });
  }
  for (const int trap : graph.traps) edits.emplace_back([=](TrapGraph& edited) { std::erase(edited.traps, trap); });
  if (graph.rooms > kFewRooms) {
    for (const Road& road : graph.roads)
      edits.emplace_back([=](TrapGraph& edited) { Merge(edited, road.to, road.from); });
    return;
  }
  for (int room = 0; room < graph.rooms; ++room) {
    for (int other = 0; other < graph.rooms; ++other) {
      if (other != room) edits.emplace_back([=](TrapGraph& edited) { Merge(edited, room, other); });
      if (other > room) edits.emplace_back([=](TrapGraph& edited) { SwapNumbers(edited, room, other); });
    }
  }
}

void AddTimeEdits(int first, int length, Edits<TrapGraph>& edits) {
  // All the way down to 1, then by a half, a quarter, a sixteenth, and at last by one.
  for (const int share : {1, 2, 4, 16, 1 << 30}) {
    edits.emplace_back([=](TrapGraph& edited) {
      for (int road = first; road < first + length; ++road) {
        int& time = edited.roads[road].time;
        if (time > 1) time -= std::max((time - 1) / share, 1);
      }
    });
  }
}

}  // namespace

Edits<TrapGraph> EditsOf(const TrapGraph& graph) {
  const int roads = static_cast<int>(graph.roads.size());
  Edits<TrapGraph> edits{KeepBestRoute, DropUnusedRooms};
  for (int parts = 1; parts <= MostParts(std::max(graph.rooms, roads)); parts *= 2) {
    ForEachPart(graph.rooms, parts, [&](int first, int length) {
      edits.emplace_back([=](TrapGraph& edited) {
        DropRooms(edited, [&](int room) { return room >= first && room < first + length; });
      });
    });
    ForEachPart(roads, parts, [&](int first, int length) {
      edits.emplace_back([=](TrapGraph& edited) {
        edited.roads.erase(edited.roads.begin() + first, edited.roads.begin() + first + length);
      });
      AddTimeEdits(first, length, edits);
    });
  }
  AddRoomEdits(graph, edits);
  edits.emplace_back([](TrapGraph& edited) { std::ranges::sort(edited.traps); });
  edits.emplace_back([](TrapGraph& edited) {
    std::ranges::stable_sort(edited.roads, {}, [](const Road& road) { return std::pair(road.from, road.to); });
  });
  return edits;
}

}  // namespace maze

// The usual accepted solution, from room 1 to the last: Dijkstra over (room, mask of sprung traps), leaving as soon as
// the exit is popped. Without traps it is the plain Dijkstra. It does not find the route.
#include <functional>
#include <limits>
#include <queue>
#include <tuple>

#include "baseline.hpp"

namespace {

struct Edge {
  int to;
  int time;
  bool reversed;
};

template <class Cost>
Cost Escape(int rooms, const std::vector<int>& roads, const std::vector<int>& traps) {
  std::vector<int> bit(rooms + 1);
  for (int index = 0; index < std::ssize(traps); ++index) bit[traps[index]] = 1 << index;
  std::vector<std::vector<Edge>> edges(rooms + 1);
  for (int at = 0; at < std::ssize(roads); at += 3) {
    edges[roads[at]].push_back({roads[at + 1], roads[at + 2], false});
    if (!traps.empty()) edges[roads[at + 1]].push_back({roads[at], roads[at + 2], true});
  }

  const int masks = 1 << traps.size();
  std::vector<Cost> best((rooms + 1) * masks, std::numeric_limits<Cost>::max());
  using Entry = std::tuple<Cost, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  heap.emplace(best[masks] = 0, 1, 0);
  while (!heap.empty()) {
    const auto [cost, room, mask] = heap.top();
    heap.pop();
    if (room == rooms) return cost;
    if (cost > best[room * masks + mask]) continue;
    for (const Edge& edge : edges[room]) {
      const bool turned = ((mask & bit[room]) != 0) != ((mask & bit[edge.to]) != 0);
      if (turned != edge.reversed) continue;
      const int after = mask ^ bit[edge.to];
      Cost& known = best[edge.to * masks + after];
      if (cost + edge.time < known) heap.emplace(known = cost + edge.time, edge.to, after);
    }
  }
  return -1;
}

}  // namespace

int main() {
  const int rooms = ReadInt();
  const std::vector<int> roads = ReadInts(ReadInt());
  const std::vector<int> traps = ReadInts(ReadInt());
  // The trap maze's costs fit an int; those of the plain graphs do not.
  Report([&] { return traps.empty() ? Escape<long long>(rooms, roads, traps) : Escape<int>(rooms, roads, traps); });
}

#include "trace/walk.hpp"

#include <algorithm>
#include <utility>

#include "search/grid_spaces.hpp"

namespace maze {
namespace {

constexpr int kNotATrap = -1;

void Stop(Walk& walk, State state, int move_cost) {
  walk.places.push_back(state.place);
  walk.costs.push_back(walk.costs.empty() ? 0 : walk.costs.back() + move_cost);
  walk.memories.push_back(state.memory);
}

Grid Remainder(Grid grid, State state) {
  grid.start = state.place;
  if (grid.rule == GridRule::kFewestSteps) grid.max_breaks -= static_cast<int>(state.memory);
  if (grid.rule != GridRule::kKeys) return grid;
  for (int place = 0; place < std::ssize(grid.cells); ++place) {
    if (KeysRule::Enter(grid, place, state.memory).obstacle == Obstacle::kNone && cell::IsDoor(grid.cells[place])) {
      grid.cells[place] = cell::kOpen;
    }
  }
  return grid;
}

Walk WalkGrid(const Grid& grid, const auto& space, std::span<const int> route) {
  Walk walk;
  State state = space.Start();
  Stop(walk, state, 0);
  for (std::size_t stop = 1; stop < route.size() && !space.IsGoal(state); ++stop) {
    space.ForEachMove(state, [&](const Move& move) {
      if (move.to.place == route[stop] && move.obstacle == Obstacle::kNone) Stop(walk, move.to, move.cost);
    });
    if (walk.places.size() == stop) break;
    state = {walk.places.back(), walk.memories.back()};
  }
  walk.arrived = space.IsGoal(state);
  if (!walk.arrived) walk.moves = MovesFrom(space, state);
  walk.rest = Remainder(grid, state);
  return walk;
}

Walk WalkGraph(const TrapGraph& graph, std::span<const int> roads) {
  std::vector<bool> is_trap(graph.rooms);
  for (const int room : graph.traps) is_trap[room] = true;
  std::vector<bool> sprung(graph.rooms);
  const auto as_it_points = [&](Road road) {
    if (IsTurned(sprung[road.from], sprung[road.to])) std::swap(road.from, road.to);
    return road;
  };

  Walk walk;
  int room = graph.start;
  Stop(walk, {room}, 0);
  for (const int index : roads) {
    if (room == graph.exit || index < 0 || index >= std::ssize(graph.roads)) break;
    const Road road = as_it_points(graph.roads[index]);
    if (road.from != room) break;
    room = road.to;
    if (is_trap[room]) sprung[room].flip();
    Stop(walk, {room, sprung[room] ? 1U : 0U}, road.time);
  }

  // From here on a trap turns its roads whether it is sprung or not, so the remainder needs no memory of them.
  TrapGraph rest = graph;
  rest.start = room;
  std::ranges::transform(graph.roads, rest.roads.begin(), as_it_points);
  walk.arrived = room == graph.exit;
  for (int index = 0; index < std::ssize(rest.roads) && !walk.arrived; ++index) {
    const Road& road = rest.roads[index];
    if (road.from == room) {
      walk.moves.push_back({{road.to}, road.time, index});
    } else if (road.to == room) {
      walk.moves.push_back({{road.from}, road.time, index, Obstacle::kRoadPointsAway});
    }
  }
  walk.rest = std::move(rest);
  return walk;
}

}  // namespace

Walk WalkRoute(const Puzzle& puzzle, std::span<const int> route, std::span<const int> roads) {
  if (const auto* grid = std::get_if<Grid>(&puzzle)) {
    return WithSpace(*grid, [&](const auto& space) { return WalkGrid(*grid, space, route); });
  }
  return WalkGraph(*std::get_if<TrapGraph>(&puzzle), roads);
}

std::vector<TrapRoads> RoadsOfTraps(const TrapGraph& graph) {
  std::vector<TrapRoads> traps;
  std::vector<int> trap_of(graph.rooms, kNotATrap);
  for (const int room : graph.traps) {
    if (trap_of[room] != kNotATrap) continue;
    trap_of[room] = static_cast<int>(traps.size());
    traps.push_back({room});
  }
  for (int index = 0; const Road& road : graph.roads) {
    for (const int room : {road.from, road.to}) {
      if (trap_of[room] != kNotATrap && IsTurned(road.from == room, road.to == room)) {
        traps[trap_of[room]].roads.push_back(index);
      }
    }
    ++index;
  }
  return traps;
}

}  // namespace maze

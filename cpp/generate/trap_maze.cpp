// Plans an escape along a random tree and lays each road the way the walker will need it. Then adds roads that tempt.
#include "generate/trap_maze.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "generate/random.hpp"
#include "generate/spanning_tree.hpp"
#include "puzzle/limits.hpp"
#include "puzzle/validate.hpp"
#include "solve/solve.hpp"

namespace maze {
namespace {

constexpr int kLongestPlannedTime = 9;
constexpr int kLongestTime = 99;
// Beyond the judge's ten, traps stay off the planned escape while there is room, so that the search stays short.
constexpr int kMostPlannedTraps = 10;

class Builder {
 public:
  Builder(int rooms, int traps, Random& random)
      : random_(random), lattice_{3, rooms}, graph_{.rooms = rooms}, is_trap_(rooms), sprung_(rooms), arrival_(rooms) {
    while (lattice_.columns * lattice_.columns < rooms * 3 / 2) ++lattice_.columns;
    PlanEscape();
    PlaceTraps(traps);
  }

  // One road a branch. The one after the first trap points back, so without the traps there is no escape.
  TrapGraph Bare() {
    LayTree(0);
    return Finished();
  }

  // Detours that enter a trap twice, and more roads, which may or may not spoil the plan.
  TrapGraph Tangled() {
    LayTree(50);
    LayTemptations();
    return Finished();
  }

 private:
  void PlanEscape() {
    std::vector<int> depth(graph_.rooms);
    parent_ = SpanningTree(lattice_, random_, [&](int from, int to) {
      depth[to] = depth[from] + 1;
      branches_.push_back(to);
    });
    graph_.exit = static_cast<int>(std::ranges::max_element(depth) - depth.begin());
    on_escape_.resize(graph_.rooms);
    on_escape_[graph_.start] = true;
    for (int room = graph_.exit; room != graph_.start; room = parent_[room]) on_escape_[room] = true;
  }

  void PlaceTraps(int count) {
    std::vector<int> planned;
    std::vector<int> others;
    for (const int room : branches_) {
      if (room != graph_.exit) (on_escape_[room] ? planned : others).push_back(room);
    }
    random_.Shuffle(planned);
    random_.Shuffle(others);
    const int first = std::min({count - count / 4, kMostPlannedTraps, static_cast<int>(planned.size())});
    planned.insert(planned.begin() + first, others.begin(), others.end());
    for (int index = 0; index < count; ++index) is_trap_[planned[index]] = true;
  }

  void Lay(int from, int to, int time, bool backwards) {
    graph_.roads.push_back(backwards ? Road{to, from, time} : Road{from, to, time});
  }

  // Moves the walker, laying a road unless one of the last few already serves.
  void Walk(int from, int to) {
    const bool turned = IsTurned(sprung_[from], sprung_[to]);
    const auto recent = graph_.roads.end() - std::min<int>(static_cast<int>(graph_.roads.size()), 4);
    auto road = std::find_if(recent, graph_.roads.end(), [&](const Road& laid) {
      return laid.from == (turned ? to : from) && laid.to == (turned ? from : to);
    });
    if (road == graph_.roads.end()) {
      Lay(from, to, random_.Between(1, kLongestPlannedTime), turned);
      road = graph_.roads.end() - 1;
    }
    clock_ += road->time;
    if (arrival_[to] == 0 && to != graph_.start) arrival_[to] = clock_;
    if (is_trap_[to]) sprung_[to] = !sprung_[to];
  }

  // Out of a trap and back in: through a side room if it has one, or else the room before it.
  void Detour(int trap) {
    int via = parent_[trap];
    lattice_.ForEachNeighbour(trap, [&](int next) {
      if (parent_[next] == trap && !on_escape_[next]) via = next;
    });
    Walk(trap, via);
    Walk(via, trap);
  }

  void LayTree(int detour_percent) {
    for (const int room : branches_) {
      if (!on_escape_[room]) continue;
      Walk(parent_[room], room);
      if (is_trap_[room] && random_.Chance(detour_percent)) Detour(room);
    }
    for (const int room : branches_) {
      if (arrival_[room] != 0) continue;
      const int time = random_.Between(1, kLongestPlannedTime);
      Lay(parent_[room], room, time, random_.Chance(20));
      arrival_[room] = arrival_[parent_[room]] + time;
    }
  }

  // A road that skips part of the plan takes about as long as that part.
  void LayTemptations() {
    for (int room = 0; room < graph_.rooms; ++room) {
      lattice_.ForEachNeighbour(room, [&](int next) {
        if (next < room || parent_[next] == room || parent_[room] == next || !random_.Chance(70)) return;
        const int skipped = arrival_[next] - arrival_[room];
        const bool backwards = random_.Chance(50);
        const bool may_skip = is_trap_[room] || is_trap_[next] || backwards == (skipped < 0);
        const int slack = random_.Between(-2, kLongestPlannedTime);
        const int time = std::max(1, (may_skip ? std::abs(skipped) : 0) + slack);
        if (time <= kLongestTime) Lay(room, next, time, backwards);
      });
    }
  }

  // Numbers the exit last, and shuffles the roads so that their order gives nothing away.
  TrapGraph Finished() {
    const int last = graph_.rooms - 1;
    const auto renumbered = [&](int room) { return room == graph_.exit ? last : room - (room > graph_.exit ? 1 : 0); };
    for (Road& road : graph_.roads) road = {renumbered(road.from), renumbered(road.to), road.time};
    for (int room = 0; room < graph_.rooms; ++room) {
      if (is_trap_[room]) graph_.traps.push_back(renumbered(room));
    }
    random_.Shuffle(graph_.roads);
    graph_.exit = last;
    return std::move(graph_);
  }

  Random& random_;
  Lattice lattice_;
  TrapGraph graph_;
  std::vector<int> parent_;
  std::vector<int> branches_;  // Every room but the start, parents first.
  std::vector<bool> on_escape_;
  std::vector<bool> is_trap_;
  std::vector<bool> sprung_;
  std::vector<int> arrival_;  // When the plan first reaches each room.
  int clock_ = 0;
};

bool Revisits(const std::vector<int>& route, int rooms) {
  std::vector<int> visits(rooms);
  return std::ranges::any_of(route, [&](int room) { return ++visits[room] > 1; });
}

bool TrapsMatter(TrapGraph graph, Cost cost) {
  graph.traps.clear();
  const Solution plain = Solve(graph);
  return plain.status != Status::kSolved || plain.cost != cost;
}

}  // namespace

Result<TrapGraph> GenerateTrapMaze(int rooms, int traps, std::uint32_t seed) {
  if (auto size = CheckGraphSize(rooms, 0); !size) return std::unexpected(size.error());
  if (rooms < 2) return OutOfRange("rooms", rooms, 2, limits::kRooms);
  if (traps > limits::kTraps) {
    return Fail(ErrorCode::kTooLarge, "too-many-traps", {{"count", traps}, {"limit", limits::kTraps}});
  }
  if (traps < 0 || traps > rooms - 2) return OutOfRange("traps", traps, 0, rooms - 2);

  Random random(seed);
  for (int attempts = std::clamp(100'000 / rooms, 2, 50); attempts > 0; --attempts) {
    TrapGraph graph = Builder(rooms, traps, random).Tangled();
    if (traps == 0) return graph;
    const Solution best = Solve(graph);
    if (best.status == Status::kTooLarge) break;
    if (Revisits(best.route, rooms) && TrapsMatter(graph, best.cost)) return graph;
  }
  return Builder(rooms, traps, random).Bare();
}

}  // namespace maze

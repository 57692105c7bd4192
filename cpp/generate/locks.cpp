#include "generate/locks.hpp"

#include <algorithm>
#include <vector>

#include "generate/spanning_tree.hpp"
#include "solve/solve.hpp"
#include "trace/distances.hpp"

namespace maze {
namespace {

// Never over budget: with no wall to break, a cell has one state.
std::vector<int> Steps(const Grid& grid) { return DistancesFromStart(grid).value_or(std::vector<int>{}); }

// Every way round a door crosses the ring of cells as far from the start as the door is. Walls up those cells of the
// ring that the exit's side touches; the others only lead to dead ends.
void WallUpWaysRound(Grid& grid, const std::vector<int>& steps, int door) {
  const Lattice lattice{grid.width, static_cast<int>(grid.cells.size())};
  std::vector<bool> seen(grid.cells.size());
  for (std::vector<int> pending = grid.exits; !pending.empty();) {
    const int here = pending.back();
    pending.pop_back();
    lattice.ForEachNeighbour(here, [&](int next) {
      if (seen[next] || next == door || grid.cells[next] == cell::kWall) return;
      seen[next] = true;
      if (steps[next] == steps[door]) {
        grid.cells[next] = cell::kWall;
      } else {
        pending.push_back(next);
      }
    });
  }
}

// A free cell nearer the start than `door_steps`, or -1. Best off the route, and then past the previous door.
int HidingPlace(const Grid& grid, const std::vector<int>& route, const std::vector<int>& steps, int previous_steps,
                int door_steps, Random& random) {
  int best = -1;
  int best_merit = -1;
  int ties = 0;
  for (int place = 0; place < std::ssize(steps); ++place) {
    if (steps[place] <= 0 || steps[place] >= door_steps || grid.cells[place] != cell::kOpen) continue;
    const int merit = (route[steps[place]] != place ? 2 : 0) + (steps[place] > previous_steps ? 1 : 0);
    if (merit < best_merit) continue;
    ties = merit == best_merit ? ties + 1 : 1;
    best_merit = merit;
    if (random.Below(ties) == 0) best = place;
  }
  return best;
}

}  // namespace

void AddLocks(Grid& grid, Random& random) {
  grid.rule = GridRule::kFewestSteps;
  const std::vector<int> route = Solve(grid).route;
  const int length = static_cast<int>(route.size());
  if (length < 4) return;
  // Each door may double the states of the search, so a huge grid gets fewer.
  const int most_doors = grid.cells.size() > 1'100'000 ? 2 : cell::kKeyKinds;
  const int doors = std::clamp(std::min(length, grid.width + grid.height) / 12, 1, most_doors);
  const auto steps_to = [&](int door) { return length * (door + 1) / (doors + 1); };

  std::vector<int> steps = Steps(grid);
  for (int door = doors - 1; door >= 0; --door) WallUpWaysRound(grid, steps, route[steps_to(door)]);
  steps = Steps(grid);
  for (int door = 0; door < doors; ++door) {
    const int key = HidingPlace(grid, route, steps, steps_to(door - 1), steps_to(door), random);
    if (key < 0) continue;
    grid.cells[key] = cell::kFirstKey + door;
    grid.cells[route[steps_to(door)]] = cell::kFirstDoor + door;
  }
}

}  // namespace maze

#include "solve/graph/traps.hpp"

#include <cstdint>
#include <vector>

#include "solve/budget.hpp"
#include "solve/graph/contraction.hpp"
#include "solve/graph/refinement.hpp"
#include "solve/graph/sides.hpp"
#include "solve/graph/ways.hpp"

namespace maze {
namespace {

// Contraction leaves an arc between every two sides of traps, which with many traps is more than it removes.
constexpr int kMostTrapsToContract = 64;

Status FindWalk(const Sides& sides, std::vector<Step>& walk) {
  Dijkstra dijkstra(sides);
  dijkstra.Begin(sides.exit, false);
  const Ways& to_exit = dijkstra.Reach(sides.start);
  if (to_exit[sides.start].cost == kNoWay) return Status::kUnreachable;
  Follow(to_exit, sides.start, sides.exit, walk);
  Refinement refinement(sides);
  if (!refinement.Learn(walk)) return Status::kSolved;

  dijkstra.Reach(Dijkstra::kEverywhere);
  const std::int64_t traps = std::ssize(sides.traps);
  const std::int64_t contraction_work = 2 * (2 * traps + 1) * sides.into.Size();
  const bool may_contract = traps <= kMostTrapsToContract && contraction_work < budget::kTrapWork / 2;
  // Refinement mostly ends at once. Where it does not, it has wasted only a part of what contraction costs.
  const std::int64_t first_work = may_contract ? contraction_work / 4 : budget::kTrapWork;
  const Status first = refinement.Run(sides.into.Reversed(), to_exit, first_work, walk);
  if (first != Status::kTooLarge || !may_contract) return first;

  const Contraction contraction(sides);
  const std::int64_t work = budget::kTrapWork - first_work - contraction_work;
  const Status second = refinement.Run(contraction.Legs(), to_exit, work, walk);
  return second == Status::kSolved && !contraction.Expand(walk) ? Status::kTooLarge : second;
}

}  // namespace

Solution SolveWithTraps(const TrapGraph& graph) {
  const Sides sides(graph);
  std::vector<Step> walk;
  Solution solution{FindWalk(sides, walk)};
  if (solution.status != Status::kSolved) return solution;
  solution.route.push_back(graph.start);
  for (const Step& step : walk) {
    solution.cost += graph.roads[step.road].time;
    solution.route.push_back(sides.RoomOf(step.side));
    solution.roads.push_back(step.road);
  }
  return solution;
}

}  // namespace maze

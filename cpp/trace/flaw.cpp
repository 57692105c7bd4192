#include "trace/flaw.hpp"

#include <algorithm>

namespace maze {

// Follows the best route through the trace for as long as the search kept up with it.
std::optional<Flaw> FindFlaw(const Trace& trace, const Solution& best) {
  if (trace.Result().status != Status::kSolved || best.status != Status::kSolved) return std::nullopt;
  const Node& goal = trace.NodeAt(trace.Result().goal);
  if (goal.cost == best.cost) return std::nullopt;

  const Moment end = trace.At(trace.Steps() - 1);
  int node = 0;
  for (int stop = 1; node != trace.Result().goal && trace.HasLeft(node, end); ++stop) {
    const std::vector<Move> moves = trace.MovesFrom(trace.NodeAt(node).state);
    const auto move = std::ranges::find_if(moves, [&](const Move& offered) {
      return offered.to.place == best.route[stop] && (best.roads.empty() || offered.via == best.roads[stop - 1]);
    });
    const Moment tried = trace.At(trace.StepOfPop(node) + 1 + static_cast<int>(move - moves.begin()));
    const Event event = trace.EventAt(tried);
    const Cost cost = trace.NodeAt(node).cost + move->cost;
    node = event.kind == EventKind::kRelaxed ? tried.pushes - 1 : event.rival;
    if (trace.NodeAt(node).cost > cost) return Flaw{tried.step, move->to, trace.NodeAt(node).cost, cost};
    if (stop + 1 == std::ssize(best.route)) break;
  }
  return Flaw{end.step, goal.state, goal.cost, best.cost};
}

}  // namespace maze

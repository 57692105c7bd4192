#include "search/textbook.hpp"

#include "search/grid_spaces.hpp"
#include "search/trap_space.hpp"

namespace maze {

Solution ToSolution(const SearchResult& result, bool with_roads) {
  Solution solution{.status = result.status};
  for (const Node& node : PathTo(result.nodes, result.goal)) {
    solution.cost = node.cost;
    solution.route.push_back(node.state.place);
    if (with_roads && node.parent != kNoNode) solution.roads.push_back(node.via);
  }
  return solution;
}

Solution SolveByTextbook(const Grid& grid) {
  return ToSolution(WithSpace(grid, [](const auto& space) { return Search<HeapQueue>(space); }), false);
}

Solution SolveByTextbook(const TrapGraph& graph) {
  const TrapSpace space(graph);
  if (!space.Fits()) return {.status = Status::kTooLarge};
  return ToSolution(Search<HeapQueue>(space), true);
}

}  // namespace maze

#include "search/textbook.hpp"

#include "search/grid_spaces.hpp"
#include "search/trap_space.hpp"

namespace maze {

Solution SolutionTo(const std::vector<Node>& nodes, int last, bool with_roads) {
  Solution solution{.status = Status::kSolved};
  for (const Node& node : PathTo(nodes, last)) {
    solution.cost = node.cost;
    solution.route.push_back(node.state.place);
    if (with_roads && node.parent != kNoNode) solution.roads.push_back(node.via);
  }
  return solution;
}

Solution ToSolution(const SearchResult& result, bool with_roads) {
  if (result.status != Status::kSolved) return {.status = result.status};
  return SolutionTo(result.nodes, result.goal, with_roads);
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

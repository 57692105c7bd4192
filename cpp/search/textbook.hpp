// The textbook answer to any puzzle: Dijkstra over its state space. The fast solvers are checked against it.
#pragma once

#include "puzzle/puzzle.hpp"
#include "search/search.hpp"

namespace maze {

Solution SolveByTextbook(const Grid& grid);
Solution SolveByTextbook(const TrapGraph& graph);

Solution SolutionTo(const std::vector<Node>& nodes, int last, bool with_roads);
Solution ToSolution(const SearchResult& result, bool with_roads);

}  // namespace maze

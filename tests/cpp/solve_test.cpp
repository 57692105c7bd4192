// The fast solvers against the textbook search, on puzzles larger than the naive solvers could take.
#include "solve/solve.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>

#include "generate/grids.hpp"
#include "generate/random.hpp"
#include "generate/trap_maze.hpp"
#include "search/grid_spaces.hpp"
#include "search/textbook.hpp"
#include "search/trap_space.hpp"
#include "solve/graph/contraction.hpp"
#include "solve/graph/refinement.hpp"
#include "solve/grid/corridors.hpp"
#include "trace/distances.hpp"

namespace maze {
namespace {

// What the route costs in the textbook's state space, or nothing if it breaks a rule.
std::optional<Cost> Rewalk(const StateSpace auto& space, const Solution& solution) {
  State state = space.Start();
  Cost cost = 0;
  if (solution.route.front() != state.place) return std::nullopt;
  for (int step = 1; step < std::ssize(solution.route); ++step) {
    std::optional<Move> taken;
    space.ForEachMove(state, [&](const Move& move) {
      const bool same_road = solution.roads.empty() || move.via == solution.roads[step - 1];
      if (move.obstacle == Obstacle::kNone && move.to.place == solution.route[step] && same_road) taken = move;
    });
    if (!taken || space.IsGoal(state)) return std::nullopt;
    state = taken->to;
    cost += taken->cost;
  }
  return space.IsGoal(state) ? std::optional(cost) : std::nullopt;
}

void ExpectTextbookAnswer(const auto& puzzle, const StateSpace auto& space) {
  const Solution fast = Solve(puzzle);
  const Solution textbook = SolveByTextbook(puzzle);
  ASSERT_EQ(fast.status, textbook.status);
  if (fast.status != Status::kSolved) return;
  EXPECT_EQ(fast.cost, textbook.cost);
  EXPECT_EQ(Rewalk(space, fast), fast.cost);
}

Grid RandomGrid(GridRule rule, Random& random) {
  const GridRecipe recipe{rule, random.Between(1, 42), random.Between(1, 42),
                          static_cast<unsigned>(random.Below(1 << 30))};
  Grid grid = *(random.Chance(30) ? GenerateCarved(recipe) : GenerateNoise(recipe, random.Below(100)));
  const int count = grid.width * grid.height;
  for (int stray = random.Below(12); stray > 0; --stray)
    grid.cells[random.Below(count)] = random.Between(0, cell::Largest(rule));
  if (random.Chance(60)) grid.start = random.Below(count);
  for (int extra = random.Between(-2, 3); extra > 0; --extra) grid.exits.push_back(random.Below(count));
  grid.max_breaks = random.Between(0, std::min(grid.max_breaks + 2, 12));
  return grid;
}

TrapGraph RandomGraph(Random& random) {
  const int rooms = random.Between(2, 30);
  TrapGraph graph{.rooms = rooms, .start = random.Below(rooms), .exit = random.Below(rooms)};
  const int reach = random.Chance(50) ? 2 : rooms;
  const int longest = random.Chance(50) ? 2 : 1'000'000'000;
  for (int count = random.Between(rooms, 3 * rooms); count > 0; --count) {
    const int from = random.Below(rooms);
    const int to = random.Between(std::max(0, from - reach), std::min(rooms - 1, from + reach));
    graph.roads.push_back({from, to, random.Between(0, longest)});
  }
  for (int count = random.Below(9); count > 0; --count) graph.traps.push_back(random.Below(rooms));
  return graph;
}

class EachRule : public testing::TestWithParam<GridRule> {};
INSTANTIATE_TEST_SUITE_P(Solve, EachRule,
                         testing::Values(GridRule::kFewestBreaks, GridRule::kFewestSteps, GridRule::kCheapest,
                                         GridRule::kKeys));

TEST_P(EachRule, AgreesWithTheTextbook) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Grid grid = RandomGrid(GetParam(), random);
    WithSpace(grid, [&](const auto& space) { ExpectTextbookAnswer(grid, space); });
  }
}

TEST_P(EachRule, DistancesAgreeWithTheTextbook) {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    Grid grid = RandomGrid(GetParam(), random);
    grid.exits.clear();
    std::vector<int> least(grid.cells.size(), kUnreached);
    for (const Node& node : WithSpace(grid, [](const auto& space) { return Search<HeapQueue>(space); }).nodes) {
      int& known = least[node.state.place];
      if (known == kUnreached || node.cost < known) known = static_cast<int>(node.cost);
    }
    EXPECT_EQ(DistancesFromStart(grid), least) << seed;
  }
}

TEST(Solve, CorridorsAreFollowedToTheExitWhenNoWallIsInTheWay) {
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Grid grid = *GenerateCarved(
        {GridRule::kFewestBreaks, 2 * random.Below(50) + 1, 2 * random.Below(50) + 1, static_cast<unsigned>(seed)});
    const int count = grid.width * grid.height;
    // An odd cell lies between two junctions, so changing one makes a loop or a block but no open space.
    for (int stray = random.Below(8); stray > 0 && count > 1; --stray) grid.cells[2 * random.Below(count / 2) + 1] ^= 1;
    // Not between four junctions, where standing on the wall would make one.
    grid.start = random.Below(grid.height / 2 + 1) * 2 * grid.width + random.Below(grid.width);
    grid.exits = {random.Below(count)};
    const Solution followed{Status::kSolved, 0, FollowCorridors(grid, grid.exits[0])};
    ASSERT_EQ(followed.route.empty(), SolveByTextbook(grid).cost > 0);
    if (!followed.route.empty()) {
      EXPECT_EQ(Rewalk(GridSpace<FewestBreaksRule>(grid), followed), 0);
    }
  }
}

TEST(Solve, OpenSpacesAreLeftToTheFlood) {
  const Grid grid = *GenerateNoise({GridRule::kFewestBreaks, 20, 20, 1}, 0);
  EXPECT_TRUE(FollowCorridors(grid, grid.exits[0]).empty());
}

TEST(Solve, TextbookZeroOneBfsAgreesWithItsDijkstra) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Grid grid = RandomGrid(GridRule::kFewestBreaks, random);
    const GridSpace<FewestBreaksRule> space(grid);
    EXPECT_EQ(Rewalk(space, ToSolution(Search<ZeroOneQueue>(space), false)), SolveByTextbook(grid).cost) << seed;
  }
}

TEST(Solve, GraphsAgreeWithTheTextbook) {
  for (int seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const TrapGraph graph = seed % 5 == 0 ? *GenerateTrapMaze(random.Between(10, 40), 8, seed) : RandomGraph(random);
    ExpectTextbookAnswer(graph, TrapSpace(graph));
  }
}

// Solve contracts only where refinement struggles, so this asks for it on every graph.
TEST(Solve, ContractionKeepsTheAnswer) {
  for (int seed = 0; seed < 1000; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const TrapGraph graph = RandomGraph(random);
    const Sides sides(graph);
    Dijkstra dijkstra(sides);
    dijkstra.Begin(sides.exit, false);
    const Ways& to_exit = dijkstra.Reach(Dijkstra::kEverywhere);
    if (to_exit[sides.start].cost == kNoWay) continue;

    const Contraction contraction(sides);
    const Solution textbook = SolveByTextbook(graph);
    std::vector<Step> walk;
    ASSERT_EQ(Refinement(sides).Run(contraction.Legs(), to_exit, 1'000'000, walk), textbook.status);
    if (textbook.status != Status::kSolved) continue;
    ASSERT_TRUE(contraction.Expand(walk));
    Solution found{.route = {graph.start}};
    for (const Step& step : walk) {
      found.route.push_back(sides.RoomOf(step.side));
      found.roads.push_back(step.road);
    }
    EXPECT_EQ(Rewalk(TrapSpace(graph), found), textbook.cost);
  }
}

}  // namespace
}  // namespace maze

// Seeded puzzles through every view, under the sanitizers. tests/unit/tracing.test.ts checks the views' contents.
#include "trace/trace.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "generate/random.hpp"
#include "solve/solve.hpp"
#include "trace/flaw.hpp"
#include "trace/views.hpp"
#include "trace/walk.hpp"

namespace maze {
namespace {

constexpr int kPlaces = 12;

Puzzle RandomPuzzle(int seed) {
  Random random(seed);
  if (random.Chance(50)) {
    TrapGraph graph{.rooms = kPlaces, .exit = random.Below(kPlaces)};
    for (int left = 24; left > 0; --left) {
      graph.roads.push_back({random.Below(kPlaces), random.Below(kPlaces), random.Below(5)});
    }
    for (int left = random.Below(5); left > 0; --left) graph.traps.push_back(random.Below(kPlaces));
    return graph;
  }
  Grid grid{.rule = static_cast<GridRule>(random.Below(4)), .width = 4, .height = 3, .exits = {random.Below(kPlaces)}};
  grid.max_breaks = random.Below(3);
  while (grid.cells.size() < kPlaces) {
    grid.cells.push_back(random.Chance(40) ? 0 : random.Between(1, cell::Largest(grid.rule)));
  }
  return grid;
}

void ExpectViewsAgree(const Trace& trace, Moment moment) {
  const int layers = static_cast<int>(trace.Layers(moment).size());
  const std::vector<int> table = TableAt(trace, moment, {.width = kPlaces, .height = layers});
  const std::vector<int> queue = QueueEndsAt(trace, moment, 2, moment.pushes);
  EXPECT_EQ(std::ranges::count_if(table, [&](int node) { return MarkOf(trace, moment, node) == Mark::kQueued; }),
            std::ranges::count_if(queue, [&](int node) { return !trace.IsStale(node, moment); }));
  const Picture picture = PictureAt(trace, moment, std::nullopt, {.width = 1, .height = 1});
  EXPECT_EQ(picture.cheapest[0], NodeAtPlace(trace, moment, std::nullopt, 0));
}

TEST(Trace, EndsOnTheLeastCostOrOwnsUpToAFlaw) {
  for (int seed = 0; seed < 200; ++seed) {
    const Puzzle puzzle = RandomPuzzle(seed);
    const Solution best = Solve(puzzle);
    for (const Algorithm algorithm : AlgorithmsFor(puzzle)) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", " << NameOf(algorithm));
      const std::optional<Trace> trace = Trace::Of(puzzle, algorithm);
      if (!trace) FAIL() << "too long to step through";
      ASSERT_EQ(trace->Result().status, best.status);
      const bool wrong = best.status == Status::kSolved && trace->NodeAt(trace->Result().goal).cost != best.cost;
      EXPECT_TRUE(!wrong || algorithm == Algorithm::kBfs);
      EXPECT_EQ(FindFlaw(*trace, best).has_value(), wrong);
      for (int step = 0; step < trace->Steps(); step += 5) ExpectViewsAgree(*trace, trace->At(step));
    }
  }
}

TEST(Walk, LeavesTheRestOfTheBestRoute) {
  for (int seed = 0; seed < 200; ++seed) {
    const Puzzle puzzle = RandomPuzzle(seed);
    const Solution best = Solve(puzzle);
    for (std::size_t moves = 0; moves < best.route.size(); ++moves) {
      const Walk walk = WalkRoute(puzzle, std::span(best.route).first(moves + 1),
                                  std::span(best.roads).first(std::min(moves, best.roads.size())));
      EXPECT_EQ(walk.costs.back() + Solve(walk.rest).cost, best.cost) << "seed " << seed;
      EXPECT_EQ(walk.arrived, moves + 1 == best.route.size()) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace maze

#include "generate/cases.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "generate/cases_trap_shapes.hpp"
#include "solve/solve.hpp"

namespace maze {
namespace {

TEST(Cases, SamplesHaveTheJudgesAnswers) {
  EXPECT_EQ(Solve(TrapMazeCases().samples[0]).cost, 5);
  EXPECT_EQ(Solve(TrapMazeCases().samples[1]).cost, 4);
  EXPECT_EQ(Solve(BlackRoomCases().samples[0]).cost, 2);
}

TEST(Cases, OnlyTheFoundingProblemsHaveThem) {
  EXPECT_EQ(FindCaseSource("boj-2665"), &BlackRoomCases());
  EXPECT_EQ(FindCaseSource("boj-1261"), nullptr);
}

TEST(Cases, KnownOnesAreTinyAndKeepThePromises) {
  for (const CaseSource* source : {&TrapMazeCases(), &BlackRoomCases()}) {
    for (const Stage stage : {Stage::kSamples, Stage::kTricky}) {
      for (int index = 0; index < CaseCount(*source, stage); ++index) {
        const Puzzle puzzle = MakeCase(*source, stage, index, 0);
        EXPECT_TRUE(source->keeps_promises(puzzle) && source->is_tiny(puzzle)) << source->problem << index;
      }
    }
  }
}

TEST(Cases, FollowTheSeed) {
  const CaseSource& source = TrapMazeCases();
  EXPECT_EQ(MakeCase(source, Stage::kMedium, 7, 1), MakeCase(source, Stage::kMedium, 7, 1));
  EXPECT_NE(MakeCase(source, Stage::kMedium, 7, 1), MakeCase(source, Stage::kMedium, 7, 2));
}

TEST(Cases, EachBrokenPromiseIsNoticed) {
  const auto keeps_after = [](auto&& change) {
    auto graph = std::get<TrapGraph>(TrapMazeCases().samples[1]);
    change(graph);
    return TrapMazeCases().keeps_promises(graph);
  };
  EXPECT_TRUE(keeps_after([](TrapGraph& graph) { graph.roads[0].time = 3000; }));
  EXPECT_FALSE(keeps_after([](TrapGraph& graph) { graph.roads[0].time = 3001; }));
  EXPECT_FALSE(keeps_after([](TrapGraph& graph) { graph.roads[0].time = 0; }));
  EXPECT_FALSE(keeps_after([](TrapGraph& graph) { graph.roads.push_back({1, 1, 1}); }));
  EXPECT_FALSE(keeps_after([](TrapGraph& graph) { graph.roads.pop_back(); }));
  EXPECT_FALSE(keeps_after([](TrapGraph& graph) { graph.traps.push_back(graph.start); }));
  EXPECT_FALSE(keeps_after([](TrapGraph& graph) { graph.traps.push_back(graph.exit); }));
  EXPECT_FALSE(keeps_after([](TrapGraph& graph) { graph.traps.push_back(graph.traps[0]); }));
  EXPECT_FALSE(keeps_after([](TrapGraph& graph) { graph.exit = graph.start; }));
  EXPECT_FALSE(keeps_after([](TrapGraph& graph) { graph.rooms = 1001; }));

  auto grid = std::get<Grid>(BlackRoomCases().samples[0]);
  grid.cells.back() = cell::kWall;
  EXPECT_FALSE(BlackRoomCases().keeps_promises(grid));
}

TEST(Cases, TrapsMatterInTinyOnes) {
  constexpr int kTried = 300;
  int changed_by_traps = 0;
  int with_third_visit = 0;
  for (int index = 0; index < kTried; ++index) {
    auto graph = std::get<TrapGraph>(MakeCase(TrapMazeCases(), Stage::kTiny, index, 0));
    const Solution best = Solve(graph);
    std::map<int, int> visits;
    with_third_visit += std::ranges::any_of(best.route, [&](int room) { return ++visits[room] == 3; }) ? 1 : 0;
    graph.traps.clear();
    const Solution plain = Solve(graph);
    changed_by_traps += plain.status != best.status || plain.cost != best.cost ? 1 : 0;
  }
  EXPECT_GT(changed_by_traps, kTried / 2);
  EXPECT_GT(with_third_visit, kTried / 20);
}

TEST(Cases, AShuttleCrossesItsCorridorOnceATrap) {
  // Each of the 3 traps takes 5 moves, and 23 along the corridor of 24 rooms.
  EXPECT_EQ(Solve(trap_shapes::Shuttle(31, 3)).cost, 3 * (5 + 23) * trap_shapes::kLongestTime);
}

TEST(Cases, ATourEntersEveryTrapTwice) {
  Random random(1);
  const TrapGraph tour = trap_shapes::Tour({.rooms = 14, .traps = 5, .longest = 9}, random);
  const Solution best = Solve(tour);
  for (const int trap : tour.traps) EXPECT_EQ(std::ranges::count(best.route, trap), 2);
}

}  // namespace
}  // namespace maze

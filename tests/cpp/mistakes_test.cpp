#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "mistakes/diagnose.hpp"
#include "mistakes/parting.hpp"
#include "mistakes/shrink.hpp"
#include "solve/solve.hpp"
#include "trace/trace.hpp"

namespace maze {
namespace {

const Variant& VariantOf(const CaseSource& source, std::string_view id, int index = 0) {
  return std::ranges::find(MistakesOf(source.problem), id, &Mistake::id)->variants[index];
}

Observation Observe(const WrongSearch& run, const Puzzle& puzzle) {
  Observation seen{.puzzle = puzzle, .right = Solve(puzzle).cost};
  if (run.result.status == Status::kSolved) {
    seen.theirs = run.result.nodes[run.result.goal].cost;
  } else {
    seen.ending = run.result.status == Status::kTooLarge ? Ending::kTimeout : Ending::kNoNumber;
  }
  return seen;
}

Observation Observe(const Variant& variant, const Puzzle& puzzle) {
  return Observe(RunVariant(variant, puzzle).front(), puzzle);
}

bool IsWrong(const Variant& variant, const Puzzle& puzzle) {
  const Observation seen = Observe(variant, puzzle);
  return !seen.Gave(seen.right);
}

Puzzle Shrink(const CaseSource& source, Puzzle puzzle, auto&& fails) {
  for (ShrinkStep step = NextSmaller(source, puzzle, {}); !step.minimal;) {
    const bool kept = step.candidate && fails(*step.candidate);
    if (kept) puzzle = *step.candidate;
    step = NextSmaller(source, puzzle, kept ? step.if_kept : step.otherwise);
  }
  return puzzle;
}

TEST(Mistakes, TheSubtleOnesPassTheSamples) {
  std::set<std::string_view> passing;
  for (const CaseSource* source : {&TrapMazeCases(), &BlackRoomCases()}) {
    for (const Mistake& mistake : MistakesOf(source->problem)) {
      const auto is_wrong = [&](const Puzzle& sample) { return IsWrong(mistake.variants[0], sample); };
      if (std::ranges::none_of(source->samples, is_wrong)) passing.insert(mistake.id);
    }
  }
  EXPECT_EQ(passing, (std::set<std::string_view>{"visited-per-own-flag", "only-traps-revisited", "current-room-alone",
                                                 "shared-graph", "parallel-roads", "traps-twice", "no-visited",
                                                 "right-and-down", "one-cell"}));
}

TEST(Mistakes, GiveTheAnswersSeenOnTheGridsSample) {
  const CaseSource& source = BlackRoomCases();
  EXPECT_EQ(Observe(VariantOf(source, "plain-bfs", 0), source.samples[0]).theirs, 7);
  EXPECT_EQ(Observe(VariantOf(source, "plain-bfs", 1), source.samples[0]).theirs, 5);
  EXPECT_EQ(Observe(VariantOf(source, "swapped-colours"), source.samples[0]).theirs, 4);
}

TEST(Diagnose, TellsEveryVariantApartOnAFewCases) {
  for (const CaseSource* source : {&TrapMazeCases(), &BlackRoomCases()}) {
    const std::vector<Puzzle> telling = TellingApart(*source);
    EXPECT_LE(telling.size(), 6);
    for (const Mistake& mistake : MistakesOf(source->problem)) {
      for (const Variant& variant : mistake.variants) {
        std::vector<std::vector<Observation>> by_tie_order(RunVariant(variant, telling[0]).size());
        for (const Puzzle& puzzle : telling) {
          const std::vector<WrongSearch> runs = RunVariant(variant, puzzle);
          for (std::size_t order = 0; order < runs.size(); ++order) {
            by_tie_order[order].push_back(Observe(runs[order], puzzle));
          }
        }
        for (const std::vector<Observation>& observations : by_tie_order) {
          const auto diagnosis = Diagnose(MistakesOf(source->problem), observations);
          EXPECT_EQ(diagnosis ? diagnosis->mistake->id : "none", mistake.id);
        }
      }
    }
  }
}

TEST(Diagnose, NamesNothingForRightAnswersOrForAnErrorOfItsOwn) {
  for (const Cost error : {0, 1}) {
    std::vector<Observation> observations;
    for (const Puzzle& puzzle : TrapMazeCases().tricky) {
      observations.push_back({.puzzle = puzzle, .right = Solve(puzzle).cost, .theirs = Solve(puzzle).cost + error});
    }
    EXPECT_FALSE(Diagnose(TrapMazeMistakes(), observations));
  }
}

TEST(Parting, AMissIsTheMoveThatTheTraceTakesAtThatStep) {
  const Puzzle& sample = TrapMazeCases().samples[1];
  const Variant& variant = VariantOf(TrapMazeCases(), "visited-per-room");
  const Parting parting = FindParting(variant, Observe(variant, sample)).value_or(Parting{PartingKind::kForbidden});
  EXPECT_EQ(parting.kind, PartingKind::kMissed);
  EXPECT_EQ(parting.walked.route, (std::vector{0, 1, 2}));
  EXPECT_EQ(parting.move.to.place, 1);
  EXPECT_EQ(parting.sprung, (std::vector{1, 2}));
  EXPECT_EQ(parting.turned, (std::vector<std::uint8_t>{1, 0, 1}));

  const auto trace = Trace::Of(sample, Algorithm::kDijkstra);
  const Event event = trace ? trace->EventAt(trace->At(parting.step.value_or(0))) : Event{};
  EXPECT_EQ(event.kind, EventKind::kRelaxed);
  EXPECT_EQ(event.move.value_or(Move{}).to, parting.move.to);
}

TEST(Parting, ACheatIsTheFirstMoveAgainstTheRules) {
  const Puzzle graph = TrapGraph{.rooms = 3, .exit = 2, .roads = {{0, 1, 1}, {2, 0, 1}, {2, 1, 3}}, .traps = {1}};
  const Variant& turns_all = VariantOf(TrapMazeCases(), "all-roads-turn");
  const Parting cheat = FindParting(turns_all, Observe(turns_all, graph)).value_or(Parting{});
  EXPECT_EQ(cheat.kind, PartingKind::kForbidden);
  EXPECT_EQ(cheat.move.via, 1);

  const Puzzle grid = Grid{.width = 2, .height = 2, .cells = {0, 0, 0, 0}, .exits = {3}};
  const Variant& swapped = VariantOf(BlackRoomCases(), "swapped-colours");
  const Parting price = FindParting(swapped, Observe(swapped, grid)).value_or(Parting{});
  EXPECT_EQ(price.kind, PartingKind::kMispriced);
  EXPECT_EQ(std::pair(price.counted, price.move.cost), std::pair(1, 0));
}

TEST(Shrink, EndsAtTheLeastCaseWhenEverythingFails) {
  for (const CaseSource* source : {&TrapMazeCases(), &BlackRoomCases()}) {
    const Puzzle least = Shrink(*source, MakeCase(*source, Stage::kLarge, 10, 0), [&](const Puzzle& candidate) {
      EXPECT_TRUE(source->keeps_promises(candidate));
      return true;
    });
    EXPECT_EQ(least, source->tricky.front());
  }
}

TEST(Shrink, TakesMediumFailuresDownToAFewRooms) {
  const CaseSource& source = TrapMazeCases();
  for (const char* id : {"visited-per-room", "current-room-alone", "all-roads-turn", "parallel-roads"}) {
    const auto fails = [&](const Puzzle& puzzle) { return IsWrong(VariantOf(source, id), puzzle); };
    int index = 0;
    while (!fails(MakeCase(source, Stage::kMedium, index, 0))) ++index;
    EXPECT_LE(std::get<TrapGraph>(Shrink(source, MakeCase(source, Stage::kMedium, index, 0), fails)).rooms, 5) << id;
  }
}

TEST(Shrink, TakesASerpentineDownToTheSmallestDetour) {
  const CaseSource& source = BlackRoomCases();
  const auto fails = [&](const Puzzle& puzzle) { return IsWrong(VariantOf(source, "right-and-down"), puzzle); };
  EXPECT_EQ(std::get<Grid>(Shrink(source, MakeCase(source, Stage::kLarge, 4, 0), fails)).width, 5);
}

}  // namespace
}  // namespace maze

#include <algorithm>
#include <array>
#include <ranges>
#include <string>

#include "bindings/lab/trace_convert.hpp"
#include "generate/cases.hpp"
#include "mistakes/parting.hpp"
#include "mistakes/shrink.hpp"
#include "solve/solve.hpp"

namespace maze::js {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(CaseValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(CasesValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(CursorValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(ShrinkValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(ObservationsValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(DiagnosisValue);

constexpr std::array kPartingNames{"missed", "forbidden", "mispriced"};

// The facade's types admit only the problems that have cases.
const CaseSource& SourceOf(const std::string& problem) { return *FindCaseSource(problem); }

val FromCase(const CaseSource& source, const Puzzle& puzzle) {
  val value = val::object();
  value.set("puzzle", FromPuzzle(puzzle));
  value.set("tiny", source.is_tiny(puzzle));
  const std::vector<std::int64_t> bulk = Bulk(puzzle);
  value.set("bulk", ArrayOf(bulk | std::views::take(4), [](std::int64_t part) { return static_cast<double>(part); }));
  return value;
}

int CountCases(const std::string& problem, int stage) {
  return CaseCount(SourceOf(problem), static_cast<Stage>(stage));
}

CaseValue CaseAt(const std::string& problem, int stage, int index, int seed) {
  const CaseSource& source = SourceOf(problem);
  return CaseValue(FromCase(source, MakeCase(source, static_cast<Stage>(stage), index, seed)));
}

CasesValue TellingCases(const std::string& problem) {
  const CaseSource& source = SourceOf(problem);
  return CasesValue(ArrayOf(TellingApart(source), [&](const Puzzle& puzzle) { return FromCase(source, puzzle); }));
}

val FromCursor(ShrinkCursor cursor) {
  val value = val::object();
  value.set("edit", cursor.edit);
  value.set("tried", cursor.tried);
  return value;
}

ShrinkValue SmallerCase(const std::string& problem, const PuzzleValue& puzzle_value, const CursorValue& cursor) {
  return WithPuzzle<ShrinkValue>(puzzle_value, [&](const Puzzle& puzzle) {
    const CaseSource& source = SourceOf(problem);
    const ShrinkStep step = NextSmaller(source, puzzle, {cursor["edit"].as<int>(), cursor["tried"].as<int>()});
    val value = val::object();
    if (step.candidate) value.set("candidate", FromCase(source, *step.candidate));
    value.set("ifKept", FromCursor(step.if_kept));
    value.set("otherwise", FromCursor(step.otherwise));
    value.set("minimal", step.minimal);
    return value;
  });
}

Result<Observation> ToObservation(const val& value) {
  return ToPuzzle(PuzzleValue(value["puzzle"])).transform([&](const Puzzle& puzzle) {
    Observation seen{.puzzle = puzzle, .right = Solve(puzzle).cost, .ending = Ending::kNoNumber};
    const val theirs = value["theirs"];
    if (theirs.strictlyEquals(val("timeout"))) seen.ending = Ending::kTimeout;
    if (theirs.isNumber()) {
      seen.ending = Ending::kNumber;
      seen.theirs = static_cast<Cost>(theirs.as<double>());
    }
    return seen;
  });
}

val FromParting(const Parting& parting, const Puzzle& puzzle) {
  val value = val::object();
  value.set("kind", val(kPartingNames[static_cast<int>(parting.kind)]));
  value.set("best", FromSolution(parting.best, puzzle));
  value.set("walked", FromSolution(parting.walked, puzzle));
  value.set("move", FromMove(parting.move, puzzle));
  value.set("counted", parting.counted);
  value.set("sprung", ArrayOf(parting.sprung, [&](int room) { return room + FirstPlace(puzzle); }));
  value.set("turned", CopyOut(parting.turned));
  if (parting.step) value.set("step", *parting.step);
  return value;
}

DiagnosisValue DiagnoseOutputs(const std::string& problem, const ObservationsValue& values) {
  std::vector<Observation> observations;
  for (const val& value : emscripten::vecFromJSArray<val>(values)) {
    Result<Observation> seen = ToObservation(value);
    if (!seen) return DiagnosisValue(FromError(seen.error()));
    observations.push_back(*std::move(seen));
  }
  const std::optional<Diagnosis> diagnosis = Diagnose(MistakesOf(problem), observations);
  if (!diagnosis) return DiagnosisValue(val::undefined());
  val value = val::object();
  value.set("mistake", FromId(diagnosis->mistake->id));
  if (const auto parting = FindParting(*diagnosis->variant, observations.front())) {
    value.set("parting", FromParting(*parting, observations.front().puzzle));
  }
  return DiagnosisValue(value);
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  emscripten::register_type<CaseValue>(MAZE_TYPE("checking", "BareCase"));
  emscripten::register_type<CasesValue>(MAZE_TYPE("checking", "BareCase") "[]");
  emscripten::register_type<CursorValue>(MAZE_TYPE("checking", "ShrinkCursor"));
  emscripten::register_type<ShrinkValue>(MAZE_TYPE_OR_FAILURE("checking", "BareShrinkStep"));
  emscripten::register_type<ObservationsValue>(MAZE_TYPE("checking", "Observation") "[]");
  emscripten::register_type<DiagnosisValue>(MAZE_TYPE_OR_FAILURE("checking", "Diagnosis") " | undefined");
  emscripten::function("countCases", &CountCases);
  emscripten::function("caseAt", &CaseAt);
  emscripten::function("tellingCases", &TellingCases);
  emscripten::function("smallerCase", &SmallerCase);
  emscripten::function("diagnose", &DiagnoseOutputs);
}

}  // namespace maze::js

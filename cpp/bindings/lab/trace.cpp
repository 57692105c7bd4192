// Traces stay in the module, under numbers that the caller chooses. Any may be dropped, to be recorded again.
#include <algorithm>
#include <array>
#include <list>
#include <string>

#include "bindings/lab/trace_convert.hpp"
#include "bindings/lab/trace_view.hpp"
#include "search/trap_space.hpp"
#include "solve/solve.hpp"
#include "trace/flaw.hpp"
#include "trace/views.hpp"

namespace maze::js {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(AlgorithmValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(SummaryValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(QueryValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(ViewValue);

// Beside the newest trace, enough small ones for a page full of embeds.
constexpr std::size_t kKeptTraces = 32;
constexpr std::size_t kSmallTrace = 50'000;

std::list<std::pair<int, Trace>> traces;

std::size_t SizeOf(const Trace& trace) {
  if (const auto* grid = std::get_if<Grid>(&trace.GetPuzzle())) return trace.Steps() + grid->cells.size();
  const auto& graph = *std::get_if<TrapGraph>(&trace.GetPuzzle());
  return trace.Steps() + graph.rooms + graph.roads.size();
}

void MakeRoom(int id) {
  traces.remove_if([&](const auto& kept) { return kept.first == id || SizeOf(kept.second) > kSmallTrace; });
  if (traces.size() == kKeptTraces) traces.pop_front();
}

val FromAlgorithm(Algorithm algorithm) { return val(NameOf(algorithm)); }

Algorithm Choose(const Puzzle& puzzle, const std::vector<Algorithm>& algorithms, const val& wanted) {
  const auto found =
      std::ranges::find_if(algorithms, [&](Algorithm each) { return FromAlgorithm(each).strictlyEquals(wanted); });
  return found != algorithms.end() ? *found : TextbookAlgorithm(puzzle);
}

val FromLimits() {
  val value = val::object();
  value.set("steps", trace_limits::kSteps);
  value.set("pushes", trace_limits::kPushes);
  value.set("cells", trace_limits::kCells);
  value.set("traps", TrapSpace::kMostTraps);
  return value;
}

val FromFlaw(const Flaw& flaw, const Puzzle& puzzle) {
  val value = FromState(flaw.state, puzzle);
  value.set("step", flaw.step);
  value.set("kept", static_cast<double>(flaw.kept));
  value.set("best", static_cast<double>(flaw.best));
  return value;
}

void Summarise(const Trace& trace, val& summary) {
  const Puzzle& puzzle = trace.GetPuzzle();
  const SearchResult& result = trace.Result();
  summary.set("steps", trace.Steps());
  summary.set("settled", trace.TotalEffort().settled);
  summary.set("pushes", trace.TotalEffort().pushes);
  summary.set("largestQueue", trace.TotalEffort().largest_queue);
  summary.set("layers", trace.Layers(trace.At(trace.Steps())).size());
  if (result.status == Status::kSolved) summary.set("cost", static_cast<double>(trace.NodeAt(result.goal).cost));
  summary.set("traps", ArrayOf(trace.Traps(), [&](int room) { return val(room + FirstPlace(puzzle)); }));
  summary.set("hasStateGraph", HasStateGraph(trace));
  summary.set("roadCases",
              ArrayOf(std::array{0, 1, 2, 3}, [](int ends) { return FromRoadCase(ends % 2 == 1, ends / 2 == 1); }));
}

SummaryValue OpenTrace(int id, const PuzzleValue& value, const AlgorithmValue& wanted) {
  MakeRoom(id);
  return WithPuzzle<SummaryValue>(value, [&](const Puzzle& puzzle) {
    const std::vector<Algorithm> algorithms = AlgorithmsFor(puzzle);
    const Algorithm algorithm = Choose(puzzle, algorithms, wanted);
    std::optional<Trace> trace = Trace::Of(puzzle, algorithm);

    val summary = val::object();
    summary.set("status", val(trace ? "traced" : "too-long"));
    summary.set("algorithm", FromAlgorithm(algorithm));
    summary.set("algorithms", ArrayOf(algorithms, FromAlgorithm));
    summary.set("textbook", FromAlgorithm(TextbookAlgorithm(puzzle)));
    if (!trace) {
      summary.set("limits", FromLimits());
      return summary;
    }
    Summarise(*trace, summary);
    const auto flaw = algorithm == Algorithm::kBfs ? FindFlaw(*trace, Solve(puzzle)) : std::nullopt;
    if (flaw) summary.set("flaw", FromFlaw(*flaw, puzzle));
    traces.emplace_back(id, std::move(*trace));
    return summary;
  });
}

ViewValue ViewTrace(int id, const QueryValue& query) {
  const auto kept = std::ranges::find(traces, id, &std::pair<int, Trace>::first);
  return ViewValue(kept == traces.end() ? val::undefined() : ViewStep(kept->second, query));
}

}  // namespace

EMSCRIPTEN_BINDINGS(trace) {
  emscripten::register_type<AlgorithmValue>(MAZE_TYPE("algorithms", "Algorithm") " | undefined");
  emscripten::register_type<SummaryValue>(MAZE_TYPE_OR_FAILURE("trace-types", "TraceOutcome"));
  emscripten::register_type<QueryValue>(MAZE_TYPE("trace-types", "StepQuery"));
  emscripten::register_type<ViewValue>(MAZE_TYPE("trace-types", "StepView") " | undefined");
  emscripten::function("openTrace", &OpenTrace);
  emscripten::function("viewTrace", &ViewTrace);
}

}  // namespace maze::js

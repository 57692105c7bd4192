#include "trace/recording.hpp"

#include "trace/estimates.hpp"

namespace maze {
namespace {

using enum EventKind;

struct Recorder {
  Recording& recording;

  void Log(EventKind kind, int node = kNoNode) { recording.log.push_back({kind, node}); }

  void Popped(int node) { Log(kPop, node); }
  void SkippedStale(int node, int /*better*/) { Log(kStale, node); }
  void Blocked(int /*from*/, const Move& /*move*/) { Log(kBlocked); }
  void Relaxed(int /*from*/, const Move& /*move*/, int /*node*/, int replaced) { Log(kRelaxed, replaced); }
  void NotBetter(int /*from*/, const Move& /*move*/, int best) { Log(kNotBetter, best); }
  void ReachedGoal(int node) { Log(kGoal, node); }
  void LeftWaiting(auto& queue) {
    while (!queue.Empty()) recording.left_waiting.push_back(queue.Pop().node);
  }
  bool OverBudget(std::size_t nodes) const {
    return nodes > trace_limits::kPushes || recording.log.size() > trace_limits::kSteps;
  }
};

SearchResult Run(const auto& space, Algorithm algorithm, Recorder recorder) {
  switch (algorithm) {
    case Algorithm::kZeroOneBfs:
      return Search<ZeroOneQueue>(space, recorder);
    case Algorithm::kBfs:
      return Search<FifoQueue>(space, recorder);
    case Algorithm::kAStar:
      return Search<AStarQueue>(space, recorder,
                                [&](State state) { return recorder.recording.estimates[state.place]; });
    case Algorithm::kDijkstra:
      break;
  }
  return Search<HeapQueue>(space, recorder);
}

template <class Space>
std::optional<Recording> RecordIn(const auto& puzzle, Space space, Algorithm algorithm) {
  Recording recording{.space = std::move(space)};
  if (algorithm == Algorithm::kAStar) recording.estimates = Estimates(puzzle);
  Recorder recorder{recording};
  recorder.Log(kStart, 0);
  recording.result = Run(*std::get_if<Space>(&recording.space), algorithm, recorder);
  if (recording.result.status == Status::kTooLarge) return std::nullopt;
  if (recording.result.status == Status::kUnreachable) recorder.Log(kExhausted);
  return recording;
}

}  // namespace

std::optional<Recording> Record(const Puzzle& puzzle, Algorithm algorithm) {
  if (const auto* grid = std::get_if<Grid>(&puzzle)) {
    if (grid->cells.size() > trace_limits::kCells) return std::nullopt;
    return WithSpace(*grid, [&](auto space) { return RecordIn(*grid, std::move(space), algorithm); });
  }
  const auto& graph = *std::get_if<TrapGraph>(&puzzle);
  TrapSpace space(graph);
  return space.Fits() ? RecordIn(graph, std::move(space), algorithm) : std::nullopt;
}

}  // namespace maze

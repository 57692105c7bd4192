#include "mistakes/mistake.hpp"

#include <cstddef>

#include "generate/cases.hpp"

namespace maze {
namespace {

// Several times what the right search needs on any tiny case.
constexpr std::size_t kNodeBudget = 2000;

struct Recorder : SilentObserver {
  std::vector<int> expanded;

  void Popped(int node) { expanded.push_back(node); }
  bool OverBudget(std::size_t nodes) const { return nodes > kNodeBudget; }
};

struct DearerOrNewer {
  bool operator()(const QueueEntry& a, const QueueEntry& b) const {
    return a.priority != b.priority ? a.priority > b.priority : a.node > b.node;
  }
};

struct MarkingHeap : HeapQueue {
  static constexpr bool kFirstVisitIsFinal = true;
};

template <class... Queues>
std::vector<WrongSearch> RunWith(const Variant& variant, const Puzzle& puzzle) {
  const auto run = [&]<class Queue> {
    Recorder recorder;
    SearchResult result = Search<Queue>(variant.space(puzzle), recorder);
    return WrongSearch{std::move(result), std::move(recorder.expanded)};
  };
  return {run.template operator()<Queues>()...};
}

}  // namespace

std::span<const Mistake> MistakesOf(std::string_view problem) {
  if (problem == TrapMazeCases().problem) return TrapMazeMistakes();
  if (problem == BlackRoomCases().problem) return BlackRoomMistakes();
  return {};
}

std::vector<WrongSearch> RunVariant(const Variant& variant, const Puzzle& puzzle) {
  if (variant.order == Order::kPlainBfs) return RunWith<FifoQueue>(variant, puzzle);
  if (variant.order == Order::kMarkedOnPush) return RunWith<MarkingHeap>(variant, puzzle);
  return RunWith<HeapQueue, Heap<DearerOrOlder>, Heap<DearerOrNewer>>(variant, puzzle);
}

}  // namespace maze

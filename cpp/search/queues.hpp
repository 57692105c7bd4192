// The queue is what tells Dijkstra, A*, 0-1 BFS and plain BFS apart.
// Links carry step numbers, so the order of ties is frozen: see docs/steps.md.
#pragma once

#include <cstdint>
#include <deque>
#include <queue>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "search/state_space.hpp"

namespace maze {

// Repeats its node's state and cost, since fetching an old node would miss the cache on every pop.
struct QueueEntry {
  Cost priority;  // The cost, plus A*'s estimate.
  State state;
  int node;
  int move_cost;
};

template <class LeavesLater>
class Heap {
 public:
  static constexpr bool kFirstVisitIsFinal = false;

  bool Empty() const { return heap_.empty(); }
  void Push(const QueueEntry& entry) { heap_.push(entry); }
  // Not inlined, for the same reason as `expand` in Search.
  [[gnu::noinline]] QueueEntry Pop() {
    const QueueEntry entry = heap_.top();
    heap_.pop();
    return entry;
  }

 private:
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, LeavesLater> heap_;
};

struct LargerTuple {
  bool operator()(const QueueEntry& a, const QueueEntry& b) const {
    const auto rank = [](State state) { return static_cast<std::uint64_t>(state.place) << 32 | state.memory; };
    // Compares (priority, place, memory) without a branch, which a heap could never predict.
    return a.priority + (rank(a.state) > rank(b.state) ? 1 : 0) > b.priority;
  }
};

struct DearerOrOlder {
  bool operator()(const QueueEntry& a, const QueueEntry& b) const {
    return a.priority != b.priority ? a.priority > b.priority : a.node < b.node;
  }
};

// Dijkstra: entries leave as they would from a learner's heap of (cost, place, memory) tuples.
using HeapQueue = Heap<LargerTuple>;

// A*: of two equally promising entries the newer leaves first, so the search follows one route instead of them all.
using AStarQueue = Heap<DearerOrOlder>;

// 0-1 BFS: a free move goes to the front and a paid one to the back. Right only where moves cost 0 or 1.
class ZeroOneQueue {
 public:
  static constexpr bool kFirstVisitIsFinal = false;

  bool Empty() const { return entries_.empty(); }
  void Push(const QueueEntry& entry) { entry.move_cost == 0 ? entries_.push_front(entry) : entries_.push_back(entry); }
  QueueEntry Pop() {
    const QueueEntry entry = entries_.front();
    entries_.pop_front();
    return entry;
  }

 private:
  std::deque<QueueEntry> entries_;
};

// Plain BFS with a visited array. Right only where every move costs the same.
class FifoQueue : public ZeroOneQueue {
 public:
  static constexpr bool kFirstVisitIsFinal = true;

  void Push(const QueueEntry& entry) { ZeroOneQueue::Push({entry.priority, entry.state, entry.node, 1}); }
};

}  // namespace maze

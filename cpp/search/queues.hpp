// The queue is what tells Dijkstra, A*, 0-1 BFS and plain BFS apart. Each hands back indexes of the search's nodes.
// Links carry step numbers, so the order of ties is frozen: see docs/steps.md.
#pragma once

#include <cstdint>
#include <deque>
#include <queue>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "search/state_space.hpp"

namespace maze {

struct QueueEntry {
  Cost priority;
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
  int Pop() {
    const int node = heap_.top().node;
    heap_.pop();
    return node;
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

  bool Empty() const { return nodes_.empty(); }
  void Push(const QueueEntry& entry) {
    entry.move_cost == 0 ? nodes_.push_front(entry.node) : nodes_.push_back(entry.node);
  }
  int Pop() {
    const int node = nodes_.front();
    nodes_.pop_front();
    return node;
  }

 private:
  std::deque<int> nodes_;
};

// Plain BFS with a visited array. Right only where every move costs the same.
class FifoQueue : public ZeroOneQueue {
 public:
  static constexpr bool kFirstVisitIsFinal = true;

  void Push(const QueueEntry& entry) { ZeroOneQueue::Push({.node = entry.node, .move_cost = 1}); }
};

}  // namespace maze

// The queue is what tells Dijkstra, 0-1 BFS and plain BFS apart. Each holds indexes of the search's nodes.
#pragma once

#include <deque>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace maze {

// Dijkstra and A*: the least priority leaves first, and the older of two equal ones.
class HeapQueue {
 public:
  static constexpr bool kFirstVisitIsFinal = false;

  bool Empty() const { return heap_.empty(); }
  void Push(int node, Cost priority, int /*move_cost*/) { heap_.emplace(priority, node); }
  int Pop() {
    const int node = heap_.top().second;
    heap_.pop();
    return node;
  }

 private:
  using Entry = std::pair<Cost, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
};

// 0-1 BFS: a free move goes to the front and a paid one to the back. Right only where moves cost 0 or 1.
class ZeroOneQueue {
 public:
  static constexpr bool kFirstVisitIsFinal = false;

  bool Empty() const { return nodes_.empty(); }
  void Push(int node, Cost /*priority*/, int move_cost) {
    move_cost == 0 ? nodes_.push_front(node) : nodes_.push_back(node);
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

  void Push(int node, Cost priority, int /*move_cost*/) { ZeroOneQueue::Push(node, priority, 1); }
};

}  // namespace maze

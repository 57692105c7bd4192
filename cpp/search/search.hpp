// The textbook search. With a heap it is Dijkstra, O(E log V); with an estimate as well, A*; with a deque, 0-1 BFS,
// O(V + E). V and E count states and moves, not places and roads.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "search/node_table.hpp"
#include "search/queues.hpp"
#include "search/state_space.hpp"

namespace maze {

// One way of reaching a state. A cheaper way is a new node, which leaves the old one stale in the queue.
struct Node {
  State state;
  Cost cost = 0;
  int parent = kNoNode;
  int via = 0;
};

struct SearchResult {
  Status status = Status::kUnreachable;
  std::vector<Node> nodes;
  int goal = kNoNode;
};

// Observers override what they want to see. Unused hooks compile to nothing.
struct SilentObserver {
  void Popped(int /*node*/) {}
  void SkippedStale(int /*node*/, int /*better*/) {}
  void Blocked(int /*from*/, const Move& /*move*/) {}
  void Relaxed(int /*from*/, const Move& /*move*/, int /*node*/, int /*replaced*/) {}
  void NotBetter(int /*from*/, const Move& /*move*/, int /*best*/) {}
  void ReachedGoal(int /*node*/) {}
  void LeftWaiting(auto& /*queue*/) {}
  bool OverBudget(std::size_t nodes) const { return nodes > 8'000'000; }
};

struct NoEstimate {
  Cost operator()(State /*state*/) const { return 0; }
};

template <class Queue, StateSpace Space, class Observer = SilentObserver, class Estimate = NoEstimate>
SearchResult Search(const Space& space, Observer&& observer = {}, const Estimate& estimate = {}) {
  std::vector<Node> nodes{{.state = space.Start()}};
  NodeTable best;
  Queue queue;
  best[space.Key(space.Start())] = 0;
  queue.Push({estimate(space.Start()), space.Start(), 0, 0});

  // A function of its own, because a browser optimises a hot function only for its next call.
  const auto expand = [&] [[gnu::noinline]] (const QueueEntry& here) {
    const int current = here.node;
    const Cost paid = here.priority - estimate(here.state);
    space.ForEachMove(here.state, [&](const Move& move) {
      if (move.obstacle != Obstacle::kNone) return observer.Blocked(current, move);
      const Cost cost = paid + move.cost;
      int& known = best[space.Key(move.to)];
      if (known != kNoNode && (Queue::kFirstVisitIsFinal || nodes[known].cost <= cost)) {
        return observer.NotBetter(current, move, known);
      }
      const int replaced = std::exchange(known, static_cast<int>(nodes.size()));
      nodes.push_back({move.to, cost, current, move.via});
      queue.Push({cost + estimate(move.to), move.to, known, move.cost});
      observer.Relaxed(current, move, known, replaced);
    });
  };

  while (!queue.Empty()) {
    if (observer.OverBudget(std::max(nodes.size(), best.Weight()))) return {Status::kTooLarge, std::move(nodes)};
    const QueueEntry here = queue.Pop();
    const int current = here.node;
    if (const int better = best[space.Key(here.state)]; better != current) {
      observer.SkippedStale(current, better);
      continue;
    }
    observer.Popped(current);
    if (space.IsGoal(here.state)) {
      observer.ReachedGoal(current);
      observer.LeftWaiting(queue);
      return {Status::kSolved, std::move(nodes), current};
    }
    expand(here);
  }
  return {Status::kUnreachable, std::move(nodes)};
}

// The nodes from the start to `last`.
inline std::vector<Node> PathTo(const std::vector<Node>& nodes, int last) {
  std::vector<Node> path;
  for (int node = last; node != kNoNode; node = nodes[node].parent) path.push_back(nodes[node]);
  std::ranges::reverse(path);
  return path;
}

}  // namespace maze

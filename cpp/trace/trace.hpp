// A recorded search, indexed so that any step can be read without playing those before it. Nodes are numbered in the
// order they were pushed, so two counts, pushes and pops, say all that has happened by a step.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "trace/recording.hpp"

namespace maze {

struct Event {
  EventKind kind;
  int node;             // The node in hand: the last one to leave the queue, or the start.
  int rival = kNoNode;  // What beat a stale node; for a move, the target's best node until then.
  std::optional<Move> move;
};

// The search just after one step.
struct Moment {
  int step;
  int pushes;
  int pops;  // Stale ones included.
};

struct Effort {
  int settled = 0;
  int pushes = 0;
  int largest_queue = 0;
};

// All states with one memory: a copy of the maze.
struct Layer {
  std::uint32_t memory;
  int first_node;
};

class Trace {
 public:
  // Empty where the search is too long to step through.
  static std::optional<Trace> Of(Puzzle puzzle, Algorithm algorithm);

  const Puzzle& GetPuzzle() const { return *puzzle_; }
  const SearchResult& Result() const { return recording_.result; }
  const Node& NodeAt(int node) const { return recording_.result.nodes[node]; }
  const Effort& TotalEffort() const { return effort_; }
  int Steps() const { return static_cast<int>(recording_.log.size()); }
  Cost Estimate(int place) const { return recording_.estimates.empty() ? 0 : recording_.estimates[place]; }
  std::vector<Move> MovesFrom(State state) const;

  // In the order of the mask's bits; none on a grid.
  std::vector<int> Traps() const;
  // For graphs only.
  bool IsSprung(int room, std::uint32_t mask) const;
  std::vector<std::uint8_t> TurnedRoads(std::uint32_t mask) const;

  // A step out of range is taken as the nearest end.
  Moment At(int step) const;
  Event EventAt(Moment moment) const;

  // The nearest step before or after this one at which a node leaves the queue, or else the trace's end.
  int PreviousPop(Moment moment) const;
  int NextPop(Moment moment) const;

  bool IsStale(int node, Moment moment) const { return replaced_by_[node] < moment.pushes; }
  bool HasLeft(int node, Moment moment) const { return turn_[node] < moment.pops; }
  int StepOfPop(int node) const { return pop_steps_[turn_[node]]; }

  // The nodes yet to leave, in order. Those that have been pushed by this moment are the queue.
  std::span<const int> YetToLeave(Moment moment) const { return std::span(leaving_order_).subspan(moment.pops); }

  // In the order first reached.
  std::span<const Layer> Layers(Moment moment) const;

 private:
  Trace(std::unique_ptr<const Puzzle> puzzle, Recording recording);
  void IndexEvents();
  void IndexLayers();

  std::unique_ptr<const Puzzle> puzzle_;  // Boxed, because the recording refers to it.
  Recording recording_;
  Effort effort_;
  std::vector<int> push_steps_;     // By node.
  std::vector<int> replaced_by_;    // By node.
  std::vector<int> turn_;           // By node: its index in leaving_order_.
  std::vector<int> leaving_order_;  // Two waiting nodes never change places, so one order serves every step.
  std::vector<int> pop_steps_;      // By turn.
  std::vector<Layer> layers_;
};

}  // namespace maze

// What the panels show at one moment of a trace. Each view is one pass over the nodes at most, and depends on no
// earlier view, so a step looks the same however it was reached.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "trace/trace.hpp"

namespace maze {

// Of two marks on one place, the later in this list shows.
enum class Mark : std::uint8_t { kUnseen, kInOtherLayer, kQueued, kSettled };

Mark MarkOf(const Trace& trace, Moment moment, int node);

// A rectangle of a grid, or of the distance table. A graph's rooms are a grid of one row.
struct Window {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;

  int Size() const { return width * height; }
  bool Holds(int column, int row) const {
    return column >= left && column < left + width && row >= top && row < top + height;
  }
  int Index(int column, int row) const { return (row - top) * width + column - left; }
};

// One layer's memory, or nothing for all the layers at once.
using LayerChoice = std::optional<std::uint32_t>;

struct Picture {
  std::vector<Mark> marks;    // By place.
  std::vector<int> cheapest;  // For each place in the window, its cheapest node or kNoNode.
};

Picture PictureAt(const Trace& trace, Moment moment, LayerChoice layer, Window window);

// The cheapest node at a place, or kNoNode.
int NodeAtPlace(const Trace& trace, Moment moment, LayerChoice layer, int place);

// The best node of each state in the window, or kNoNode. Columns are places; rows are the layers as first reached.
std::vector<int> TableAt(const Trace& trace, Moment moment, Window window);

// The first `front` nodes of the queue and its last `back`, in order; each node once if the two overlap.
std::vector<int> QueueEndsAt(const Trace& trace, Moment moment, int front, int back);

struct StateEdge {
  State from;
  State to;
  int via;
  bool is_best;  // Whether the best way known to `to` ends with this move.
};

// Whether the puzzle is a trap graph small enough to draw once for each mask that the search reaches.
bool HasStateGraph(const Trace& trace);

// Every open move tried so far. Plays the trace from its start, which is quick wherever HasStateGraph.
std::vector<StateEdge> StateEdgesAt(const Trace& trace, Moment moment);

}  // namespace maze

#include "trace/views.hpp"

#include <algorithm>
#include <unordered_map>

namespace maze {
namespace {

// Visits the best node of each state reached so far.
void ForEachState(const Trace& trace, Moment moment, auto&& visit) {
  for (int node = 0; node < moment.pushes; ++node) {
    if (!trace.IsStale(node, moment)) visit(node, trace.NodeAt(node).state);
  }
}

bool IsIn(LayerChoice layer, State state) { return !layer || *layer == state.memory; }

void KeepCheaper(const Trace& trace, int& kept, int node) {
  if (kept == kNoNode || trace.NodeAt(node).cost < trace.NodeAt(kept).cost) kept = node;
}

Window AllPlaces(const Puzzle& puzzle) {
  if (const auto* grid = std::get_if<Grid>(&puzzle)) return {.width = grid->width, .height = grid->height};
  return {.width = std::get_if<TrapGraph>(&puzzle)->rooms, .height = 1};
}

}  // namespace

Mark MarkOf(const Trace& trace, Moment moment, int node) {
  if (node == kNoNode) return Mark::kUnseen;
  return trace.HasLeft(node, moment) ? Mark::kSettled : Mark::kQueued;
}

Picture PictureAt(const Trace& trace, Moment moment, LayerChoice layer, Window window) {
  const Window all = AllPlaces(trace.GetPuzzle());
  Picture picture{std::vector<Mark>(all.Size()), std::vector<int>(window.Size(), kNoNode)};
  ForEachState(trace, moment, [&](int node, State state) {
    Mark& mark = picture.marks[state.place];
    if (!IsIn(layer, state)) {
      mark = std::max(mark, Mark::kInOtherLayer);
      return;
    }
    mark = std::max(mark, MarkOf(trace, moment, node));
    const int column = state.place % all.width;
    const int row = state.place / all.width;
    if (window.Holds(column, row)) KeepCheaper(trace, picture.cheapest[window.Index(column, row)], node);
  });
  return picture;
}

int NodeAtPlace(const Trace& trace, Moment moment, LayerChoice layer, int place) {
  int cheapest = kNoNode;
  ForEachState(trace, moment, [&](int node, State state) {
    if (state.place == place && IsIn(layer, state)) KeepCheaper(trace, cheapest, node);
  });
  return cheapest;
}

std::vector<int> TableAt(const Trace& trace, Moment moment, Window window) {
  const std::span<const Layer> layers = trace.Layers(moment);
  std::unordered_map<std::uint32_t, int> rows;
  for (int row = window.top; row < std::min<int>(window.top + window.height, layers.size()); ++row) {
    rows[layers[row].memory] = row;
  }
  std::vector<int> table(window.Size(), kNoNode);
  ForEachState(trace, moment, [&](int node, State state) {
    if (!window.Holds(state.place, window.top)) return;
    if (const auto row = rows.find(state.memory); row != rows.end())
      table[window.Index(state.place, row->second)] = node;
  });
  return table;
}

std::vector<int> QueueEndsAt(const Trace& trace, Moment moment, int front, int back) {
  const int length = moment.pushes - moment.pops;
  front = std::min(front, length);
  back = std::min(back, length - front);
  std::vector<int> ends(front + back);
  const auto fill = [&](auto node, auto slot, int count) {
    for (; count > 0; ++node) {
      if (*node >= moment.pushes) continue;
      *slot++ = *node;
      --count;
    }
  };
  const std::span<const int> order = trace.YetToLeave(moment);
  fill(order.begin(), ends.begin(), front);
  fill(order.rbegin(), ends.rbegin(), back);
  return ends;
}

bool HasStateGraph(const Trace& trace) {
  constexpr int kMostRooms = 16;
  constexpr int kMostRoads = 48;
  constexpr int kMostLayers = 32;
  const auto* graph = std::get_if<TrapGraph>(&trace.GetPuzzle());
  return graph != nullptr && !graph->traps.empty() && graph->rooms <= kMostRooms && graph->roads.size() <= kMostRoads &&
         trace.Layers(trace.At(trace.Steps())).size() <= kMostLayers;
}

std::vector<StateEdge> StateEdgesAt(const Trace& trace, Moment moment) {
  std::vector<StateEdge> edges;
  for (int step = 0; step <= moment.step; ++step) {
    const Moment then = trace.At(step);
    const Event event = trace.EventAt(then);
    if (!event.move || event.kind == EventKind::kBlocked) continue;
    const bool is_best = event.kind == EventKind::kRelaxed && !trace.IsStale(then.pushes - 1, moment);
    edges.push_back({trace.NodeAt(event.node).state, event.move->to, event.move->via, is_best});
  }
  return edges;
}

}  // namespace maze

#include "bindings/lab/trace_view.hpp"

#include <algorithm>

#include "bindings/lab/trace_convert.hpp"
#include "search/textbook.hpp"
#include "trace/views.hpp"

namespace maze::js {
namespace {

constexpr double kNoCost = -1;

template <class T>
std::optional<T> Optional(const val& value) {
  return value.isUndefined() ? std::nullopt : std::optional(value.as<T>());
}

val FromWindow(Window window) {
  val value = val::object();
  value.set("left", window.left);
  value.set("top", window.top);
  value.set("width", window.width);
  value.set("height", window.height);
  return value;
}

Window ToWindow(const val& value) {
  if (value.isUndefined()) return {};
  return {value["left"].as<int>(), value["top"].as<int>(), value["width"].as<int>(), value["height"].as<int>()};
}

val FromMarks(const std::vector<Mark>& marks) {
  return CopyOut(std::span(reinterpret_cast<const std::uint8_t*>(marks.data()), marks.size()));
}

class Viewer {
 public:
  Viewer(const Trace& trace, int step)
      : trace_(trace),
        puzzle_(trace.GetPuzzle()),
        graph_(std::get_if<TrapGraph>(&puzzle_)),
        moment_(trace.At(step)),
        event_(trace.EventAt(moment_)) {}

  val View(const val& query) const {
    LayerChoice layer = Optional<std::uint32_t>(query["layer"]);
    const auto place = Optional<int>(query["place"]);
    const int selected = place ? NodeAtPlace(trace_, moment_, layer, *place - FirstPlace(puzzle_)) : kNoNode;
    const int shown = selected != kNoNode ? selected : event_.node;
    if (!layer || selected != kNoNode) layer = trace_.NodeAt(shown).state.memory;
    if (query["allLayers"].isTrue()) layer.reset();

    val view = val::object();
    view.set("step", moment_.step);
    view.set("previousPop", trace_.PreviousPop(moment_));
    view.set("nextPop", trace_.NextPop(moment_));
    view.set("event", EventValue());
    view.set("shown", ShownValue(shown));
    view.set("selected", selected != kNoNode);
    view.set("picture", PictureValue(layer, ToWindow(query["numbers"])));
    if (!query["queue"].isUndefined()) view.set("queue", QueueValue(query["queue"]));
    if (!query["table"].isUndefined()) view.set("table", TableValue(query["table"], selected));
    if (query["stateGraph"].isTrue() && HasStateGraph(trace_)) view.set("stateGraph", StateGraphValue());
    return view;
  }

 private:
  val EntryValue(int node) const {
    const Node& entry = trace_.NodeAt(node);
    val value = FromState(entry.state, puzzle_);
    value.set("cost", static_cast<double>(entry.cost));
    value.set("estimate", static_cast<double>(trace_.Estimate(entry.state.place)));
    value.set("stale", trace_.IsStale(node, moment_));
    return value;
  }

  val EventValue() const {
    const Node& here = trace_.NodeAt(event_.node);
    val value = val::object();
    value.set("kind", val(NameOf(event_.kind)));
    value.set("here", EntryValue(event_.node));
    if (event_.rival != kNoNode) value.set("known", static_cast<double>(trace_.NodeAt(event_.rival).cost));
    if (!event_.move) return value;
    value.set("move", FromMove(*event_.move, puzzle_));
    value.set("total", static_cast<double>(here.cost + event_.move->cost));
    if (graph_ != nullptr) {
      const Road& road = graph_->roads[event_.move->via];
      const std::uint32_t mask = here.state.memory;
      value.set("roadCase", FromRoadCase(trace_.IsSprung(road.from, mask), trace_.IsSprung(road.to, mask)));
    }
    return value;
  }

  val TurnedRoads(std::uint32_t mask) const { return CopyOut(trace_.TurnedRoads(mask)); }

  val ShownValue(int node) const {
    val value = EntryValue(node);
    value.set("path", FromSolution(SolutionTo(trace_.Result().nodes, node, graph_ != nullptr), puzzle_));
    if (graph_ != nullptr) value.set("turned", TurnedRoads(trace_.NodeAt(node).state.memory));
    return value;
  }

  val CostsOf(const std::vector<int>& nodes) const {
    std::vector<double> costs(nodes.size());
    std::ranges::transform(nodes, costs.begin(), [&](int node) {
      return node == kNoNode ? kNoCost : static_cast<double>(trace_.NodeAt(node).cost);
    });
    return CopyOut(costs);
  }

  val PictureValue(LayerChoice layer, Window window) const {
    const Picture picture = PictureAt(trace_, moment_, layer, window);
    val value = val::object();
    value.set("marks", FromMarks(picture.marks));
    value.set("window", FromWindow(window));
    value.set("costs", CostsOf(picture.cheapest));
    return value;
  }

  val QueueValue(const val& query) const {
    const std::vector<int> ends = QueueEndsAt(trace_, moment_, query["front"].as<int>(), query["back"].as<int>());
    val value = val::object();
    value.set("length", moment_.pushes - moment_.pops);
    value.set("entries", ArrayOf(ends, [&](int node) { return EntryValue(node); }));
    return value;
  }

  val TableIn(Window window) const {
    const std::vector<int> nodes = TableAt(trace_, moment_, window);
    std::vector<Mark> marks(nodes.size());
    std::ranges::transform(nodes, marks.begin(), [&](int node) { return MarkOf(trace_, moment_, node); });
    const std::span<const Layer> layers = trace_.Layers(moment_);
    val value = val::object();
    value.set("rows", layers.size());
    value.set("window", FromWindow(window));
    value.set("memories",
              ArrayOf(layers.subspan(window.top, window.height), [](const Layer& row) { return val(row.memory); }));
    value.set("costs", CostsOf(nodes));
    value.set("marks", FromMarks(marks));
    return value;
  }

  val TableValue(const val& query, int selected) const {
    const bool targets = selected == kNoNode && event_.move && event_.kind != EventKind::kBlocked;
    const State focus = targets ? event_.move->to : trace_.NodeAt(selected != kNoNode ? selected : event_.node).state;
    const std::span<const Layer> layers = trace_.Layers(moment_);
    const int row = static_cast<int>(std::ranges::find(layers, focus.memory, &Layer::memory) - layers.begin());

    const int columns = graph_ != nullptr ? graph_->rooms : 0;
    const int rows = static_cast<int>(layers.size());
    Window window{.width = std::clamp(query["width"].as<int>(), 0, columns),
                  .height = std::clamp(query["height"].as<int>(), 0, rows)};
    window.left =
        std::clamp(Optional<int>(query["column"]).value_or(focus.place) - window.width / 2, 0, columns - window.width);
    window.top = std::clamp(Optional<int>(query["row"]).value_or(row) - window.height / 2, 0, rows - window.height);

    val value = TableIn(window);
    value.set("focusColumn", focus.place);
    value.set("focusRow", row);
    return value;
  }

  val StateGraphValue() const {
    const std::span<const Layer> layers = trace_.Layers(moment_);
    val value = TableIn({.width = graph_->rooms, .height = static_cast<int>(layers.size())});
    value.set("turned", ArrayOf(layers, [&](const Layer& layer) { return TurnedRoads(layer.memory); }));
    value.set("edges", ArrayOf(StateEdgesAt(trace_, moment_), [&](const StateEdge& edge) {
                val item = val::object();
                item.set("from", FromState(edge.from, puzzle_));
                item.set("to", FromState(edge.to, puzzle_));
                item.set("via", edge.via);
                item.set("best", edge.is_best);
                return item;
              }));
    return value;
  }

  const Trace& trace_;
  const Puzzle& puzzle_;
  const TrapGraph* graph_;
  Moment moment_;
  Event event_;
};

}  // namespace

val FromState(State state, const Puzzle& puzzle) {
  val value = val::object();
  value.set("place", state.place + FirstPlace(puzzle));
  value.set("memory", state.memory);
  return value;
}

val FromRoadCase(bool from_sprung, bool to_sprung) {
  val value = val::object();
  value.set("fromSprung", from_sprung);
  value.set("toSprung", to_sprung);
  value.set("turned", IsTurned(from_sprung, to_sprung));
  return value;
}

val ViewStep(const Trace& trace, const val& query) { return Viewer(trace, query["step"].as<int>()).View(query); }

}  // namespace maze::js

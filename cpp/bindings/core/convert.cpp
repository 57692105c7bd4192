#include "bindings/core/convert.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "format/format.hpp"
#include "puzzle/validate.hpp"

namespace maze::js {
namespace {

constexpr std::array kRuleNames{"fewest-breaks", "fewest-steps", "cheapest", "keys"};
constexpr std::array kCodeNames{"malformed", "ambiguous", "too-large", "unrepresentable"};
constexpr std::array kStatusNames{"solved", "unreachable", "too-large"};
constexpr int kRoadFields = sizeof(Road) / sizeof(std::int32_t);

int Number(const val& object, const char* field) { return object[field].as<int>(); }

// Wraps instead of overflowing; Validate then refuses the result.
int Shift(int room, int by) { return static_cast<int>(std::int64_t{room} + by); }

std::vector<int> Shifted(std::vector<int> rooms, int by) {
  for (int& room : rooms) room = Shift(room, by);
  return rooms;
}

void ShiftRoads(std::vector<Road>& roads, int by) {
  for (Road& road : roads) road = {Shift(road.from, by), Shift(road.to, by), road.time};
}

std::span<std::int32_t> Fields(std::vector<Road>& roads) {
  return {reinterpret_cast<std::int32_t*>(roads.data()), roads.size() * kRoadFields};
}

std::vector<int> ToInts(const val& array) {
  std::vector<int> values(Number(array, "length"));
  CopyIn(array, std::span(values));
  return values;
}

val PlainArray(const std::vector<int>& values) { return val::global("Array").call<val>("from", CopyOut(values)); }

Result<Puzzle> ToGrid(const val& value) {
  Grid grid{.width = Number(value, "width"), .height = Number(value, "height"), .start = Number(value, "start")};
  if (auto size = CheckGridSize(grid.width, grid.height); !size) return std::unexpected(size.error());
  const auto rule = value["rule"].as<std::string>();
  grid.rule = static_cast<GridRule>(std::ranges::find(kRuleNames, rule) - kRuleNames.begin());
  grid.cells.resize(grid.width * grid.height);
  CopyIn(value["cells"], std::span(grid.cells));
  grid.exits = ToInts(value["exits"]);
  if (grid.rule == GridRule::kFewestSteps && !value["maxBreaks"].isUndefined()) {
    grid.max_breaks = Number(value, "maxBreaks");
  }
  return grid;
}

Result<Puzzle> ToGraph(const val& value) {
  TrapGraph graph{.rooms = Number(value, "rooms"), .first_room = Number(value, "firstRoom")};
  const int roads = Number(value["roads"], "length") / kRoadFields;
  if (auto size = CheckGraphSize(graph.rooms, roads); !size) return std::unexpected(size.error());
  const int to_zero = graph.first_room == 1 ? -1 : 0;
  graph.start = Shift(Number(value, "start"), to_zero);
  graph.exit = Shift(Number(value, "exit"), to_zero);
  graph.roads.resize(roads);
  CopyIn(value["roads"], Fields(graph.roads));
  ShiftRoads(graph.roads, to_zero);
  graph.traps = Shifted(ToInts(value["traps"]), to_zero);
  return graph;
}

val FromGrid(const Grid& grid) {
  val value = val::object();
  value.set("kind", val("grid"));
  value.set("rule", val(kRuleNames[static_cast<int>(grid.rule)]));
  value.set("width", grid.width);
  value.set("height", grid.height);
  value.set("cells", CopyOut(grid.cells));
  value.set("start", grid.start);
  value.set("exits", PlainArray(grid.exits));
  if (grid.rule == GridRule::kFewestSteps) value.set("maxBreaks", grid.max_breaks);
  return value;
}

val FromGraph(const TrapGraph& graph) {
  std::vector<Road> roads = graph.roads;
  ShiftRoads(roads, graph.first_room);
  val value = val::object();
  value.set("kind", val("graph"));
  value.set("rooms", graph.rooms);
  value.set("firstRoom", graph.first_room);
  value.set("start", graph.start + graph.first_room);
  value.set("exit", graph.exit + graph.first_room);
  value.set("roads", CopyOut<std::int32_t>(Fields(roads)));
  value.set("traps", PlainArray(Shifted(graph.traps, graph.first_room)));
  return value;
}

}  // namespace

Result<Puzzle> ToPuzzle(const PuzzleValue& value) {
  Result<Puzzle> puzzle = value["kind"].as<std::string>() == "grid" ? ToGrid(value) : ToGraph(value);
  if (!puzzle) return puzzle;
  if (auto valid = Validate(*puzzle); !valid) return std::unexpected(valid.error());
  return puzzle;
}

val FromId(std::string_view id) { return val(std::string(id)); }

val FromPuzzle(const Puzzle& puzzle) {
  if (const auto* grid = std::get_if<Grid>(&puzzle)) return FromGrid(*grid);
  return FromGraph(*std::get_if<TrapGraph>(&puzzle));
}

val FromSolution(const Solution& solution, const Puzzle& puzzle) {
  val value = val::object();
  value.set("status", val(kStatusNames[static_cast<int>(solution.status)]));
  if (solution.status != Status::kSolved) return value;
  value.set("cost", static_cast<double>(solution.cost));
  if (const auto* graph = std::get_if<TrapGraph>(&puzzle)) {
    value.set("route", CopyOut(Shifted(solution.route, graph->first_room)));
    value.set("roads", CopyOut(solution.roads));
  } else {
    value.set("route", CopyOut(solution.route));
  }
  return value;
}

val FromParams(const Params& list) {
  val params = val::object();
  for (const auto& [name, text, number] : list) {
    if (name != nullptr) params.set(name, text != nullptr ? val(text) : val(static_cast<double>(number)));
  }
  return params;
}

val FromError(const Error& error) {
  val params = FromParams(error.params);
  val details = val::object();
  details.set("code", val(kCodeNames[static_cast<int>(error.code)]));
  details.set("reason", val(error.reason));
  details.set("params", params);
  if (error.line > 0) {
    details.set("line", error.line);
    details.set("column", error.column);
  }
  if (error.found[0] != '\0') params.set("found", val::u8string(error.found.data()));
  if (error.candidates != 0) {
    val candidates = val::array();
    for (std::size_t i = 0; i < format::kFormatCount; ++i) {
      if ((error.candidates >> i & 1) != 0) candidates.call<void>("push", FromId(format::Formats()[i].id));
    }
    details.set("candidates", candidates);
    params.set("formats", candidates.call<val>("join", val(", ")));
  }
  val failure = val::object();
  failure.set("failure", details);
  return failure;
}

EMSCRIPTEN_BINDINGS(convert) { emscripten::register_type<PuzzleValue>(MAZE_TYPE("puzzle", "Puzzle")); }

}  // namespace maze::js

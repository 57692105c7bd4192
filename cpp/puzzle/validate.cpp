#include "puzzle/validate.hpp"

#include <algorithm>

#include "puzzle/limits.hpp"

namespace maze {
namespace {

using enum ErrorCode;

constexpr bool IsIndex(int value, int count) { return value >= 0 && value < count; }

}  // namespace

std::unexpected<Error> OutOfRange(const char* field, std::int64_t value, std::int64_t least, std::int64_t most) {
  return Fail(kMalformed, "field-range", {{"field", field}, {"value", value}, {"least", least}, {"most", most}});
}

Result<void> CheckGridSize(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1) return Fail(kMalformed, "empty-grid");
  if (width > limits::kCells / height) {
    return Fail(kTooLarge, "too-many-cells", {{"width", width}, {"height", height}, {"limit", limits::kCells}});
  }
  return {};
}

Result<void> CheckGraphSize(std::int64_t rooms, std::int64_t roads) {
  if (rooms < 1) return Fail(kMalformed, "no-rooms");
  if (rooms > limits::kRooms) return Fail(kTooLarge, "too-many-rooms", {{"count", rooms}, {"limit", limits::kRooms}});
  if (roads > limits::kRoads) return Fail(kTooLarge, "too-many-roads", {{"count", roads}, {"limit", limits::kRoads}});
  return {};
}

Result<void> CheckRoom(const TrapGraph& graph, std::int64_t room) {
  if (room >= 0 && room < graph.rooms) return {};
  const std::int64_t first = graph.first_room;
  return Fail(kMalformed, "room-range", {{"room", room + first}, {"first", first}, {"last", graph.rooms - 1 + first}});
}

Result<void> CheckTime(std::int64_t time) {
  if (time < 0) return Fail(kMalformed, "negative-time", {{"value", time}});
  if (time > limits::kTime) return Fail(kTooLarge, "time-too-large", {{"value", time}, {"limit", limits::kTime}});
  return {};
}

Result<void> CheckTraps(const TrapGraph& graph) {
  std::vector<std::uint8_t> is_trap(graph.traps.empty() ? 0 : graph.rooms);
  std::int64_t traps = 0;
  for (const int room : graph.traps) {
    if (!IsIndex(room, graph.rooms)) return CheckRoom(graph, room);
    traps += 1 - is_trap[room];
    is_trap[room] = 1;
  }
  if (traps > limits::kTraps) return Fail(kTooLarge, "too-many-traps", {{"count", traps}, {"limit", limits::kTraps}});
  return {};
}

Result<void> Validate(const Grid& grid) {
  if (auto size = CheckGridSize(grid.width, grid.height); !size) return size;
  const int count = grid.width * grid.height;
  if (std::ssize(grid.cells) != count) return OutOfRange("cells.length", std::ssize(grid.cells), count, count);

  std::uint8_t largest = 0;
  for (const std::uint8_t value : grid.cells) largest = std::max(largest, value);
  if (largest > cell::Largest(grid.rule)) return OutOfRange("cells", largest, 0, cell::Largest(grid.rule));

  if (!IsIndex(grid.start, count)) return OutOfRange("start", grid.start, 0, count - 1);
  if (!IsIndex(static_cast<int>(grid.exits.size()) - 1, limits::kCells)) {
    return OutOfRange("exits.length", std::ssize(grid.exits), 1, limits::kCells);
  }
  for (const int exit : grid.exits) {
    if (!IsIndex(exit, count)) return OutOfRange("exits", exit, 0, count - 1);
  }
  if (!IsIndex(grid.max_breaks, limits::kBreaks + 1)) {
    return OutOfRange("maxBreaks", grid.max_breaks, 0, limits::kBreaks);
  }
  return {};
}

Result<void> Validate(const TrapGraph& graph) {
  if (auto size = CheckGraphSize(graph.rooms, std::ssize(graph.roads)); !size) return size;
  if (!IsIndex(graph.first_room, 2)) return OutOfRange("firstRoom", graph.first_room, 0, 1);
  for (const int room : {graph.start, graph.exit}) {
    if (!IsIndex(room, graph.rooms)) return CheckRoom(graph, room);
  }
  for (const Road& road : graph.roads) {
    if (!IsIndex(road.from, graph.rooms)) return CheckRoom(graph, road.from);
    if (!IsIndex(road.to, graph.rooms)) return CheckRoom(graph, road.to);
    if (!IsIndex(road.time, limits::kTime + 1)) return CheckTime(road.time);
  }
  return CheckTraps(graph);
}

Result<void> Validate(const Puzzle& puzzle) {
  if (const auto* grid = std::get_if<Grid>(&puzzle)) return Validate(*grid);
  return Validate(*std::get_if<TrapGraph>(&puzzle));
}

}  // namespace maze

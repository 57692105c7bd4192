#include "trace/walk.hpp"

#include "bindings/lab/trace_convert.hpp"
#include "solve/solve.hpp"

namespace maze::js {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(PathValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(WalkValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(HintValue);

Walk Follow(const Puzzle& puzzle, const PathValue& path) {
  const auto numbers = [&](const char* field) {
    return path[field].isUndefined() ? std::vector<int>() : emscripten::convertJSArrayToNumberVector<int>(path[field]);
  };
  return WalkRoute(puzzle, numbers("route"), numbers("roads"));
}

val FromTraps(const Puzzle& puzzle) {
  const auto* graph = std::get_if<TrapGraph>(&puzzle);
  if (graph == nullptr) return val::array();
  return ArrayOf(RoadsOfTraps(*graph), [&](const TrapRoads& trap) {
    val value = val::object();
    value.set("room", trap.room + graph->first_room);
    value.set("roads", CopyOut(trap.roads));
    return value;
  });
}

WalkValue WalkPath(const PuzzleValue& puzzle_value, const PathValue& path) {
  return WithPuzzle<WalkValue>(puzzle_value, [&](const Puzzle& puzzle) {
    Walk walk = Follow(puzzle, path);
    for (int& place : walk.places) place += FirstPlace(puzzle);
    val value = val::object();
    value.set("places", CopyOut(walk.places));
    value.set("costs", CopyOut(std::vector<double>(walk.costs.begin(), walk.costs.end())));
    value.set("memories", CopyOut(walk.memories));
    value.set("arrived", walk.arrived);
    value.set("moves", ArrayOf(walk.moves, [&](const Move& move) { return FromMove(move, puzzle); }));
    value.set("traps", FromTraps(puzzle));
    return value;
  });
}

HintValue SolveRest(const PuzzleValue& puzzle_value, const PathValue& path) {
  return WithPuzzle<HintValue>(
      puzzle_value, [&](const Puzzle& puzzle) { return FromSolution(Solve(Follow(puzzle, path).rest), puzzle); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(walk) {
  emscripten::register_type<PathValue>(MAZE_TYPE("walking", "Path"));
  emscripten::register_type<WalkValue>(MAZE_TYPE_OR_FAILURE("walking", "Walk"));
  emscripten::register_type<HintValue>(MAZE_TYPE_OR_FAILURE("walking", "Hint"));
  emscripten::function("walk", &WalkPath);
  emscripten::function("hint", &SolveRest);
}

}  // namespace maze::js

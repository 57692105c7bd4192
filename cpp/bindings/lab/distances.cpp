#include "trace/distances.hpp"

#include "bindings/core/convert.hpp"

namespace maze::js {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(DistancesValue);

DistancesValue DistancesOf(const PuzzleValue& value) {
  return WithPuzzle<DistancesValue>(value, [](const Puzzle& puzzle) {
    const auto* grid = std::get_if<Grid>(&puzzle);
    const auto distances = grid != nullptr ? DistancesFromStart(*grid) : std::nullopt;
    return distances ? CopyOut(*distances) : val::undefined();
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(distances) {
  emscripten::register_type<DistancesValue>(MAZE_TYPE_OR_FAILURE("distances", "Distances"));
  emscripten::function("distances", &DistancesOf);
}

}  // namespace maze::js

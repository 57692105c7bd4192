#include "bindings/core/convert.hpp"
#include "generate/grids.hpp"
#include "generate/trap_maze.hpp"

namespace maze::js {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(GeneratedValue);

template <class Kind>
GeneratedValue FromGenerated(Result<Kind> made) {
  return GeneratedValue(made ? FromPuzzle(std::move(*made)) : FromError(made.error()));
}

// `rule` indexes GRID_RULES.
GeneratedValue Noise(int rule, int width, int height, int wall_percent, std::uint32_t seed) {
  return FromGenerated(GenerateNoise({static_cast<GridRule>(rule), width, height, seed}, wall_percent));
}

GeneratedValue Carved(int rule, int width, int height, std::uint32_t seed) {
  return FromGenerated(GenerateCarved({static_cast<GridRule>(rule), width, height, seed}));
}

GeneratedValue TrapMaze(int rooms, int traps, std::uint32_t seed) {
  return FromGenerated(GenerateTrapMaze(rooms, traps, seed));
}

}  // namespace

EMSCRIPTEN_BINDINGS(generate) {
  emscripten::register_type<GeneratedValue>(MAZE_TYPE_OR_FAILURE("puzzle", "Puzzle"));
  emscripten::function("generateNoise", &Noise);
  emscripten::function("generateCarved", &Carved);
  emscripten::function("generateTrapMaze", &TrapMaze);
}

}  // namespace maze::js

#include "solve/solve.hpp"

#include "bindings/core/convert.hpp"

namespace maze::js {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(SolutionValue);

SolutionValue SolvePuzzle(const PuzzleValue& value) {
  return WithPuzzle<SolutionValue>(value, [](const Puzzle& puzzle) { return FromSolution(Solve(puzzle), puzzle); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(solve) {
  emscripten::register_type<SolutionValue>(MAZE_TYPE_OR_FAILURE("solving", "BareSolution"));
  emscripten::function("solve", &SolvePuzzle);
}

}  // namespace maze::js

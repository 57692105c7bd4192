// Copies plain data across the JavaScript boundary. Nothing handed out points into the module's memory.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

// Declares a JavaScript value that the generated types know as `type`, a name exported by web/engine/`file`.ts.
#define MAZE_TYPE(file, type) "import(\"../../web/engine/" file "\")." type
// The same for a function's result that may instead be a Failure.
#define MAZE_TYPE_OR_FAILURE(file, type) MAZE_TYPE(file, type) " | " MAZE_TYPE("input-error", "Failure")

namespace maze::js {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(PuzzleValue);

template <class T>
val CopyOut(std::span<const T> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
}

template <class T>
val CopyOut(const std::vector<T>& values) {
  return CopyOut(std::span<const T>(values));
}

// Copies a typed array, or an array of numbers, of exactly `into`'s length.
template <class T>
void CopyIn(const val& array, std::span<T> into) {
  val(emscripten::typed_memory_view(into.size(), into.data())).call<void>("set", array);
}

// Takes a puzzle whose types web/engine/puzzle-shape.ts has checked, and checks its ranges.
Result<Puzzle> ToPuzzle(const PuzzleValue& value);

val FromId(std::string_view id);
val FromPuzzle(const Puzzle& puzzle);
val FromSolution(const Solution& solution, const Puzzle& puzzle);
val FromParams(const Params& list);
val FromError(const Error& error);

// The usual body of a binding: `use` gets the valid puzzle and returns a val.
template <class Value>
Value WithPuzzle(const PuzzleValue& value, auto&& use) {
  const Result<Puzzle> puzzle = ToPuzzle(value);
  return Value(puzzle ? use(*puzzle) : FromError(puzzle.error()));
}

}  // namespace maze::js

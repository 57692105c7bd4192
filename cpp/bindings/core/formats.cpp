#include "bindings/core/formats.hpp"

#include <string>

#include "format/judge.hpp"
#include "format/print.hpp"
#include "format/read.hpp"
#include "puzzle/limits.hpp"
#include "solve/solve.hpp"

namespace maze::js {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(BytesValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(CasesValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(TextValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(AnswerValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(VerdictValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(LimitsValue);

// Text crosses as UTF-8 bytes, because embind converts a string one character at a time.
Result<format::Reading> ReadBytes(const BytesValue& bytes, format::Wish wish) {
  const auto size = bytes["length"].as<std::size_t>();
  std::string text(size, '\0');
  CopyIn(bytes, std::span(reinterpret_cast<std::uint8_t*>(text.data()), size));
  return format::Read(std::move(text), wish);
}

val FromText(const Result<std::string>& text) {
  if (!text) return FromError(text.error());
  return CopyOut(std::span(reinterpret_cast<const std::uint8_t*>(text->data()), text->size()));
}

CasesValue Parse(const BytesValue& bytes, const FormatValue& id, bool binding) {
  const auto reading = ReadBytes(bytes, {ToFormat(id), binding});
  if (!reading) return CasesValue(FromError(reading.error()));
  val cases = val::array();
  for (const format::Case& one : reading->cases) {
    val value = val::object();
    value.set("format", FromId(reading->format->id));
    value.set("puzzle", FromPuzzle(one.puzzle));
    if (!one.expected.empty()) value.set("expected", val(one.expected));
    cases.call<void>("push", value);
  }
  return CasesValue(cases);
}

TextValue Judge(const BytesValue& bytes, const FormatValue& id) {
  const auto reading = ReadBytes(bytes, {ToFormat(id)});
  return TextValue(reading ? FromText(format::Judge(*reading)) : FromError(reading.error()));
}

TextValue Print(const PuzzleValue& value, const FormatValue& id) {
  return WithPuzzle<TextValue>(value,
                               [&](const Puzzle& puzzle) { return FromText(format::Print(puzzle, *ToFormat(id))); });
}

AnswerValue Answer(const PuzzleValue& value, const FormatValue& id) {
  return WithPuzzle<AnswerValue>(value, [&](const Puzzle& puzzle) {
    const Solution solution = Solve(puzzle);
    val answer = val::object();
    answer.set("solution", FromSolution(solution, puzzle));
    if (solution.status == Status::kSolved) {
      answer.set("judged", static_cast<double>(format::JudgedCost(puzzle, *ToFormat(id), solution.cost)));
    }
    return answer;
  });
}

VerdictValue ValidatePuzzle(const PuzzleValue& value) {
  return WithPuzzle<VerdictValue>(value, [](const Puzzle&) { return val::undefined(); });
}

LimitsValue Limits() {
  constexpr std::pair<const char*, int> kLimits[] = {
      {"cells", limits::kCells}, {"rooms", limits::kRooms},   {"roads", limits::kRoads},        {"time", limits::kTime},
      {"traps", limits::kTraps}, {"breaks", limits::kBreaks}, {"textBytes", limits::kTextBytes}};
  val value = val::object();
  for (const auto& [name, limit] : kLimits) value.set(name, limit);
  return LimitsValue(value);
}

}  // namespace

const format::Format* ToFormat(const FormatValue& id) {
  return id.isUndefined() ? nullptr : format::FindFormat(id.as<std::string>());
}

EMSCRIPTEN_BINDINGS(formats) {
  emscripten::register_type<BytesValue>("Uint8Array");
  emscripten::register_type<FormatValue>(MAZE_TYPE("format-ids", "FormatId") " | undefined");
  emscripten::register_type<CasesValue>(MAZE_TYPE_OR_FAILURE("formats", "Case[]"));
  emscripten::register_type<TextValue>("Uint8Array | " MAZE_TYPE("input-error", "Failure"));
  emscripten::register_type<AnswerValue>(MAZE_TYPE_OR_FAILURE("formats", "BareAnswer"));
  emscripten::register_type<VerdictValue>("undefined | " MAZE_TYPE("input-error", "Failure"));
  emscripten::register_type<LimitsValue>(MAZE_TYPE("formats", "Limits"));
  emscripten::function("parse", &Parse);
  emscripten::function("judge", &Judge);
  emscripten::function("print", &Print);
  emscripten::function("answer", &Answer);
  emscripten::function("validate", &ValidatePuzzle);
  emscripten::function("limits", &Limits);
}

}  // namespace maze::js

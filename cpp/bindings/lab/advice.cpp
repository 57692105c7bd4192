#include "format/advice.hpp"

#include <string>

#include "bindings/core/formats.hpp"
#include "format/agree.hpp"

namespace maze::js {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(AdviceValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(AgreementValue);

AdviceValue Advise(const PuzzleValue& value, const FormatValue& id) {
  return WithPuzzle<AdviceValue>(value, [&](const Puzzle& puzzle) {
    val list = val::array();
    for (const auto& [reason, params] : format::Advise(puzzle, *ToFormat(id))) {
      val advice = val::object();
      advice.set("reason", val(reason));
      advice.set("params", FromParams(params));
      list.call<void>("push", advice);
    }
    return list;
  });
}

AgreementValue Agrees(const PuzzleValue& value, const FormatValue& id, const std::string& expected) {
  return WithPuzzle<AgreementValue>(
      value, [&](const Puzzle& puzzle) { return val(format::Agrees(puzzle, *ToFormat(id), expected)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(advice) {
  emscripten::register_type<AdviceValue>(MAZE_TYPE_OR_FAILURE("advising", "Advice[]"));
  emscripten::register_type<AgreementValue>("boolean | " MAZE_TYPE("input-error", "Failure"));
  emscripten::function("advise", &Advise);
  emscripten::function("agrees", &Agrees);
}

}  // namespace maze::js

#pragma once

#include "bindings/core/convert.hpp"
#include "trace/trace.hpp"

namespace maze::js {

// Answers a StepQuery with a StepView; web/engine/trace-types.ts describes both.
val ViewStep(const Trace& trace, const val& query);

val FromState(State state, const Puzzle& puzzle);
val FromRoadCase(bool from_sprung, bool to_sprung);

}  // namespace maze::js

#pragma once

#include "bindings/core/convert.hpp"
#include "format/format.hpp"

namespace maze::js {

EMSCRIPTEN_DECLARE_VAL_TYPE(FormatValue);

// Null for undefined. web/engine/formats.ts has refused every other id that is not in the table.
const format::Format* ToFormat(const FormatValue& id);

}  // namespace maze::js

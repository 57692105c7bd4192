#pragma once

#include <string_view>

#include "format/format.hpp"
#include "puzzle/puzzle.hpp"

namespace maze::format {

// Whether the judge would accept `expected` for a valid puzzle. Where it prints a path, any shortest one will do, and
// so will the cost without a path.
bool Agrees(const Puzzle& puzzle, const Format& format, std::string_view expected);

}  // namespace maze::format

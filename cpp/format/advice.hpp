#pragma once

#include <vector>

#include "format/format.hpp"
#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace maze::format {

struct Advice {
  const char* reason;
  Params params;
};

// The judge's limits and promises that a valid puzzle leaves. They are never a reason to refuse it.
std::vector<Advice> Advise(const Puzzle& puzzle, const Format& format);

}  // namespace maze::format

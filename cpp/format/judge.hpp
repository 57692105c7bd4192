#pragma once

#include <string>

#include "format/read.hpp"

namespace maze::format {

// The number that the judge wants for a route of this cost: some count cells, and one charges for the start.
Cost JudgedCost(const Puzzle& puzzle, const Format& format, Cost cost);

// What an accepted program prints or returns, one case after another, with no final line break.
Result<std::string> Judge(const Reading& reading);

}  // namespace maze::format

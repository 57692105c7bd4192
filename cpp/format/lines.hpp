#pragma once

#include "format/attempt.hpp"

namespace maze::format {

// Reads every case in an input written as standard input. An input that is all prose has none, which is no error.
bool ReadLines(Scanner input, Attempt& attempt);

}  // namespace maze::format

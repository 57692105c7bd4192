#pragma once

#include <cstdint>
#include <string>

#include "format/format.hpp"
#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace maze::format {

// Fails where the format's text would mean another maze.
Result<void> CheckPrintable(const Puzzle& puzzle, const Format& format);

// The judge's input for a valid puzzle. Reading it in the same format gives the puzzle back.
Result<std::string> Print(const Puzzle& puzzle, const Format& format);

// `after` is a separator, of at most eight characters.
void AppendNumber(std::string& text, std::uint64_t number, const char* after = "");

}  // namespace maze::format

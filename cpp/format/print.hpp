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

inline constexpr std::size_t kLongestNumber = 10;

// For long runs of numbers, into room that the caller has made. Gives the end of what it wrote.
char* WriteNumber(char* out, std::uint32_t number, const char* after);
void AppendNumber(std::string& text, std::uint64_t number, const char* after = "");

}  // namespace maze::format

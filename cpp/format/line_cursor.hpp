// Walks the lines of standard input, past blank ones and comments.
#pragma once

#include <span>

#include "format/attempt.hpp"

namespace maze::format {

// What may stand between the cells or numbers of a line.
inline constexpr const char* kGaps = " \t,;|\"'`";
// A line of nothing but these is blank: a rule, a table's frame, the end of a string.
inline constexpr const char* kBlank = " \t,;|\"'`-=_*~:+)";

struct LineCursor {
  Scanner in;
  bool hash_is_wall = false;
  bool flat = false;      // The whole input is on one line, so each word counts as a line.
  bool adjacent = false;  // SkipBlanks() passed nothing.
  bool joined = false;    // Numbers that belong on two lines were found on one.
  Scanner comment{};      // The last one that SkipBlanks() passed.

  // Moves to the next line with anything on it. False at the end.
  bool SkipBlanks();
  // The data on this line: no comment, and none of the code that closes a string.
  Scanner Content() const;
  void Take(Scanner content);
  // Skips what comes before the data in `n = 3` or `text = StringIO("""3`.
  void SkipName();

  // Takes a line of exactly these numbers. If `joinable`, the next line's may follow on it.
  bool TakeNumbers(std::span<Number> numbers, bool joinable, Fault& fault);
  // The same for nearly every line of a large input: short numbers, one space apart. Takes nothing if it is not so.
  bool TakePlainLine(std::span<Number> numbers);
};

}  // namespace maze::format

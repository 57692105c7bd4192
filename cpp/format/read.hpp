// Reads pasted text. The stages, each in its own file:
//   source     one spelling for every look-alike character
//   markup     fences, quoting and other wrapping are blanked
//   outline    headings part the inputs from their answers and from prose
//   values     an input written as code becomes numbers, lists and tables
//   arguments  ... which fill a format's parameters; or
//   lines      an input written as standard input is read line by line
// Every format is tried, and the text must fit exactly one.
#pragma once

#include <string>
#include <vector>

#include "format/format.hpp"
#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace maze::format {

struct Case {
  Puzzle puzzle;
  std::string expected;  // Empty if no answer came along.
  int number = 1;        // Its place in a series.
};

struct Reading {
  const Format* format = nullptr;
  std::vector<Case> cases;
};

struct Wish {
  const Format* format = nullptr;
  bool binding = true;  // Otherwise the format wins only where the text fits it, or fits nothing else.
};

// Takes UTF-8. A reading holds at least one case, and every puzzle in it is valid.
Result<Reading> Read(std::string text, Wish wish = {});

}  // namespace maze::format

#pragma once

#include "format/scanner.hpp"

namespace maze::format {

// Turns a stretch of a Source's text into spaces, and keeps its line breaks.
void Blank(const char* first, const char* last);

// Blanks what wraps the data and says nothing about it: fences, quoting, list numbers, copy buttons, the comment marks
// of a paste that is all comment, and the functions of a solution that came along with its tests.
void BlankMarkup(Scanner text);

// Whether a stretch that may be a page's prose holds a table, or two lines of bare numbers.
bool HoldsData(Scanner text);

}  // namespace maze::format

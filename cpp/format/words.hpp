// What the words around the numbers mean, in English and Korean.
#pragma once

#include <cstdint>
#include <string_view>

#include "format/scanner.hpp"

namespace maze::format {

// What a value is for, going by its name.
enum class Role : std::uint8_t {
  kNone,
  kSize,
  kStart,
  kExit,
  kBreaks,
  kTable,
  kTraps,
  kAnswer,
  kRemark,  // A number in a comment: the answer if one is due, and otherwise nothing.
};

Role RoleOf(std::string_view name);

// Takes the longest of `words`, which are in lower case with a space after each, that the text begins with.
bool TakeAny(Scanner& in, const char* words);
bool IsAnyWord(std::string_view word, const char* words);
bool Mentions(std::string_view text, const char* words);

// A title or a sentence, whose numbers are no input.
bool IsProse(Scanner line);

// The number that a comment gives as an answer, or nothing. After a call, fewer words are needed to say so.
std::string_view RemarkedAnswer(Scanner comment, bool after_call);

// Takes an answer as any judge prints it, or nothing. A list of roads is taken only if `with_roads`.
std::string_view TakeAnswer(Scanner& in, bool with_roads);

}  // namespace maze::format

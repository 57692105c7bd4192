// The few things about programming languages that must be known to find their literals.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "format/scanner.hpp"

namespace maze::format {

// What the word before a round bracket makes of it.
enum class Callee : std::uint8_t {
  kNone,
  kFunction,
  kList,   // listOf(1, 2)
  kSized,  // vector<int>(2), whose number is a size.
};

Callee CalleeOf(std::string_view word);

enum class Brackets : std::uint8_t { kValue, kType, kEmptyList };

// At a square bracket, skips `[][]` and `[2][3]` in a declaration, `[[Int]]`, and `[0]` or `[Int]()` for an empty list.
// `attached`: a word touches the bracket. `after_type`: a word that may be a type stands before it.
Brackets SkipType(Scanner& in, bool attached, bool after_type);

// Just past a '<', skips the rest of `<array<int, 3>>`.
bool SkipTypeArguments(Scanner& in);

struct Quoted {
  enum Kind : std::uint8_t {
    kData,   // The quote is ignored, and what follows is read as usual.
    kRow,    // Characters that a grid's row may hold.
    kWords,  // A key or a message.
  };
  Kind kind;
  const char* end;
};

// Just past a quote, says what the string holds.
Quoted ClassifyString(Scanner in, char quote);

// Just past a number, finds the sign that would make it part of a sum or a product.
const char* OperatorAhead(Scanner in);

// The words of a line that only names the columns of a table, or none.
std::vector<std::string_view> ColumnNames(Scanner line);

// At a bracket, takes a list of short, plain numbers in one tight loop, or takes nothing.
bool TakePlainRow(Scanner& in, char closer, std::vector<std::int32_t>& numbers);

}  // namespace maze::format

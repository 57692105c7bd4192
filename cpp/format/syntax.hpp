// The few things about programming languages that must be known to find their literals.
#pragma once

#include <array>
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

constexpr char CloserOf(char opener) { return opener == '(' ? ')' : static_cast<char>(opener + 2); }

enum class Square : std::uint8_t { kValue, kType, kEmptyList };

// At a square bracket after `word` (if any), skips a type's `[][]`, `[2][3]` or `[[Int]]`, or an empty list's
// `[0]` or `[Int]()`.
Square SkipType(Scanner& in, std::string_view word);

// Just past a '<', skips the rest of `<array<int, 3>>`.
bool SkipTypeArguments(Scanner& in);

struct Quoted {
  enum Kind : std::uint8_t {
    kData,   // The quotes are ignored, and what they hold is read as usual.
    kRow,    // A number, or a grid's row.
    kWords,  // A key or a message.
  };
  Kind kind;
  Scanner inside;
};

// Just past a quote, says what the string holds.
Quoted ClassifyString(Scanner in, char quote);

// Just past a value, finds the sign that would make it part of a sum or a product.
const char* OperatorAhead(Scanner in);

struct Names {
  std::array<std::string_view, 8> words;
  std::size_t count = 0;

  void Add(std::string_view word);
};

// Fills `columns` if the line only names the columns of a table.
bool ReadColumnNames(Scanner line, Names& columns);

// At a bracket, takes a list of plain numbers in one tight loop, or takes nothing.
bool TakePlainRow(Scanner& in, std::vector<std::int32_t>& numbers);

}  // namespace maze::format

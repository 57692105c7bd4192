// How each judge writes its input and its answer. Readers and writers follow this table and know no judge by name.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "puzzle/grid.hpp"

namespace maze::format {

enum class Layout : std::uint8_t {
  kLines,      // Standard input: a size line, then rows or roads.
  kSeries,     // The same with spaced digits, case after case until a 0.
  kArguments,  // A function's arguments: numbers and nested lists.
};

enum class Verdict : std::uint8_t {
  kCost,       // The cost, or -1.
  kCells,      // One more than the moves, or -1.
  kProblem,    // "Problem i: " and the cost with the start cell's.
  kLetters,    // YES, the moves and their LRUD letters; or NO.
  kRoadsTaken  // The cost and the number of roads, then each road; or -1.
};

// A header or a footer spells its numbers with these letters, and ends a line with '\n'.
namespace field {
inline constexpr char kSize = 'n';  // A square's side, or the number of rooms.
inline constexpr char kWidth = 'w';
inline constexpr char kHeight = 'h';
inline constexpr char kBreaks = 'k';
inline constexpr char kRoads = 'm';
inline constexpr char kStart = 's';
inline constexpr char kExit = 't';
}  // namespace field

struct Format {
  std::string_view id;
  Layout layout = Layout::kLines;
  Verdict verdict = Verdict::kCost;
  std::string_view header;  // The numbers before the rows or roads.
  std::string_view footer;  // The numbers after them.

  // Grids.
  GridRule rule = GridRule::kFewestBreaks;
  std::string_view symbols;  // The character of each cell value. Empty for a graph.
  std::string_view ends;     // The characters of the start and an exit. Empty where they are the corners.
  std::string_view name;     // What stands before the list in an argument layout.
  int max_breaks = 0;        // Where the text does not say.

  // Graphs.
  int first_room = 1;

  bool IsGraph() const { return symbols.empty(); }
  bool IsSquare() const { return header.starts_with(field::kSize); }
  bool HasTraps() const { return IsGraph() && layout == Layout::kArguments; }
  bool HasManyExits() const { return rule == GridRule::kKeys; }
  bool StatesBreaks() const;
};

inline constexpr std::size_t kFormatCount = 14;

std::span<const Format, kFormatCount> Formats();

// Null for an unknown id.
const Format* FindFormat(std::string_view id);

}  // namespace maze::format

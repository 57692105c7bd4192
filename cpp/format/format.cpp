#include "format/format.hpp"

namespace maze::format {
namespace {

using enum GridRule;
using enum Layout;
using enum Verdict;

constexpr std::string_view kOneIsWall = "01";
constexpr std::string_view kOneIsOpen = "10";

// clang-format off
constexpr Format kFormats[] = {
    {.id = "programmers-81304", .layout = kArguments, .header = "nst"},
    {.id = "boj-2665", .header = "n\n", .symbols = kOneIsOpen},
    {.id = "boj-1261", .header = "wh\n", .symbols = kOneIsWall},
    {.id = "leetcode-2290", .layout = kArguments, .symbols = kOneIsWall, .name = "grid = "},
    {.id = "boj-2178", .verdict = kCells, .header = "hw\n", .rule = kFewestSteps, .symbols = kOneIsOpen},
    {.id = "programmers-1844", .layout = kArguments, .verdict = kCells, .rule = kFewestSteps, .symbols = kOneIsOpen},
    {.id = "cses-1193", .verdict = kLetters, .header = "hw\n", .rule = kFewestSteps, .symbols = ".#", .ends = "AB"},
    {.id = "boj-2206", .verdict = kCells, .header = "hw\n", .rule = kFewestSteps, .symbols = kOneIsWall,
     .max_breaks = 1},
    {.id = "boj-14442", .verdict = kCells, .header = "hwk\n", .rule = kFewestSteps, .symbols = kOneIsWall},
    {.id = "leetcode-1293", .layout = kArguments, .footer = "k", .rule = kFewestSteps, .symbols = kOneIsWall,
     .name = "grid = "},
    {.id = "boj-4485", .layout = kSeries, .verdict = kProblem, .header = "n\n", .rule = kCheapest,
     .symbols = "0123456789"},
    {.id = "boj-1194", .header = "hw\n", .rule = kKeys, .symbols = ".#abcdefABCDEF", .ends = "01"},
    {.id = "boj-1916", .header = "n\nm\n", .footer = "st\n"},
    {.id = "library-checker-shortest-path", .verdict = kRoadsTaken, .header = "nmst\n", .first_room = 0},
};
// clang-format on

}  // namespace

bool Format::StatesBreaks() const { return header.contains(field::kBreaks) || footer.contains(field::kBreaks); }

std::span<const Format, kFormatCount> Formats() { return kFormats; }

const Format* FindFormat(std::string_view id) {
  for (const Format& format : kFormats) {
    if (format.id == id) return &format;
  }
  return nullptr;
}

}  // namespace maze::format

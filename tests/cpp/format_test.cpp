#include <gtest/gtest.h>

#include <string>

#include "format/judge.hpp"
#include "format/print.hpp"
#include "format/read.hpp"
#include "puzzle/validate.hpp"

namespace maze::format {
namespace {

constexpr const char* kPastes[] = {
    "예제 입력 1 복사\r\n3\r\n１００\r\n010 // row\r\n011\r\n예제 출력 1\r\n1",
    "```java\nint[][] r = {{1, 2, 3}, {3, 2, 4}};\nassertEquals(7, f(3, 1, 3, r, new int[]{2})); /* 7 */\n```",
    "def f(grid, k):\n  return 0\nInput: grid = [[0,1],[1,0]], k = 1\nOutput: 2",
    "[\"#A.\", \"#.B\"]",
    "3 2 0 2\n0 1 5\n1 2 6\n\n11 2\n0 1\n1 2",
};

TEST(Read, TrapSample) {
  const auto reading = Read("3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]");
  ASSERT_TRUE(reading);
  const TrapGraph graph{.rooms = 3, .start = 0, .exit = 2, .roads = {{0, 1, 2}, {2, 1, 3}}, .traps = {1}};
  EXPECT_EQ(reading->cases.at(0).puzzle, Puzzle(graph));
  EXPECT_EQ(Judge(*reading).value(), "5");
}

TEST(Read, WhatIsPrintedReadsBack) {
  for (const char* paste : kPastes) {
    const auto reading = Read(paste);
    ASSERT_TRUE(reading) << paste;
    const Puzzle& puzzle = reading->cases.at(0).puzzle;
    EXPECT_EQ(Read(Print(puzzle, *reading->format).value(), {reading->format}).value().cases.at(0).puzzle, puzzle);
  }
}

// Under the sanitizers, this shows that no look ahead or back leaves the text, even inside a character.
TEST(Read, AnyPieceOfAPasteIsReadOrRefusedAtAPlace) {
  for (const std::string paste : kPastes) {
    for (std::size_t cut = 0; cut <= paste.size(); ++cut) {
      for (const std::string& piece : {paste.substr(0, cut), paste.substr(cut)}) {
        const auto reading = Read(piece);
        const bool placed = !reading && (reading.error().line > 0 || reading.error().candidates != 0);
        EXPECT_TRUE(reading ? Validate(reading->cases.at(0).puzzle).has_value() : placed) << piece;
      }
    }
  }
}

}  // namespace
}  // namespace maze::format

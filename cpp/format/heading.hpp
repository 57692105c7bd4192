#pragma once

#include <cstdint>

#include "format/scanner.hpp"

namespace maze::format {

// A line such as "예제 입력 1", "**Output:** 2" or "Explanation:".
struct Heading {
  // One of several words is of the last kind among them: "예제 출력", "Expected output", "입출력 예 설명".
  enum Kind : std::uint8_t { kNone, kFiller, kCase, kInput, kOutput, kExpected, kProse };

  Kind kind = kNone;
  bool numbered = false;
  const char* end = nullptr;  // Where its data begins.
};

// After numbered inputs, the 2 of "Output 2" is the heading's own and not an answer.
Heading ReadHeading(Scanner line, bool inputs_numbered);

}  // namespace maze::format

#pragma once

#include <cstdint>
#include <vector>

namespace maze {

struct Road {
  std::int32_t from;
  std::int32_t to;
  std::int32_t time;

  bool operator==(const Road&) const = default;
};

// Rooms count from 0 throughout the C++. first_room is added only where numbers are read, written or handed out.
struct TrapGraph {
  int rooms = 0;
  int first_room = 1;
  int start = 0;
  int exit = 0;
  std::vector<Road> roads;
  std::vector<int> traps;  // A room listed twice is one trap.

  bool operator==(const TrapGraph&) const = default;
};

// A road runs backwards exactly when one of its ends, not both, is a sprung trap.
constexpr bool IsTurned(bool from_sprung, bool to_sprung) { return from_sprung != to_sprung; }

}  // namespace maze

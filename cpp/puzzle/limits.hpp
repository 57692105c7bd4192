// The largest input that the engine takes. docs/performance.md repeats these for users.
#pragma once

#include <cstdint>

namespace maze::limits {

inline constexpr std::int64_t kCells = std::int64_t{4096} * 4096;
inline constexpr std::int64_t kRooms = 500'000;
inline constexpr std::int64_t kRoads = 1'000'000;
inline constexpr std::int64_t kTime = 1'000'000'000;
inline constexpr std::int64_t kTraps = 1'000;
inline constexpr std::int64_t kBreaks = 1'000'000'000;

// Room for the largest grid written as "0, 1, 0, ...".
inline constexpr std::int64_t kTextBytes = std::int64_t{64} << 20;
inline constexpr std::int64_t kNesting = 64;
inline constexpr std::int64_t kCases = 10'000;

}  // namespace maze::limits

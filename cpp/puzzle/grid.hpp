#pragma once

#include <cstdint>
#include <vector>

namespace maze {

enum class GridRule : std::uint8_t {
  kFewestBreaks,  // Entering a wall costs 1, an open cell 0.
  kFewestSteps,   // Every move costs 1; at most max_breaks walls may be entered.
  kCheapest,      // Entering a cell costs its value, 0 to 9.
  kKeys,          // Every move costs 1; a door needs its key; walls are solid.
};

// Cell values, whichever digit or letter a judge writes for them.
namespace cell {
inline constexpr std::uint8_t kOpen = 0;
inline constexpr std::uint8_t kWall = 1;
inline constexpr std::uint8_t kKeyKinds = 6;
inline constexpr std::uint8_t kFirstKey = 2;
inline constexpr std::uint8_t kFirstDoor = kFirstKey + kKeyKinds;
inline constexpr std::uint8_t kLastDoor = kFirstDoor + kKeyKinds - 1;
inline constexpr std::uint8_t kDearest = 9;

constexpr bool IsKey(std::uint8_t value) { return value >= kFirstKey && value < kFirstDoor; }
constexpr bool IsDoor(std::uint8_t value) { return value >= kFirstDoor; }

constexpr std::uint8_t Largest(GridRule rule) {
  if (rule == GridRule::kCheapest) return kDearest;
  return rule == GridRule::kKeys ? kLastDoor : kWall;
}
}  // namespace cell

// Cells are indexed row * width + column. Only entering a cell has an effect, so the walk begins with nothing paid,
// broken or picked up, whatever the start cell holds.
struct Grid {
  GridRule rule = GridRule::kFewestBreaks;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> cells;
  int start = 0;
  std::vector<int> exits;  // Any one of them ends the walk.
  int max_breaks = 0;      // Read by kFewestSteps alone.

  bool operator==(const Grid&) const = default;
};

}  // namespace maze

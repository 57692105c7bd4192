// Where the searches that can outgrow their input give up and answer kTooLarge. These count work and not time, so a
// puzzle gets the same result on every machine. They keep a solve within 512 MB, and a trap search within 3 s.
#pragma once

#include <cstdint>

namespace maze::budget {

// States taken from the queue. The first allows K = 10 on the largest grid.
inline constexpr int kBreakStates = 190'000'000;
inline constexpr int kHeatMapStates = 40'000'000;
// Held at once by a grid search, in units of 8 bytes.
inline constexpr int kGridRecords = 24'000'000;

// Arcs looked at, weighted by what each costs.
inline constexpr std::int64_t kTrapWork = 100'000'000;
// Held at once by a trap search, in units of 4 bytes.
inline constexpr int kTrapWords = 24'000'000;
// At the longest time a road may take, the cost of this many moves is still exact as a JavaScript number.
inline constexpr int kTrapMoves = 8'000'000;

}  // namespace maze::budget

// Runs the textbook search and logs its events, four bytes each.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <variant>
#include <vector>

#include "search/grid_spaces.hpp"
#include "search/search.hpp"
#include "search/trap_space.hpp"
#include "trace/algorithm.hpp"

namespace maze {

// Past any of these a search is too long to step through. They admit every input of Programmers 81304.
namespace trace_limits {
inline constexpr int kSteps = 12'000'000;
inline constexpr int kPushes = 3'200'000;
inline constexpr int kCells = 2048 * 2048;
}  // namespace trace_limits

enum class EventKind : std::uint8_t { kStart, kPop, kStale, kBlocked, kRelaxed, kNotBetter, kGoal, kExhausted };

constexpr const char* NameOf(EventKind kind) {
  constexpr std::array kNames{"start", "pop", "stale", "blocked", "relaxed", "not-better", "goal", "exhausted"};
  return kNames[static_cast<int>(kind)];
}

// `node` is the one popped or skipped; for a move, the target's best node until then, if it had one.
struct LoggedEvent {
  EventKind kind : 8;
  int node : 24;
};
static_assert(trace_limits::kPushes < 1 << 22, "A node's index must fit, with room for the last state's moves");

using AnySpace = std::variant<TrapSpace, GridSpace<FewestBreaksRule>, GridSpace<FewestStepsRule>,
                              GridSpace<CheapestRule>, GridSpace<KeysRule>>;

struct Recording {
  AnySpace space;  // Refers to the puzzle. The moves are not logged, since this can list them again.
  SearchResult result;
  std::deque<LoggedEvent> log;
  std::vector<int> left_waiting;  // The queue when the search stopped, in order.
  std::vector<Cost> estimates;    // By place; empty but for A*.
};

// Empty past the limits, or with more traps than a mask holds.
std::optional<Recording> Record(const Puzzle& puzzle, Algorithm algorithm);

}  // namespace maze

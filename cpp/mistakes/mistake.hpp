// The mistakes that people really make, as solvers. Each is the shared search on a state space with one thing changed.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "search/search.hpp"

namespace maze {

// A wrong space may keep notes of its own in the bits of State::memory above the true ones.
inline constexpr int kNoteShift = 10;
constexpr std::uint32_t TrueMemory(State state) { return state.memory & ((1U << kNoteShift) - 1); }

// Any state space behind one type, so that the search is compiled once for all the wrong ones.
struct WrongSpace {
  std::function<State()> Start;
  std::function<bool(State)> IsGoal;
  std::function<std::uint64_t(State)> Key;
  std::function<void(State, const std::function<void(const Move&)>&)> ForEachMove;
};

// The puzzle must be a Kind, and outlive the space.
template <class Kind, class Space>
WrongSpace MakeSpace(const Puzzle& puzzle) {
  const auto space = std::make_shared<Space>(std::get<Kind>(puzzle));
  return {[=] { return space->Start(); }, [=](State state) { return space->IsGoal(state); },
          [=](State state) { return space->Key(state); },
          [=](State state, const auto& visit) { space->ForEachMove(state, visit); }};
}

enum class Order : std::uint8_t {
  kDijkstra,
  kMarkedOnPush,  // A heap, but the first way to reach a key is final.
  kPlainBfs,
};

// One way of writing a mistake down.
struct Variant {
  WrongSpace (*space)(const Puzzle&);
  Order order = Order::kDijkstra;
};

struct Mistake {
  std::string_view id;  // web/i18n/check-mistakes.ts explains each.
  std::vector<Variant> variants;
};

std::span<const Mistake> TrapMazeMistakes();
std::span<const Mistake> BlackRoomMistakes();

// Empty where none is known for the problem.
std::span<const Mistake> MistakesOf(std::string_view problem);

struct WrongSearch {
  SearchResult result;        // kTooLarge stands for a search that does not end in good time.
  std::vector<int> expanded;  // The nodes popped and not skipped.
};

// Runs a variant once for each way that heaps break ties, on which a wrong search's answer may depend.
std::vector<WrongSearch> RunVariant(const Variant& variant, const Puzzle& puzzle);

}  // namespace maze

#include "solve/graph/refinement.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "puzzle/limits.hpp"
#include "solve/budget.hpp"
#include "solve/graph/radix_queue.hpp"
#include "solve/graph/state_table.hpp"

namespace maze {
namespace {

// The best way known into a state.
struct Visit {
  Cost estimate;  // The cost so far, and the least that can remain.
  int parent;
  int road;
};

// A state is its side in the low bits, and then the mask as it was before that side was entered. So the moves out of
// one state differ in their low bits alone, and the table keeps them in the same few cache lines.
constexpr int kSideBits = std::bit_width<std::uint64_t>(limits::kRooms + limits::kTraps);
int SideOf(const std::uint64_t* state) { return static_cast<int>(*state & ((1 << kSideBits) - 1)); }

// Shares of the work budget, in proportion to the time taken.
constexpr int kLookUpWork = 2;
constexpr int kPushWork = 10;

}  // namespace

bool Refinement::Learn(const std::vector<Step>& walk) {
  const int before = remembered_;
  std::vector<std::uint8_t> sprung(bit_of_.size());
  for (const Step& step : walk) {
    const int trap = sides_.trap_of[step.side];
    if (trap == Sides::kPlain) continue;
    const std::uint8_t now = sides_.IsSprung(step.side) ? 1 : 0;
    if (std::exchange(sprung[trap], now) == now && bit_of_[trap] == kForgotten) bit_of_[trap] = remembered_++;
  }
  return remembered_ > before;
}

Status Refinement::Run(const Arcs& arcs, const Ways& to_exit, std::int64_t work, std::vector<Step>& walk) {
  Status status{};
  do {
    status = Search(arcs, to_exit, work, walk);
  } while (status == Status::kSolved && Learn(walk));
  return status;
}

// A* over (side, mask). The estimate is the exact cost with no trap remembered, so it is consistent.
Status Refinement::Search(const Arcs& arcs, const Ways& to_exit, std::int64_t& work, std::vector<Step>& walk) const {
  const int words = (kSideBits + remembered_ + 63) / 64;
  std::vector<std::uint64_t> state(words);
  state[0] = sides_.start;
  // Where the mask holds a side's trap; the bit is 0 if it does not.
  const auto flag_of = [&](int side) {
    const int trap = sides_.trap_of[side];
    const unsigned index = trap == Sides::kPlain ? kForgotten : bit_of_[trap];
    return std::pair(&state[(kSideBits + index) / 64], std::uint64_t{index != kForgotten} << (kSideBits + index) % 64);
  };
  StateTable table(words);
  table.Intern(state.data());
  std::vector<Visit> visits(1, {to_exit[sides_.start].cost, 0, 0});
  RadixQueue queue;
  queue.Push({visits[0].estimate, 0});

  for (int queued = 1; !queue.Empty(); --queued) {
    const auto [estimate, current] = queue.Pop();
    if (estimate != visits[current].estimate) continue;
    const bool overgrown = table.Size() * (2 * words + 6) + queued * 4 > budget::kTrapWords;
    if (work < 0 || overgrown || estimate > budget::kTrapMoves * limits::kTime) return Status::kTooLarge;

    for (int word = 0; word < words; ++word) state[word] = table.Words(current)[word];
    const int side = SideOf(state.data());
    if (side == sides_.exit) {
      walk.clear();
      for (int at = current; at != 0; at = visits[at].parent) {
        walk.push_back({SideOf(table.Words(at)), visits[at].road});
      }
      std::ranges::reverse(walk);
      return Status::kSolved;
    }

    if (const auto [word, bit] = flag_of(side); current != 0) *word ^= bit;
    const Cost cost = estimate - to_exit[side].cost;
    work -= std::ssize(arcs.Of(side));
    for (const Arc& arc : arcs.Of(side)) {
      const int next = arc.step.side;
      const Cost remaining = to_exit[next].cost;
      if (remaining == kNoWay) continue;
      if (const auto [word, bit] = flag_of(next); bit != 0 && ((*word & bit) != 0) == sides_.IsSprung(next)) continue;

      state[0] ^= SideOf(state.data()) ^ next;
      const int found = table.Intern(state.data());
      work -= kLookUpWork + words;
      if (found == std::ssize(visits)) visits.push_back({kNoWay, 0, 0});
      const Cost total = cost + arc.cost + remaining;
      if (total >= visits[found].estimate) continue;
      visits[found] = {total, current, arc.step.road};
      queue.Push({total, found});
      ++queued;
      work -= kPushWork;
    }
  }
  return Status::kUnreachable;
}

}  // namespace maze

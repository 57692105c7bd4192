#include "solve/grid/keys.hpp"

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "solve/budget.hpp"
#include "solve/grid/flood.hpp"
#include "solve/grid/trail.hpp"

namespace maze {
namespace {

// Bit k stands for the set of keys k.
using KeySets = std::uint64_t;
constexpr int kKeySets = 1 << cell::kKeyKinds;
constexpr std::uint8_t kExit = 0x80;

constexpr KeySets SubsetsOf(unsigned keys) {
  KeySets subsets = 1;
  for (unsigned key = 1; key < kKeySets; key *= 2) subsets |= (keys & key) != 0 ? subsets << key : 0;
  return subsets;
}

// The keys that lie in the grid and open one of its doors.
unsigned UsefulKeys(const Grid& grid) {
  unsigned values = 0;
  for (const std::uint8_t value : grid.cells) values |= 1U << value;
  return values >> cell::kFirstKey & values >> cell::kFirstDoor;
}

class KeySearch {
 public:
  KeySearch(const Grid& grid, unsigned useful)
      : grid_(grid),
        frame_(grid),
        useful_(useful),
        places_(frame_.Lay(grid, cell::kWall, [](std::uint8_t value) { return value; })),
        barred_(places_.size()) {
    for (unsigned keys = 0; keys < kKeySets; ++keys) subsets_[keys] = SubsetsOf(keys);
    // A wall bars every set of keys from the outset, and a door those without its key.
    std::array<KeySets, cell::kLastDoor + 1> bars{};
    bars[cell::kWall] = ~KeySets{0};
    for (int key = 0; key < cell::kKeyKinds; ++key) bars[cell::kFirstDoor + key] = subsets_[kKeySets - 1 - (1 << key)];
    for (int place = 0; place < std::ssize(places_); ++place) barred_[place] = bars[places_[place]];
  }

  // On success, the trail's last mark is the exit.
  Status Run(std::span<const int> exits, std::span<int> steps_to, int budget) {
    for (const int exit : exits) places_[frame_.PlaceOf(exit)] |= kExit;
    // The start is left unbarred, since a key that lies there is picked up only by coming back.
    const int start = frame_.PlaceOf(grid_.start);
    std::vector<Walker> now(1, {start, trail_.Add(start, Trail::kNone) * kKeySets});
    std::vector<Walker> next;
    for (int steps = 0, count = 1; count > 0; ++steps, now.swap(next)) {
      budget -= count;
      if (budget < 0 || trail_.Size() + 12 * count > budget::kGridRecords) return Status::kTooLarge;
      if (std::ssize(next) <= 4 * count) next = std::vector<Walker>(6 * count);
      const std::span walkers(now.data(), count);
      // A leg from the start back to the start would be empty, so the step between is a stop too.
      if (steps == 1 && cell::IsKey(places_[start])) {
        for (Walker& walker : walkers) Stop(walker, 0);
      }
      count = Advance(walkers, steps, steps_to, next.data());
      if (count == kEscaped) return Status::kSolved;
    }
    return Status::kUnreachable;
  }

  // The cells where the winning walk began, picked up a key and ended, last first.
  std::vector<int> Stops() const {
    std::vector<int> stops;
    for (int mark = trail_.Size() - 1; mark != Trail::kNone; mark = trail_[mark].previous) {
      stops.push_back(frame_.CellOf(trail_[mark].place));
    }
    return stops;
  }

 private:
  struct Walker {
    int place;
    int past;  // Its last mark on the trail, and its keys.

    int Mark() const { return past / kKeySets; }
    unsigned Keys() const { return past & (kKeySets - 1); }
  };

  static constexpr int kEscaped = -1;

  void Stop(Walker& walker, unsigned key) {
    walker.past = trail_.Add(walker.place, walker.Mark()) * kKeySets + static_cast<int>(walker.Keys() | key);
  }

  // Moves each walker one step every way it may, into `next`. Returns how many that makes, or kEscaped.
  [[gnu::noinline]] int Advance(std::span<Walker> walkers, int steps, std::span<int> steps_to, Walker* next) {
    KeySets* const barred = barred_.data();
    const int stride = frame_.stride;
    Walker* end = next;
    for (Walker& walker : walkers) {
      const int here = walker.place;
      if (!steps_to.empty() && steps_to[here] == kUnreached) steps_to[here] = steps;
      const std::uint8_t value = places_[here];
      if (value >= kExit) {
        Stop(walker, 0);
        return kEscaped;
      }
      if (cell::IsKey(value) && steps > 0) {
        const unsigned key = 1U << (value - cell::kFirstKey) & useful_ & ~walker.Keys();
        if (key != 0) Stop(walker, key);
        barred[here] |= subsets_[walker.Keys()];
      }
      const int past = walker.past;
      const unsigned keys = walker.Keys();
      const KeySets outdone = subsets_[keys];
#pragma GCC unroll 4
      for (const int place : {here + 1, here + stride, here - 1, here - stride}) {
        const KeySets is_new = ~barred[place] >> keys & 1;
        barred[place] |= outdone & -is_new;
        *end = {place, past};
        end += is_new;
      }
    }
    return static_cast<int>(end - next);
  }

  const Grid& grid_;
  Frame frame_;
  unsigned useful_;
  std::vector<std::uint8_t> places_;
  std::vector<KeySets> barred_;
  std::array<KeySets, kKeySets> subsets_{};
  Trail trail_;
};

}  // namespace

Solution SolveWithKeys(const Grid& grid) {
  const unsigned useful = UsefulKeys(grid);
  if (useful == 0) return Flood(grid, 0).Shortest(grid.start, grid.exits);
  std::vector<int> stops;
  {
    KeySearch search(grid, useful);
    if (const Status status = search.Run(grid.exits, {}, std::numeric_limits<int>::max()); status != Status::kSolved)
      return {status};
    stops = search.Stops();
  }

  // Between two stops the keys held do not change, so each leg is a plain shortest path.
  Solution solution{.status = Status::kSolved, .route = {grid.start}};
  unsigned keys = 0;
  for (int leg = static_cast<int>(stops.size()) - 1; leg > 0; --leg) {
    const int to = stops[leg - 1];
    const Solution part = Flood(grid, keys).Shortest(stops[leg], {&to, 1});
    for (int index = 1; index < std::ssize(part.route); ++index) solution.route.push_back(part.route[index]);
    keys |= 1U << grid.cells[to] >> cell::kFirstKey;
  }
  solution.cost = std::ssize(solution.route) - 1;
  return solution;
}

bool MeasureWithKeys(const Grid& grid, std::span<int> steps) {
  return KeySearch(grid, UsefulKeys(grid)).Run({}, steps, budget::kHeatMapStates) != Status::kTooLarge;
}

}  // namespace maze

// Cells have a height, and a move wastes 0, 1 or 2 steps as it goes down, level or up. Round w takes the walks that
// have wasted w, fewest breaks first. So walks reach a cell in order of length, and one is worth keeping only if it has
// broken fewer walls than all before it.
#include "solve/grid/breaks.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "solve/budget.hpp"
#include "solve/grid/flood.hpp"
#include "solve/grid/trail.hpp"

namespace maze {
namespace {

// All that is known of a place, in one word so that a step costs one cache line: whether it is a wall or an exit, its
// height modulo 4, which is enough to compare neighbours, and its bar. Only a walker with fewer breaks may enter.
constexpr int kExit = 2;
constexpr int kHeightShift = 2;
constexpr int kBarShift = 4;
constexpr int kBelowBar = (1 << kBarShift) - 1;

constexpr bool Admits(int place, int breaks) { return breaks < place >> kBarShift; }
constexpr int Barred(int place, int breaks) { return breaks << kBarShift | (place & kBelowBar); }

// Steps from each place to the nearest of `cells` if there were no walls. Two sweeps, from opposite corners.
std::vector<int> StraightSteps(const Frame& frame, std::span<const int> cells) {
  std::vector<int> steps(frame.Size(), frame.Size());
  for (const int cell : cells) steps[frame.PlaceOf(cell)] = 0;
  for (const int way : {1, -1}) {
    for (int row = 0; row < frame.height; ++row) {
      int* at = &steps[way > 0 ? frame.RowStart(row) : frame.RowStart(frame.height - 1 - row) + frame.width - 1];
      for (int left = frame.width, last = frame.Size(); left > 0; --left, at += way) {
        *at = last = std::min(last + 1, std::min(*at, at[-way * frame.stride] + 1));
      }
    }
  }
  return steps;
}

// About to enter `place`, having broken `breaks` walls, the last of them at `mark` on the trail.
struct Walker {
  int place;
  int breaks;
  int mark;
};

// Walkers in order of breaks, waiting for their round.
struct Line {
  static constexpr int kEnd = std::numeric_limits<int>::max();

  std::vector<Walker> walkers;
  unsigned served = 0;

  int NextBreaks() const { return served < walkers.size() ? walkers[served].breaks : kEnd; }

  // Drops those served, and those barred since they joined. Returns how many went.
  int Purge(const std::vector<int>& places) {
    std::vector<Walker> kept;
    for (; served < walkers.size(); ++served) {
      if (Admits(places[walkers[served].place], walkers[served].breaks)) kept.push_back(walkers[served]);
    }
    // A long line gives its memory back.
    if (served > 1 << 12 || !kept.empty())
      walkers.swap(kept);
    else
      walkers.clear();
    return static_cast<int>(std::exchange(served, 0) - walkers.size());
  }
};

// Where a walker goes next, by twice the waste of its move, plus one if it meets a wall.
using Destinations = std::array<std::vector<Walker>*, 6>;

// With fewer, finding how many breaks each cell needs takes longer than the search that it would shorten.
constexpr int kFewestBreaksToPrune = 4;
constexpr int kBetweenChecks = 1 << 16;

class BreakSearch {
 public:
  // No walk needs more breaks than it has steps, and none needs more steps than width + height.
  explicit BreakSearch(const Grid& grid)
      : grid_(grid), frame_(grid), most_(std::min(grid.max_breaks, grid.width + grid.height)) {}

  // Heads down to the exits, and bars each walker that has too few breaks left to reach one.
  Solution Escape() {
    places_ = StraightSteps(frame_, grid_.exits);
    if (places_[frame_.PlaceOf(grid_.start)] <= most_) {
      // There is a break for every step, so the walls do not matter.
      places_ = std::vector<int>();
      return Flood(grid_).Shortest(grid_.start, grid_.exits);
    }
    Survey(grid_.exits, true);
    for (const int exit : grid_.exits) places_[frame_.PlaceOf(exit)] |= kExit;
    if (const Status status = Run(budget::kBreakStates); status != Status::kSolved) return {status};

    // With just the winner's walls opened, any shortest path is as good as its own.
    places_ = std::vector<int>();
    Flood flood(grid_, 0);
    for (int mark = trail_.Size() - 1; mark != Trail::kNone; mark = trail_[mark].previous) {
      flood.Open(frame_.CellOf(trail_[mark].place));
    }
    trail_ = {};
    return flood.Shortest(grid_.start, grid_.exits);
  }

  // Heads down away from the start, until every cell within K breaks of it has been reached.
  bool Measure(std::span<int> steps) {
    const std::span start(&grid_.start, 1);
    places_ = StraightSteps(frame_, start);
    Survey(start, false);
    for (const int place : places_) unmeasured_ += Admits(place, 0) ? 1 : 0;
    waste_at_ = steps;
    if (Run(budget::kHeatMapStates) == Status::kTooLarge) return false;
    places_ = std::vector<int>();
    const std::vector<int> straight = StraightSteps(frame_, start);
    for (int place = 0; place < std::ssize(steps); ++place) {
      if (steps[place] != kUnreached) steps[place] += straight[place];
    }
    return true;
  }

 private:
  // Turns straight steps from `goals` into places, barring those more than K breaks away. Heading `towards` the goals,
  // a walker must also keep in hand the breaks that it will need.
  [[gnu::noinline]] void Survey(std::span<const int> goals, bool towards) {
    constexpr int kOutside = 2;
    const int most = most_;
    const bool prunes = most >= kFewestBreaksToPrune;
    std::vector<int> needed(prunes ? frame_.Size() : 0, most + 1);
    if (prunes) Flood(grid_).Cheapest(goals, {}, needed, most);
    const std::vector<std::uint8_t> walls = frame_.Lay(grid_, kOutside, [](std::uint8_t value) { return value; });
    for (int place = 0; place < std::ssize(walls); ++place) {
      const int need = prunes ? needed[place] : 0;
      const int wall = walls[place];
      const int bar = wall == kOutside || need > most ? 0 : most + 1 - std::max(towards ? need : 0, wall);
      const int height = (towards ? places_[place] : -places_[place]) & 3;
      places_[place] = Barred(height << kHeightShift | (wall & cell::kWall), bar);
    }
  }

  // Moves on from a place entered with `breaks` walls broken, its own included. It picks by table where a branch would
  // often be guessed wrong.
  [[gnu::always_inline]] void Expand(const Walker& walker, int breaks, const Destinations& destinations) {
    const std::array steps = frame_.Steps();
    int* const place = &places_[walker.place];
    unsigned ways = 0;
#pragma GCC unroll 4
    for (int way = 0; way < 4; ++way) ways |= static_cast<unsigned>(Admits(place[steps[way]], breaks)) << way;
    if (ways == 0) return;
    const int mark = breaks != walker.breaks ? trail_.Add(walker.place, walker.mark) : walker.mark;
    for (; ways != 0; ways &= ways - 1) {
      const int step = steps[std::countr_zero(ways)];
      const int waste = (1 + (place[step] >> kHeightShift) - (*place >> kHeightShift)) & 3;
      place[step] = waste == 0 ? Barred(place[step], breaks) : place[step];
      waiting_ += waste == 0 ? 0 : 1;
      destinations[2 * waste + (place[step] & cell::kWall)]->push_back({walker.place + step, breaks, mark});
    }
  }

  // Takes the walkers that have entered with `breaks`, newest first, so that in the open one runs straight to the exit.
  // kUnreachable means that the search goes on.
  [[gnu::noinline]] Status Advance(int breaks) {
    std::vector<Walker>& entered = entered_[breaks & 1];
    std::vector<Walker>* const level = &lines_[(round_ + 1) & 3][0].walkers;
    std::vector<Walker>* const uphill = &lines_[(round_ + 2) & 3][1].walkers;
    const Destinations destinations{&entered, &entered_[~breaks & 1], level, level, uphill, uphill};
    while (!entered.empty()) {
      const Walker walker = entered.back();
      entered.pop_back();
      if ((places_[walker.place] & kExit) != 0) {
        trail_.Add(walker.place, walker.mark);
        return Status::kSolved;
      }
      if (!waste_at_.empty() && waste_at_[walker.place] == kUnreached) {
        waste_at_[walker.place] = round_;
        if (--unmeasured_ == 0) return Status::kSolved;
      }
      if (--budget_ % kBetweenChecks == 0 && !MayGoOn()) return Status::kTooLarge;
      Expand(walker, breaks, destinations);
    }
    return Status::kUnreachable;
  }

  // Most of those in line are barred before their turn, so the lines are thinned whenever they have doubled.
  bool MayGoOn() {
    if (waiting_ > 2 * after_purge_ + kBetweenChecks) {
      for (auto& round : lines_) {
        for (Line& line : round) waiting_ -= line.Purge(places_);
      }
      after_purge_ = waiting_;
    }
    const auto walkers = waiting_ + std::ssize(entered_[0]) + std::ssize(entered_[1]);
    return budget_ > 0 && trail_.Size() + 4 * walkers <= budget::kGridRecords;
  }

  // Admits the round's walkers that have `breaks`. Returns the fewest breaks among those left in line.
  [[gnu::noinline]] int Serve(int breaks) {
    int fewest = Line::kEnd;
    for (Line& line : lines_[round_ & 3]) {
      for (; line.NextBreaks() == breaks; ++line.served) {
        const Walker& walker = line.walkers[line.served];
        int& place = places_[walker.place];
        if (!Admits(place, breaks)) continue;
        place = Barred(place, breaks);
        entered_[(breaks + place) & 1].push_back(walker);
      }
      fewest = std::min(fewest, line.NextBreaks());
    }
    return fewest;
  }

  // On success, the trail's last mark is the exit.
  Status Run(int budget) {
    budget_ = budget;
    entered_[0].push_back({frame_.PlaceOf(grid_.start), 0, Trail::kNone});
    places_[frame_.PlaceOf(grid_.start)] &= kBelowBar;
    do {
      for (int breaks = 0; breaks != Line::kEnd;) {
        const int next_in_line = Serve(breaks);
        if (const Status status = Advance(breaks); status != Status::kUnreachable) return status;
        breaks = entered_[~breaks & 1].empty() ? next_in_line : breaks + 1;
      }
      for (Line& line : lines_[round_++ & 3]) waiting_ -= line.Purge(places_);
    } while (waiting_ > 0);
    return Status::kUnreachable;
  }

  const Grid& grid_;
  Frame frame_;
  int most_;
  std::vector<int> places_;
  Trail trail_;
  int budget_ = 0;
  int round_ = 0;
  std::array<std::vector<Walker>, 2> entered_;  // By the parity of their breaks, counting the place entered.
  std::array<std::array<Line, 2>, 4> lines_;    // By round, then by the waste of their last move.
  int waiting_ = 0;
  int after_purge_ = 0;
  std::span<int> waste_at_;
  int unmeasured_ = 0;
};

}  // namespace

Solution SolveWithBreaks(const Grid& grid) { return BreakSearch(grid).Escape(); }

bool MeasureWithBreaks(const Grid& grid, std::span<int> steps) { return BreakSearch(grid).Measure(steps); }

}  // namespace maze

#include "solve/grid/flood.hpp"

#include <algorithm>
#include <array>
#include <memory>

namespace maze {
namespace {

// A place's byte.
constexpr std::uint8_t kPrice = 0x0F;
constexpr std::uint8_t kStart = kPrice;  // No cell has this price.
constexpr int kDirectionShift = 4;       // Two bits: the step by which it was touched.
constexpr std::uint8_t kExit = 0x40;
constexpr std::uint8_t kClosed = 0x80;  // Touched already, or solid.

constexpr int kBuckets = 16;
static_assert(cell::kDearest < kStart && cell::kDearest < kBuckets);

// Appends the neighbours not yet closed, and may scribble on the slot after them. It has no branch to guess wrong.
[[gnu::always_inline]] inline int* TouchNeighbours(std::uint8_t* places, int place, int stride, int* out) {
  const auto touch = [&](int next, int direction) __attribute__((always_inline)) {
    const unsigned byte = places[next];
    const unsigned is_new = (byte >> 7) ^ 1;
    places[next] = byte | (-is_new & (kClosed | direction << kDirectionShift));
    *out = next;
    out += is_new;
  };
  touch(place + 1, 0);
  touch(place + stride, 1);
  touch(place - 1, 2);
  touch(place - stride, 3);
  return out;
}

}  // namespace

Flood::Flood(const Grid& grid)
    : frame_(grid), places_(frame_.Lay(grid, kClosed, [](std::uint8_t value) { return value; })) {}

Flood::Flood(const Grid& grid, unsigned keys) : Flood(grid) {
  // One pass for each solid value, because comparing bytes vectorises and looking them up does not.
  for (std::uint8_t solid = cell::kWall; solid <= cell::Largest(grid.rule); ++solid) {
    if (solid != cell::kWall && (!cell::IsDoor(solid) || (keys >> (solid - cell::kFirstDoor) & 1) != 0)) continue;
    for (std::uint8_t& place : places_) place = place == solid ? kClosed : place;
  }
}

void Flood::Mark(std::span<const int> cells, std::uint8_t flags) {
  for (const int cell : cells) places_[frame_.PlaceOf(cell)] |= flags;
}

Solution Flood::Cheapest(std::span<const int> starts, std::span<const int> exits, std::span<int> costs, int most) {
  Mark(exits, kExit);
  Mark(starts, kClosed | kStart);
  std::array<std::vector<int>, kBuckets> buckets;
  for (const int cell : starts) buckets[0].push_back(frame_.PlaceOf(cell));

  std::uint8_t* const places = places_.data();
  constexpr int kBatch = 256;
  std::array<int, 4 * kBatch + 1> touched;
  for (int cost = 0, last_busy = 0; cost <= most && cost <= last_busy + cell::kDearest; ++cost) {
    std::vector<int>& bucket = buckets[cost % kBuckets];
    for (int done = 0; done < std::ssize(bucket); last_busy = cost) {
      int* end = touched.data();
      for (const int stop = std::min<int>(done + kBatch, bucket.size()); done < stop; ++done) {
        const int place = bucket[done];
        if (!costs.empty()) costs[place] = cost;
        if ((places[place] & kExit) != 0) return {Status::kSolved, cost, RouteTo(place)};
        end = TouchNeighbours(places, place, frame_.stride, end);
      }
      for (const int place : std::span(touched.data(), end)) {
        buckets[static_cast<unsigned>(cost + (places[place] & kPrice)) % kBuckets].push_back(place);
      }
    }
    bucket.clear();
  }
  return {};
}

Solution Flood::Shortest(int start, std::span<const int> exits, std::span<int> costs) {
  Mark(exits, kExit);
  Mark({&start, 1}, kClosed | kStart);
  const auto queue = std::make_unique_for_overwrite<int[]>(frame_.width * frame_.height + 1);
  int* end = queue.get();
  *end++ = frame_.PlaceOf(start);

  std::uint8_t* const places = places_.data();
  const int stride = frame_.stride;
  int steps = 0;
  for (const int *head = queue.get(), *farther = end; head != end; ++head) {
    steps += head == farther ? 1 : 0;
    farther = head == farther ? end : farther;
    const int place = *head;
    if (!costs.empty()) costs[place] = steps;
    if ((places[place] & kExit) != 0) return {Status::kSolved, steps, RouteTo(place)};
    end = TouchNeighbours(places, place, stride, end);
  }
  return {};
}

std::vector<int> Flood::RouteTo(int place) const {
  const std::array steps = frame_.Steps();
  std::vector<int> route;
  for (;; place -= steps[places_[place] >> kDirectionShift & 3]) {
    route.push_back(frame_.CellOf(place));
    if ((places_[place] & kPrice) == kStart) break;
  }
  std::ranges::reverse(route);
  return route;
}

}  // namespace maze

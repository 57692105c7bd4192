// A priority queue for keys that never fall below the last one popped, as in Dijkstra. An entry waits in the bucket of
// the highest bit where it differs from that key, and only ever moves down. Of equal keys the newest leaves first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace maze {

class RadixQueue {
 public:
  struct Entry {
    Cost key;
    int item;
  };

  bool Empty() const { return filled_ == 0; }

  [[gnu::always_inline]] void Push(Entry entry) {
    const int bucket = std::bit_width(static_cast<std::uint64_t>(entry.key ^ last_));
    buckets_[bucket].push_back(entry);
    filled_ |= std::uint64_t{1} << bucket;
  }

  Entry Pop() {
    std::vector<Entry>* lowest = &buckets_[std::countr_zero(filled_)];
    if (lowest != buckets_.data() && lowest->size() > 1) {
      filled_ &= filled_ - 1;
      last_ = lowest->front().key;
      for (const Entry& entry : *lowest) last_ = std::min(last_, entry.key);
      for (const Entry& entry : *lowest) Push(entry);
      // A large bucket gives its memory back, or each of the 64 could come to hold room for every entry.
      if (lowest->size() > 1 << 16) *lowest = std::vector<Entry>();
      lowest->clear();
      lowest = buckets_.data();
    }
    const Entry entry = lowest->back();
    lowest->pop_back();
    filled_ &= filled_ - (lowest->empty() ? 1 : 0);
    last_ = filled_ == 0 ? 0 : entry.key;
    return entry;
  }

 private:
  std::array<std::vector<Entry>, 64> buckets_;
  std::uint64_t filled_ = 0;  // A bit for each bucket in use.
  Cost last_ = 0;
};

}  // namespace maze

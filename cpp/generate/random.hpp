#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace maze {

// The standard fixes mt19937's output but not its distributions, so a seed means the same puzzle on every platform
// only if we do the scaling ourselves.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  int Below(int count) { return static_cast<int>(static_cast<std::uint64_t>(engine_()) * count >> 32); }
  int Between(int least, int most) { return least + Below(most - least + 1); }
  bool Chance(int percent) { return Below(100) < percent; }

  template <class T>
  void Shuffle(std::vector<T>& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
      std::swap(items[last], items[Below(last + 1)]);
  }

 private:
  std::mt19937 engine_;
};

}  // namespace maze

// The few places where walks changed: a wall broken, or a key picked up. A search that logs only these keeps no parent
// for each of its states; a plain flood finds the way between them afterwards.
#pragma once

#include <vector>

namespace maze {

class Trail {
 public:
  static constexpr int kNone = -1;

  struct Mark {
    int place;
    int previous;
  };

  int Add(int place, int previous) {
    // Blocks, because doubling one array would hold three times the memory at its peak.
    if (count_ % kBlock == 0) blocks_.emplace_back();
    blocks_.back().push_back({place, previous});
    return count_++;
  }

  const Mark& operator[](int mark) const { return blocks_[mark / kBlock][mark % kBlock]; }
  int Size() const { return count_; }

 private:
  static constexpr int kBlock = 1 << 16;
  std::vector<std::vector<Mark>> blocks_;
  int count_ = 0;
};

}  // namespace maze

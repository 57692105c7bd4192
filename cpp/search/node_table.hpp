// The search's distance table: for each state's key, the node that holds its best cost so far.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace maze {

inline constexpr int kNoNode = -1;

// Paged, so that memory follows the states reached and not the n x 2^traps that could be. Pages are found by open
// addressing, since the search would spend half its time in a std::unordered_map.
class NodeTable {
 public:
  int& operator[](std::uint64_t key) {
    Slot* slot = &Find(key / kPageSize);
    if (!slot->page) slot = &Add(key / kPageSize);
    return (*slot->page)[key % kPageSize];
  }

  // The number of nodes that would take as much memory. It passes the real number only where states are scattered.
  std::size_t Weight() const { return pages_ * 6; }

 private:
  static constexpr int kPageSize = 32;
  using Page = std::array<int, kPageSize>;

  struct Slot {
    std::uint64_t number = 0;
    std::unique_ptr<Page> page;
  };

  Slot& Find(std::uint64_t number) {
    std::size_t index = number * 0x9E3779B97F4A7C15 >> (64 - bits_);
    while (slots_[index].page && slots_[index].number != number) index = (index + 1) & (slots_.size() - 1);
    return slots_[index];
  }

  Slot& Add(std::uint64_t number) {
    if (2 * ++pages_ > slots_.size()) {
      for (Slot& slot : std::exchange(slots_, std::vector<Slot>(std::size_t{1} << ++bits_))) {
        if (slot.page) Find(slot.number) = std::move(slot);
      }
    }
    Slot& slot = Find(number) = {number, std::make_unique<Page>()};
    slot.page->fill(kNoNode);
    return slot;
  }

  int bits_ = 4;
  std::size_t pages_ = 0;
  std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << bits_);
};

}  // namespace maze

// The search's distance table: for each state's key, the node that holds its best cost so far.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>

namespace maze {

inline constexpr int kNoNode = -1;

// Paged, so that memory follows the states reached and not the n x 2^traps that could be.
class NodeTable {
 public:
  int& operator[](std::uint64_t key) {
    const auto [page, is_new] = pages_.try_emplace(key / kPageSize);
    if (is_new) page->second.fill(kNoNode);
    return page->second[key % kPageSize];
  }

  // The number of nodes that would take as much memory. It passes the real number only where states are scattered.
  std::size_t Weight() const { return pages_.size() * 6; }

 private:
  static constexpr int kPageSize = 32;
  std::unordered_map<std::uint64_t, std::array<int, kPageSize>> pages_;
};

}  // namespace maze

// The textbook algorithms, and the puzzles that each can be run on.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace maze {

enum class Algorithm : std::uint8_t { kDijkstra, kZeroOneBfs, kAStar, kBfs };

constexpr const char* NameOf(Algorithm algorithm) {
  return std::array{"dijkstra", "zero-one-bfs", "a-star", "bfs"}[static_cast<int>(algorithm)];
}

// Plain BFS is always among them, though it may be wrong: that is a lesson too.
std::vector<Algorithm> AlgorithmsFor(const Puzzle& puzzle);

// The one that an accepted solution would use.
Algorithm TextbookAlgorithm(const Puzzle& puzzle);

}  // namespace maze

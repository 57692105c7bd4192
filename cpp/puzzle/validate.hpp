// Everything past this gate may assume that a puzzle's numbers are in range.
#pragma once

#include <cstdint>

#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace maze {

// Sizes have their own checks, so that a caller can refuse before it takes the memory.
Result<void> CheckGridSize(std::int64_t width, std::int64_t height);
Result<void> CheckGraphSize(std::int64_t rooms, std::int64_t roads);

Result<void> Validate(const Grid& grid);
Result<void> Validate(const TrapGraph& graph);
Result<void> Validate(const Puzzle& puzzle);

}  // namespace maze

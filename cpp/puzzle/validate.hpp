// Everything past this gate may assume that a puzzle's numbers are in range.
#pragma once

#include <cstdint>

#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace maze {

std::unexpected<Error> OutOfRange(const char* field, std::int64_t value, std::int64_t least, std::int64_t most);

// Sizes have their own checks, so that a caller can refuse before it takes the memory.
Result<void> CheckGridSize(std::int64_t width, std::int64_t height);
Result<void> CheckGraphSize(std::int64_t rooms, std::int64_t roads);

// So have these, so that a reader can say where the number stands. `room` counts from 0.
Result<void> CheckRoom(const TrapGraph& graph, std::int64_t room);
Result<void> CheckTime(std::int64_t time);
Result<void> CheckTraps(const TrapGraph& graph);

Result<void> Validate(const Grid& grid);
Result<void> Validate(const TrapGraph& graph);
Result<void> Validate(const Puzzle& puzzle);

}  // namespace maze

// Shrinks a failing case. The learner's code runs elsewhere and answers later, so the caller drives: it asks for the
// next smaller case, tries it, and carries on from that case if it fails too.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "generate/cases.hpp"

namespace maze {

// What "smaller" means: compared in order, most important first. Every kept edit lowers it, so shrinking ends.
std::vector<std::int64_t> Bulk(const Puzzle& puzzle);

// Where the caller is in the list of edits, which it goes round until a whole round keeps nothing.
struct ShrinkCursor {
  int edit = 0;   // The last one kept.
  int tried = 0;  // How many have been tried since.
};

struct ShrinkStep {
  std::optional<Puzzle> candidate;  // Smaller, and keeps the promises. A step may find none, so that it stays short.
  ShrinkCursor if_kept;
  ShrinkCursor otherwise;
  bool minimal = false;  // No edit is left to try.
};

ShrinkStep NextSmaller(const CaseSource& source, const Puzzle& puzzle, ShrinkCursor cursor);

// The ways to simplify each kind of puzzle, boldest first. Each changes a copy, and may break a promise.
template <class Kind>
using Edits = std::vector<std::function<void(Kind&)>>;

Edits<Grid> EditsOf(const Grid& grid);
Edits<TrapGraph> EditsOf(const TrapGraph& graph);

// Calls `use(first, length)` for the halves of `count` items, then their quarters, and so on down to single items.
void ForEachRun(int count, auto&& use) {
  for (int length = (count + 1) / 2; length > 0; length /= 2) {
    for (int first = 0; first + length <= count; first += length) use(first, length);
  }
}

}  // namespace maze

// Shrinks a failing case. The learner's code runs elsewhere and answers later, so the caller drives: it asks for the
// next smaller case, tries it, and carries on from that case if it fails too.
#pragma once

#include <algorithm>
#include <bit>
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

// The most parts that ForEachPart cuts `count` items into: one item each.
inline int MostParts(int count) { return static_cast<int>(std::bit_ceil(static_cast<unsigned>(count))); }

// Cuts `count` items into at most `parts` runs, and calls `use(first, length)` for each. Lengths are powers of two,
// so that dropping a run keeps the low bits of the later numbers, on which some bugs depend.
void ForEachPart(int count, int parts, auto&& use) {
  const int length = MostParts(count) / parts;
  for (int first = 0; length > 0 && first < count; first += length) use(first, std::min(length, count - first));
}

}  // namespace maze

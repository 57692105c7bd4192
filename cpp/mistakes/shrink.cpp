#include "mistakes/shrink.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/validate.hpp"

namespace maze {
namespace {

constexpr int kEditsPerStep = 32;

std::vector<std::int64_t> BulkOf(const Grid& grid) {
  return {std::ssize(grid.cells), std::ssize(grid.cells) - std::ranges::count(grid.cells, cell::kOpen)};
}

// Of two graphs of one size, the easier to read starts at the first room and ends at the last.
std::vector<std::int64_t> BulkOf(const TrapGraph& graph) {
  std::int64_t time = 0;
  for (const Road& road : graph.roads) time += road.time;
  std::vector<std::int64_t> bulk{graph.rooms, std::ssize(graph.roads), std::ssize(graph.traps), time, graph.start,
                                 -graph.exit};
  bulk.insert(bulk.end(), graph.traps.begin(), graph.traps.end());
  for (const Road& road : graph.roads) bulk.insert(bulk.end(), {road.from, road.to});
  return bulk;
}

template <class Kind>
ShrinkStep Next(const CaseSource& source, const Kind& puzzle, ShrinkCursor cursor) {
  const Edits<Kind> edits = EditsOf(puzzle);
  const int count = static_cast<int>(edits.size());
  const std::vector<std::int64_t> bulk = BulkOf(puzzle);
  for (int budget = kEditsPerStep; budget > 0 && cursor.tried < count; --budget) {
    Kind edited = puzzle;
    const int edit = (cursor.edit + cursor.tried++) % count;
    edits[edit](edited);
    if (BulkOf(edited) < bulk && Validate(edited) && source.keeps_promises(edited)) {
      return {.candidate = std::move(edited), .if_kept = {edit}, .otherwise = cursor};
    }
  }
  return {.otherwise = cursor, .minimal = cursor.tried >= count};
}

}  // namespace

std::vector<std::int64_t> Bulk(const Puzzle& puzzle) {
  return std::visit([](const auto& kind) { return BulkOf(kind); }, puzzle);
}

ShrinkStep NextSmaller(const CaseSource& source, const Puzzle& puzzle, ShrinkCursor cursor) {
  return std::visit([&](const auto& kind) { return Next(source, kind, cursor); }, puzzle);
}

}  // namespace maze

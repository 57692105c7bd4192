#include "solve/graph/sides.hpp"

namespace maze {

Arcs Arcs::Reversed() const {
  return {SideCount(), [&](auto add) {
            for (int side = 0; side < SideCount(); ++side) {
              for (const Arc& arc : Of(side)) add(arc.step.side, {arc.cost, {side, arc.step.road}});
            }
          }};
}

Sides::Sides(const TrapGraph& graph)
    : rooms(graph.rooms), start(graph.start), exit(graph.exit), trap_of(rooms, kPlain) {
  for (const int room : graph.traps) {
    if (room == exit || trap_of[room] != kPlain) continue;
    trap_of[room] = static_cast<int>(traps.size());
    trap_of.push_back(static_cast<int>(traps.size()));
    traps.push_back(room);
  }
  const auto side = [&](int room, bool sprung) {
    return sprung && trap_of[room] != kPlain ? rooms + trap_of[room] : room;
  };
  into = Arcs(static_cast<int>(trap_of.size()), [&](auto add) {
    for (int index = 0; index < std::ssize(graph.roads); ++index) {
      const auto [from, to, time] = graph.roads[index];
      if (traps.empty() || (trap_of[from] == kPlain && trap_of[to] == kPlain)) {
        add(to, {time, {from, index}});
        continue;
      }
      for (int flags = 0; flags < 4; ++flags) {
        const bool from_sprung = (flags & 1) != 0;
        const bool to_sprung = (flags & 2) != 0;
        const bool turned = IsTurned(from_sprung, to_sprung);
        if ((from_sprung && trap_of[from] == kPlain) || (to_sprung && trap_of[to] == kPlain)) continue;
        if (turned && from == to) continue;
        const int left = turned ? side(to, to_sprung) : side(from, from_sprung);
        const int entered = turned ? side(from, !from_sprung) : side(to, !to_sprung);
        add(entered, {time, {left, index}});
      }
    }
  });
}

}  // namespace maze

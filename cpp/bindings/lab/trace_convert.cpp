#include "bindings/lab/trace_convert.hpp"

#include <array>

namespace maze::js {

int FirstPlace(const Puzzle& puzzle) {
  const auto* graph = std::get_if<TrapGraph>(&puzzle);
  return graph != nullptr ? graph->first_room : 0;
}

val FromMove(const Move& move, const Puzzle& puzzle) {
  constexpr std::array kObstacleNames{"", "wall", "no-breaks-left", "locked-door", "road-points-away"};
  val value = val::object();
  value.set("place", move.to.place + FirstPlace(puzzle));
  value.set("memory", move.to.memory);
  value.set("cost", move.cost);
  value.set("via", move.via);
  if (move.obstacle != Obstacle::kNone) value.set("obstacle", val(kObstacleNames[static_cast<int>(move.obstacle)]));
  return value;
}

}  // namespace maze::js

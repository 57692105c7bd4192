// Pieces that the trace's and the walk's bindings both hand out.
#pragma once

#include <span>
#include <vector>

#include "bindings/core/convert.hpp"
#include "search/state_space.hpp"

namespace maze::js {

// What to add to a place on its way out: rooms go by the numbers that the input wrote.
int FirstPlace(const Puzzle& puzzle);

val FromMove(const Move& move, const Puzzle& puzzle);

val ArrayOf(const auto& items, auto&& convert) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", convert(item));
  return array;
}

}  // namespace maze::js

#include "solve/grid/corridors.hpp"

#include <cstdint>

#include "solve/grid/frame.hpp"

namespace maze {
namespace {

// Frame::CellOf for each place of a route, without its division: a step up or down passes one border place.
void NumberAsCells(std::vector<int>& route, int cell) {
  int previous = route.front();
  for (int& place : route) {
    const int step = place - previous;
    previous = place;
    place = cell += step - static_cast<int>(step > 1) + static_cast<int>(step < -1);
  }
}

}  // namespace

std::vector<int> FollowCorridors(const Grid& grid, int exit) {
  static_assert(cell::kOpen == 0 && cell::kWall == 1);
  const Frame frame(grid);
  std::vector<std::uint8_t> places = frame.Lay(grid, cell::kWall, [](std::uint8_t value) { return value; });
  const int stride = frame.stride;
  const int goal = frame.PlaceOf(exit);
  int place = frame.PlaceOf(grid.start);
  std::vector<int> route{place};
  // A write to a byte might change a vector, for all the compiler knows, so the loop keeps plain pointers.
  std::uint8_t* closed = places.data();
  int* stack = route.data();
  int depth = 0;
  const auto take = [&](int step) {
    place += step;
    closed[place] = cell::kWall;
    stack[++depth] = place;
  };
  closed[place] = cell::kWall;
  for (int deepest = 0; place != goal;) {
    if (depth >= deepest) {
      deepest = 2 * depth + 1024;
      route.resize(deepest + 2);
      stack = route.data();
    }
    const int right = closed[place + 1];
    const int down = closed[place + stride];
    const int left = closed[place - 1];
    if ((right & down & left & closed[place - stride]) != 0) {
      if (depth == 0) return {};
      place = stack[--depth];
      continue;
    }
    if ((right | down | closed[place + stride + 1]) == 0) return {};
    // Turns are chosen without a branch, which the processor would often guess wrong, and seldom come two in a row.
    const int onward = right != 0 ? stride : 1;
    const int back = left != 0 ? -stride : -1;
    const int step = (right & down) != 0 ? back : onward;
    take(step);
    if (place != goal && closed[place + step] == 0) take(step);
  }
  route.resize(depth + 1);
  NumberAsCells(route, grid.start);
  return route;
}

}  // namespace maze

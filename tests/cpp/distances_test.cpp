#include "trace/distances.hpp"

#include <gtest/gtest.h>

namespace maze {
namespace {

TEST(Distances, CountWallsPastTheExit) {
  const Grid grid{.width = 4, .height = 1, .cells = {0, 1, 0, 1}, .exits = {1}};
  EXPECT_EQ(DistancesFromStart(grid), (std::vector{0, 1, 1, 2}));
}

TEST(Distances, MarkCellsBehindASolidWall) {
  const Grid grid{.rule = GridRule::kFewestSteps, .width = 4, .height = 1, .cells = {0, 0, 1, 0}, .exits = {3}};
  EXPECT_EQ(DistancesFromStart(grid), (std::vector{0, 1, kUnreached, kUnreached}));
}

TEST(Distances, TakeTheLeastOverAllKeysHeld) {
  const Grid grid{.rule = GridRule::kKeys,
                  .width = 4,
                  .height = 1,
                  .cells = {cell::kFirstKey, 0, cell::kFirstDoor, 0},
                  .start = 1,
                  .exits = {3}};
  EXPECT_EQ(DistancesFromStart(grid), (std::vector{1, 0, 3, 4}));
}

}  // namespace
}  // namespace maze

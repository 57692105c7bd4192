// The price is on the cell and not on the move, so the first neighbour to touch a cell is a best way into it. A round
// spreads from the cells that cost the same; the open cells that it touches join it, and the walls start the next.
#include "solve/grid/tile_flood.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

namespace maze {
namespace {

// Bit 8 * column + row: the order in which eight rows of bytes pack with one shift each.
using Board = std::uint64_t;
constexpr Board kTopRow = 0x0101010101010101;
constexpr Board kBottomRow = kTopRow << 7;
constexpr Board kLeftColumn = 0xFF;
constexpr Board kRightColumn = kLeftColumn << 56;

constexpr unsigned kLargeGrid = 1 << 18;
constexpr int kMostInCorridor = 40;  // Of a tile's 64 cells.

struct Tile {
  Board untouched;
  Board walls;
  Board exits;
  // How each touched cell was entered: by a move down or up, and by a move down or right.
  Board vertical;
  Board forward;
  std::array<Board, 2> waiting;  // Touched, and yet to spread in an even or an odd round.
};

// Holds each tile at most once. Adds without a branch, which the processor would often guess wrong.
struct TileQueue {
  Tile** ring;
  unsigned mask;
  unsigned head = 0;
  unsigned tail = 0;

  [[gnu::always_inline]] void Add(Tile* tile, int parity, Board cells) {
    const Board before = tile->waiting[parity];
    tile->waiting[parity] = before | cells;
    ring[tail & mask] = tile;
    tail += static_cast<unsigned>(before == 0) & static_cast<unsigned>(cells != 0);
  }

  [[gnu::always_inline]] Tile* Take(bool newest) { return ring[(newest ? --tail : head++) & mask]; }
};

// Floods one tile from `front`, stopping at walls and exits. Returns the cells newly touched.
[[gnu::always_inline]] inline Board Spread(Tile& tile, Board front) {
  const Board before = tile.untouched;
  Board untouched = before;
  Board passable = before & ~(tile.walls | tile.exits);
  Board vertical = tile.vertical;
  Board forward = tile.forward;
  front &= ~tile.exits;
  do {
    const Board down = (front << 1) & ~kTopRow;
    const Board upright = down | ((front >> 1) & ~kBottomRow);
    const Board right = front << 8;
    const Board beside = upright | (right | front >> 8);
    vertical |= upright & untouched;
    forward |= (down | (right & ~upright)) & untouched;
    untouched &= ~beside;
    front = beside & passable;
    passable ^= front;
  } while (front != 0);
  tile.untouched = untouched;
  tile.vertical = vertical;
  tile.forward = forward;
  return before ^ untouched;
}

class TileFlood {
 public:
  // A border of tiles with nothing untouched saves every bounds check.
  explicit TileFlood(const Grid& grid)
      : grid_(grid), stride_((grid.width + 7) / 8 + 1), tiles_(stride_ * ((grid.height + 7) / 8 + 2)) {
    for (int row = 0; row < grid.height; row += kTileSide) PackRow(row);
    for (const int exit : grid.exits) TileOf(exit).exits |= Board{1} << BitOf(exit);
  }

  Solution Run() {
    const unsigned capacity = std::bit_ceil(tiles_.size());
    std::vector<Tile*> rings(2 * capacity);
    TileQueue now{rings.data(), capacity - 1};
    TileQueue next{rings.data() + capacity, capacity - 1};
    const Board start = Board{1} << BitOf(grid_.start);
    TileOf(grid_.start).untouched ^= start;
    now.Add(&TileOf(grid_.start), 0, start);
    // Every cell can be reached, so some round meets an exit.
    for (int breaks = 0;; ++breaks, std::swap(now, next)) {
      if (const int exit = Round(now, next, breaks & 1); exit >= 0) return {Status::kSolved, breaks, RouteTo(exit)};
    }
  }

 private:
  Tile& TileOf(int cell) { return tiles_[(cell / grid_.width / 8 + 1) * stride_ + cell % grid_.width / 8]; }
  int BitOf(int cell) const { return cell % grid_.width % 8 * 8 + cell / grid_.width % 8; }

  // The last tile of a row or a column is read flush with the edge, and its overlap shifted out.
  [[gnu::noinline]] void PackRow(int row) {
    static_assert(cell::kWall == 1 && std::endian::native == std::endian::little);
    const int width = grid_.width;
    const int spare_rows = std::max(0, row + kTileSide - grid_.height);
    const std::uint8_t* cells = &grid_.cells[(row - spare_rows) * width];
    Tile* tile = &TileOf(row * width);
    for (int column = 0; column < width; column += kTileSide, ++tile) {
      const int spare_columns = std::max(0, column + kTileSide - width);
      Board walls = 0;
#pragma GCC unroll 8
      for (int line = 0; line < kTileSide; ++line) {
        Board bytes = 0;
        std::memcpy(&bytes, cells + line * width + column - spare_columns, sizeof bytes);
        walls |= bytes << line;
      }
      tile->untouched = kTopRow * (0xFF >> spare_rows) >> 8 * spare_columns;
      tile->walls = walls >> (8 * spare_columns + spare_rows);
    }
  }

  // Spreads from every cell of one cost. Returns the exit met, or -1.
  [[gnu::noinline]] int Round(TileQueue now, TileQueue& later, int parity) {
    TileQueue next{later.ring, now.mask};
    const int stride = stride_;
    const auto spill = [&](Tile* tile, Board cells, bool vertical, bool forward) __attribute__((always_inline)) {
      cells &= tile->untouched;
      tile->untouched ^= cells;
      if (vertical) tile->vertical |= cells;
      if (forward) tile->forward |= cells;
      const Board walls = cells & tile->walls;
      now.Add(tile, parity, cells ^ walls);
      next.Add(tile, parity ^ 1, walls);
    };
    // Any order is right. Oldest first makes routes direct, but in a large grid's corridors, following one to its end,
    // rightwards before all else, meets the exit after a third fewer tiles.
    const int widest_corridor = grid_.cells.size() >= kLargeGrid ? kMostInCorridor : 0;
    for (bool in_corridor = false; now.head != now.tail;) {
      Tile* tile = now.Take(in_corridor);
      const Board seeds = std::exchange(tile->waiting[parity], 0);
      const Board touched = Spread(*tile, seeds);
      const Board reached = seeds | (touched & ~tile->walls);
      if ((reached & tile->exits) != 0) {
        const int index = static_cast<int>(tile - tiles_.data());
        const int bit = std::countr_zero(reached & tile->exits);
        return ((index / stride - 1) * 8 + bit % 8) * grid_.width + index % stride * 8 + bit / 8;
      }
      in_corridor = std::popcount(reached) < widest_corridor;
      next.Add(tile, parity ^ 1, touched & tile->walls);
      spill(tile - stride, (reached & kTopRow) << 7, true, false);
      spill(tile - 1, reached << 56, false, false);
      spill(tile + stride, (reached & kBottomRow) >> 7, true, true);
      spill(tile + 1, reached >> 56, false, true);
    }
    later = next;
    return -1;
  }

  // Walks back a tile at a time, so that its boards stay in registers.
  [[gnu::noinline]] std::vector<int> RouteTo(int cell) {
    const std::array cell_steps{1, grid_.width, -1, -grid_.width};
    const std::array tile_steps{1, stride_, -1, -stride_};
    constexpr std::uint32_t kBitSteps = 0xFF'F8'01'08;  // 8, 1, -8, -1: a shift is quicker than a load.
    static constexpr std::array kWraps{-56, -7, 56, 7};
    const int start = grid_.start;
    const Tile* tile = &TileOf(cell);
    int bit = BitOf(cell);
    std::vector<int> route;
    for (int length = 0;;) {
      if (length + 64 > std::ssize(route)) route.resize(length + 1024);
      int* out = &route[length];
      const Board vertical = tile->vertical;
      const Board forward = tile->forward;
      const Board from_outside = (vertical & ((forward & kTopRow) | (~forward & kBottomRow))) |
                                 (~vertical & ((forward & kLeftColumn) | (~forward & kRightColumn)));
      while (true) {
        *out++ = cell;
        if (cell == start) {
          route.resize(out - route.data());
          std::ranges::reverse(route);
          return route;
        }
        const int is_vertical = static_cast<int>(vertical >> bit & 1);
        const int is_forward = static_cast<int>(forward >> bit & 1);
        const int way = is_vertical + 2 * is_forward;
        cell += cell_steps[way];
        if ((from_outside >> bit & 1) != 0) {
          tile += tile_steps[way];
          bit += kWraps[way];
          break;
        }
        bit += static_cast<std::int8_t>(kBitSteps >> 8 * way);
      }
      length = static_cast<int>(out - route.data());
    }
  }

  const Grid& grid_;
  int stride_;
  std::vector<Tile> tiles_;
};

}  // namespace

Solution SolveByTiles(const Grid& grid) { return TileFlood(grid).Run(); }

}  // namespace maze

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

// Bit 8 * row + column.
using Board = std::uint64_t;
constexpr Board kLeftColumn = 0x0101010101010101;
constexpr Board kRightColumn = kLeftColumn << 7;

struct Tile {
  Board untouched;
  Board walls;
  Board exits;
  // How each touched cell was entered: by a move down or up, and by a move down or right.
  Board vertical;
  Board forward;
  std::array<Board, 2> waiting;  // Touched, and yet to spread in an even or an odd round.
};

// Holds each tile at most once. Pushes without a branch, which the processor would often guess wrong.
struct TileQueue {
  Tile** ring;
  unsigned mask;
  unsigned head = 0;
  unsigned tail = 0;

  bool Empty() const { return head == tail; }
  Tile* Pop() { return ring[head++ & mask]; }

  [[gnu::always_inline]] void Add(Tile* tile, int parity, Board cells) {
    const Board before = tile->waiting[parity];
    tile->waiting[parity] = before | cells;
    ring[tail & mask] = tile;
    tail += static_cast<unsigned>(before == 0) & static_cast<unsigned>(cells != 0);
  }
};

class TileFlood {
 public:
  // A border of tiles with nothing untouched saves every bounds check.
  explicit TileFlood(const Grid& grid)
      : grid_(grid), stride_((grid.width + 7) / 8 + 1), tiles_(stride_ * ((grid.height + 7) / 8 + 2)) {
    for (int row = 0; row < grid.height; row += kTileSide) {
      // The last tile of a row or column is read flush with the edge, and its overlap shifted out.
      const int spare_rows = std::max(0, row + kTileSide - grid.height);
      for (int column = 0; column < grid.width; column += kTileSide) {
        const int spare_columns = std::max(0, column + kTileSide - grid.width);
        Tile& tile = tiles_[TileAt(row, column)];
        tile.untouched = kLeftColumn * (0xFF >> spare_columns) >> 8 * spare_rows;
        tile.walls =
            WallsFrom((row - spare_rows) * grid.width + column - spare_columns) >> (8 * spare_rows + spare_columns);
      }
    }
    for (const int exit : grid.exits) TileOf(exit).exits |= BitOf(exit);
  }

  Solution Run() {
    const unsigned capacity = std::bit_ceil(tiles_.size());
    std::vector<Tile*> rings(2 * capacity);
    TileQueue now{rings.data(), capacity - 1};
    TileQueue next{rings.data() + capacity, capacity - 1};
    TileOf(grid_.start).untouched ^= BitOf(grid_.start);
    now.Add(&TileOf(grid_.start), 0, BitOf(grid_.start));

    const int stride = stride_;
    // Every cell can be reached, so some round meets an exit.
    for (int breaks = 0;; ++breaks, std::swap(now, next)) {
      const int parity = breaks & 1;
      const auto spill = [&](Tile* tile, Board cells, bool vertical, bool forward) __attribute__((always_inline)) {
        cells &= tile->untouched;
        tile->untouched ^= cells;
        if (vertical) tile->vertical |= cells;
        if (forward) tile->forward |= cells;
        const Board walls = cells & tile->walls;
        now.Add(tile, parity, cells ^ walls);
        next.Add(tile, parity ^ 1, walls);
      };
      while (!now.Empty()) {
        Tile* tile = now.Pop();
        const Board seeds = std::exchange(tile->waiting[parity], 0);
        const Board touched = Spread(*tile, seeds);
        const Board reached = seeds | (touched & ~tile->walls);
        if ((reached & tile->exits) != 0) {
          return {Status::kSolved, breaks, RouteTo(*tile, std::countr_zero(reached & tile->exits))};
        }
        next.Add(tile, parity ^ 1, touched & tile->walls);
        spill(tile + 1, (reached & kRightColumn) >> 7, false, true);
        spill(tile + stride, reached >> 56, true, true);
        spill(tile - 1, (reached & kLeftColumn) << 7, false, false);
        spill(tile - stride, reached << 56, true, false);
      }
    }
  }

 private:
  int TileAt(int row, int column) const { return ((row >> 3) + 1) * stride_ + (column >> 3); }
  static int BitAt(int row, int column) { return (row & 7) * 8 + (column & 7); }
  Tile& TileOf(int cell) { return tiles_[TileAt(cell / grid_.width, cell % grid_.width)]; }
  Board BitOf(int cell) const { return Board{1} << BitAt(cell / grid_.width, cell % grid_.width); }

  // The multiplication gathers the low bits of eight bytes into the top byte.
  Board WallsFrom(int corner) const {
    static_assert(cell::kWall == 1 && std::endian::native == std::endian::little);
    Board walls = 0;
    for (int row = 0; row < kTileSide; ++row) {
      Board bytes = 0;
      std::memcpy(&bytes, &grid_.cells[corner + row * grid_.width], sizeof bytes);
      walls |= (bytes * 0x0102040810204080 >> 56) << 8 * row;
    }
    return walls;
  }

  // Floods one tile from `front`, and returns the cells newly touched.
  [[gnu::always_inline]] static Board Spread(Tile& tile, Board front) {
    const Board before = tile.untouched;
    const Board passable = ~(tile.walls | tile.exits);
    for (front &= ~tile.exits; front != 0;) {
      const Board right = (front << 1) & ~kLeftColumn;
      const Board sideways = right | ((front >> 1) & ~kRightColumn);
      const Board touched = (sideways | front << 8 | front >> 8) & tile.untouched;
      const Board vertical = touched & ~sideways;
      tile.untouched ^= touched;
      tile.vertical |= vertical;
      tile.forward |= (touched & right) | (vertical & front << 8);
      front = touched & passable;
    }
    return before ^ tile.untouched;
  }

  std::vector<int> RouteTo(const Tile& last, int bit) const {
    const int index = static_cast<int>(&last - tiles_.data());
    int row = (index / stride_ - 1) * 8 + bit / 8;
    int column = index % stride_ * 8 + bit % 8;
    std::vector<int> route;
    while (true) {
      route.push_back(row * grid_.width + column);
      if (route.back() == grid_.start) break;
      const Tile& tile = tiles_[TileAt(row, column)];
      const int back = (tile.forward >> BitAt(row, column) & 1) != 0 ? -1 : 1;
      const int vertical = -static_cast<int>(tile.vertical >> BitAt(row, column) & 1);
      row += back & vertical;
      column += back & ~vertical;
    }
    std::ranges::reverse(route);
    return route;
  }

  const Grid& grid_;
  int stride_;
  std::vector<Tile> tiles_;
};

}  // namespace

Solution SolveByTiles(const Grid& grid) { return TileFlood(grid).Run(); }

}  // namespace maze

// The usual accepted solution under each grid rule, from the top left to the bottom right. None finds the route.
#include <array>
#include <climits>
#include <deque>
#include <queue>
#include <tuple>

#include "baseline.hpp"

namespace {

constexpr std::array kRowSteps{-1, 1, 0, 0};
constexpr std::array kColumnSteps{0, 0, -1, 1};

int width;
int height;
std::vector<char> cells;

void ForEachNeighbour(int row, int column, auto visit) {
  for (int way = 0; way < 4; ++way) {
    const int next_row = row + kRowSteps[way];
    const int next_column = column + kColumnSteps[way];
    if (next_row < 0 || next_row >= height || next_column < 0 || next_column >= width) continue;
    visit(next_row, next_column, next_row * width + next_column);
  }
}

bool IsExit(int row, int column) { return row == height - 1 && column == width - 1; }

int ZeroOneBfs() {
  std::vector<int> best(cells.size(), INT_MAX);
  std::deque<std::pair<int, int>> deque{{0, 0}};
  best[0] = 0;
  while (true) {
    const auto [row, column] = deque.front();
    deque.pop_front();
    const int cost = best[row * width + column];
    if (IsExit(row, column)) return cost;
    ForEachNeighbour(row, column, [&](int next_row, int next_column, int next) {
      if (cost + cells[next] >= best[next]) return;
      best[next] = cost + cells[next];
      if (cells[next] == 0) {
        deque.emplace_front(next_row, next_column);
      } else {
        deque.emplace_back(next_row, next_column);
      }
    });
  }
}

int Dijkstra() {
  std::vector<int> best(cells.size(), INT_MAX);
  std::priority_queue<std::tuple<int, int, int>> heap;
  heap.emplace(best[0] = 0, 0, 0);
  while (true) {
    const auto [negated, row, column] = heap.top();
    heap.pop();
    if (IsExit(row, column)) return -negated;
    if (-negated > best[row * width + column]) continue;
    ForEachNeighbour(row, column, [&](int next_row, int next_column, int next) {
      const int cost = cells[next] - negated;
      if (cost < best[next]) heap.emplace(-(best[next] = cost), next_row, next_column);
    });
  }
}

// BFS with visited[cell][memory]. `enter` gives the memory after entering a cell, or -1.
int LayeredBfs(int layers, auto enter) {
  std::vector<char> visited(cells.size() * layers);
  std::queue<std::array<int, 4>> queue;
  visited[0] = 1;
  for (queue.push({}); !queue.empty(); queue.pop()) {
    const auto [row, column, memory, steps] = queue.front();
    if (IsExit(row, column)) return steps;
    ForEachNeighbour(row, column, [&](int next_row, int next_column, int next) {
      const int after = enter(cells[next], memory);
      if (after < 0 || visited[next * layers + after] != 0) return;
      visited[next * layers + after] = 1;
      queue.push({next_row, next_column, after, steps + 1});
    });
  }
  return -1;
}

int EnterWithKeys(int value, int keys) {
  if (value == 1 || (value >= 8 && (keys >> (value - 8) & 1) == 0)) return -1;
  return value >= 2 && value < 8 ? keys | 1 << (value - 2) : keys;
}

}  // namespace

int main() {
  const int rule = ReadInt();  // An index of GRID_RULES.
  width = ReadInt();
  height = ReadInt();
  const int breaks = ReadInt();
  for (const int value : ReadInts(width * height)) cells.push_back(static_cast<char>(value));
  Report([&] {
    if (rule == 0) return ZeroOneBfs();
    if (rule == 2) return Dijkstra();
    if (rule == 3) return LayeredBfs(64, [](int value, int keys) { return EnterWithKeys(value, keys); });
    return LayeredBfs(breaks + 1, [&](int wall, int broken) { return broken + wall <= breaks ? broken + wall : -1; });
  });
}

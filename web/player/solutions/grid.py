from heapq import heappop, heappush  # @dijkstra
from collections import deque  # @zero-one-bfs

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

n = int(input())
grid = [input().strip() for _ in range(n)]

dist = [[float("inf")] * n for _ in range(n)]
dist[0][0] = 0  # @start
queue = [(0, 0, 0)]  # @start @dijkstra
queue = deque([(0, 0, 0)])  # @start @zero-one-bfs
while queue:
    cost, row, col = heappop(queue)  # @pop @dijkstra
    cost, row, col = queue.popleft()  # @pop @zero-one-bfs
    if cost > dist[row][col]:  # @stale
        continue  # @stale
    if row == n - 1 and col == n - 1:  # @goal
        print(cost)  # @goal
        break  # @goal
    for dr, dc in STEPS:
        r, c = row + dr, col + dc
        if not (0 <= r < n and 0 <= c < n):
            continue
        black = grid[r][c] == "0"
        total = cost + black
        if total >= dist[r][c]:  # @not-better
            continue  # @not-better
        dist[r][c] = total  # @relaxed
        heappush(queue, (total, r, c))  # @relaxed @dijkstra
        if black:  # @zero-one-bfs
            queue.append((total, r, c))  # @back @zero-one-bfs
        else:  # @zero-one-bfs
            queue.appendleft((total, r, c))  # @front @zero-one-bfs

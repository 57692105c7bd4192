import sys
from collections import deque

input = sys.stdin.readline
n = int(input())
board = [input().strip() for _ in range(n)]
dist = [[-1] * n for _ in range(n)]
dist[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < n and dist[y][x] == -1:
            if board[y][x] == "1":
                dist[y][x] = dist[r][c]
                queue.appendleft((y, x))
            else:
                dist[y][x] = dist[r][c] + 1
                queue.append((y, x))
print(dist[n - 1][n - 1])

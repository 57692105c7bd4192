import sys

sys.setrecursionlimit(10**6)


def flood(r, c, level):
    if not (0 <= r < n and 0 <= c < n) or seen[r][c]:
        return
    seen[r][c] = True
    if board[r][c] == "0":
        walls.append((r, c))
    else:
        spread(r, c, level)


def spread(r, c, level):
    if (r, c) == (n - 1, n - 1):
        print(level)
        exit()
    for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        flood(y, x, level)


n, *board = open(0).read().split()
n = int(n)
seen = [[False] * n for _ in range(n)]
walls = []
flood(0, 0, 0)
for level in range(1, 2 * n):
    ring, walls = walls, []
    for r, c in ring:
        spread(r, c, level)

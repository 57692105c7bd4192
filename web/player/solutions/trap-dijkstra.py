from heapq import heappop, heappush


def solution(n, start, end, roads, traps):
    bit = [0] * (n + 1)
    for i, room in enumerate(traps):
        bit[room] = 1 << i
    moves = [[] for _ in range(n + 1)]
    for a, b, time in roads:
        moves[a].append((b, time, False))
    for a, b, time in roads:
        if bit[a] or bit[b]:
            moves[b].append((a, time, True))

    masks = 1 << len(traps)
    dist = [[float("inf")] * masks for _ in bit]
    dist[start][0] = 0  # @start
    heap = [(0, start, 0)]  # @start
    while heap:
        cost, room, mask = heappop(heap)  # @pop
        if cost > dist[room][mask]:  # @stale
            continue  # @stale
        if room == end:  # @goal
            return cost  # @goal
        here = mask & bit[room] != 0
        for to, time, backward in moves[room]:
            there = mask & bit[to] != 0
            if (here != there) != backward:  # @blocked
                continue  # @blocked
            after = mask ^ bit[to]
            total = cost + time
            if total >= dist[to][after]:  # @not-better
                continue  # @not-better
            dist[to][after] = total  # @relaxed
            heappush(heap, (total, to, after))  # @relaxed
    return -1  # @exhausted

import heapq

INF = float("inf")


def solution(n, start, end, roads, traps):
    bit = {room: 1 << index for index, room in enumerate(traps)}
    graph = [[] for _ in range(n + 1)]
    for a, b, time in roads:
        graph[a].append((b, time, False))
        graph[b].append((a, time, True))

    best = {}
    heap = [(0, start, 0)]
    while heap:
        cost, room, mask = heapq.heappop(heap)
        if room == end:
            return cost
        key = (room, mask)
        if key in best:
            continue
        best[key] = cost
        here = mask & bit.get(room, 0) != 0
        for to, time, backwards in graph[room]:
            there = mask & bit.get(to, 0) != 0
            if (here != there) == backwards:
                heapq.heappush(heap, (cost + time, to, mask ^ bit.get(to, 0)))
    return INF

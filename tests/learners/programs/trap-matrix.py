from queue import PriorityQueue

INF = 987654321
answer = INF


def solution(n, start, end, roads, traps):
	global answer
	graph = [[INF] * (n + 1) for _ in range(n + 1)]
	while roads:
		a, b, time = roads.pop(0)
		graph[a][b] = min(graph[a][b], time)
	visited = [[False] * (1 << 10) for _ in range(n + 1)]
	waiting = PriorityQueue()
	waiting.put((0, start, 0))
	while not waiting.empty():
		cost, room, mask = waiting.get()
		print("at", room, mask)
		if room == end:
			answer = min(answer, cost)
			break
		if visited[room][mask]:
			continue
		visited[room][mask] = True
		if room in traps:
			mask ^= 1 << traps.index(room)
		sprung = [trap for index, trap in enumerate(traps) if mask >> index & 1]
		for to in range(1, n + 1):
			time = graph[to][room] if (room in sprung) != (to in sprung) else graph[room][to]
			if time != INF:
				waiting.put((cost + time, to, mask))
	return answer


print(solution(2, 1, 2, [[1, 2, 1]], []))
assert solution(3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]) == 5

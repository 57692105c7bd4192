// Solutions with the mistakes that people really make, as [the mistake's id, the solution].
import { gridDequePy, gridRelaxJs, trapHeapPy, trapMatrixPy, trapSweepJs, trapTableJs } from "./program.mjs";

const PY_KEY = "key = (room, mask)";
const JS_KEY = "room * 1024 + mask";
const PY_STEPS = "((0, 1), (1, 0), (0, -1), (-1, 0))";

const trapMaze = [
  ["visited-per-room", trapHeapPy([PY_KEY, "key = room"])],
  ["visited-per-room", trapTableJs([JS_KEY, "room"])],
  ["visited-per-room", trapTableJs([JS_KEY, "room"], ["if (cost > known(room, mask)) continue;", ""])],
  ["visited-per-room", trapMatrixPy(["visited[room][mask]", "visited[room][0]"])],
  ["visited-per-own-flag", trapHeapPy([PY_KEY, "key = (room, mask & bit.get(room, 0))"])],
  ["visited-per-own-flag", trapTableJs([JS_KEY, "room * 2 + (mask & bit[room] ? 1 : 0)"])],
  [
    "only-traps-revisited",
    trapHeapPy(["if key in best:", "if room not in bit and room in best:"], [PY_KEY, "key = room"]),
  ],
  ["only-traps-revisited", trapHeapPy([PY_KEY, "key = (room, mask) if room in bit else room"])],
  ["only-traps-revisited", trapTableJs([JS_KEY, "room * 1024 + (bit[room] ? mask : 0)"])],
  ["current-room-alone", trapHeapPy(["(here != there)", "here"])],
  ["current-room-alone", trapTableJs(["(here !== there)", "here"])],
  ["current-room-alone", trapSweepJs(["!(mask & flag(a)) !== !(mask & flag(b))", "mask & (flag(a) | flag(b))"])],
  ["all-roads-turn", trapHeapPy(["(here != there)", "mask"], ["mask ^ bit.get(to, 0)", "mask ^ (to in bit)"])],
  ["all-roads-turn", trapTableJs(["(here !== there)", "(mask !== 0)"])],
  [
    "shared-graph",
    trapHeapPy(
      ["    best = {}\n", "    best = {}\n    roads = [list(road) for road in roads]\n"],
      [
        "here = mask & bit.get(room, 0) != 0",
        "for road in roads:\n            if room in bit and room in road[:2]:\n                road[0], road[1] = road[1], road[0]",
      ],
      ["to, time, backwards in graph[room]", "origin, to, time in roads"],
      ["            there = mask & bit.get(to, 0) != 0\n", ""],
      ["(here != there) == backwards", "origin == room"],
    ),
  ],
  [
    "shared-graph",
    trapTableJs(
      [
        "const here = (mask & bit[room]) !== 0;",
        "if (bit[room]) for (const r of roads) if (r[0] === room || r[1] === room) [r[0], r[1]] = [r[1], r[0]];",
      ],
      ["[to, time, backwards] of graph[room]", "[from, to, time] of roads"],
      ["(here !== there) !== backwards", "from !== room"],
    ),
  ],
  ["parallel-roads", trapMatrixPy(["min(graph[a][b], time)", "time"])],
  ["parallel-roads", trapTableJs(["of roads)", "of new Map(roads.map((r) => [r[0] + ' ' + r[1], r])).values())"])],
  [
    "traps-twice",
    trapHeapPy(
      ["(0, start, 0)", "(0, start, 0, ())"],
      ["cost, room, mask =", "cost, room, mask, entered ="],
      ["== backwards:", "== backwards and entered.count(to) < 2:"],
      ["mask ^ bit.get(to, 0))", "mask ^ bit.get(to, 0), entered + (to,) * (to in bit))"],
    ),
  ],
  [
    "traps-twice",
    trapTableJs(
      ["[cost, room, mask] =", "[cost, room, mask, count = {}] ="],
      ["const next =", "if (bit[to] && count[to] === 2) continue;\n      const next ="],
      ["to, next]);", "to, next, { ...count, [to]: (count[to] ?? 0) + 1 }]);"],
    ),
  ],
];

const grid = [
  ["plain-bfs", gridDequePy(["appendleft", "append"])],
  ["plain-bfs", gridRelaxJs(["cost < dist[y][x]", "dist[y][x] === Infinity"])],
  ["right-and-down", gridDequePy([PY_STEPS, "((0, 1), (1, 0))"])],
  ["right-and-down", gridRelaxJs([", [-1, 0], [0, -1]", ""])],
  ["swapped-colours", gridDequePy(['== "1"', '== "0"'])],
  ["swapped-colours", gridRelaxJs(["=== 0 ? 1 : 0", "=== 1 ? 1 : 0"])],
  ["zero-distances", gridDequePy(["[[-1] * n", "[[0] * n"], ["== -1", "== 0"])],
  ["zero-distances", gridRelaxJs(["() => Infinity", "() => 0"])],
  [
    "one-cell",
    gridDequePy(
      [
        "== -1:\n",
        "== -1:\n            if y == x == n - 1:\n                print(dist[r][c])\n                sys.exit()\n",
      ],
      ["print(dist[n - 1][n - 1])", ""],
    ),
  ],
  ["one-cell", gridRelaxJs(["dist[n - 1][n - 1]", "Math.min(dist[n - 2][n - 1], dist[n - 1][n - 2])"])],
];

export const WRONG_ANSWERS = [...trapMaze, ...grid];

export const SLOW_OR_RAISING = [
  ["no-visited", trapHeapPy(["if key in best:", "if False:"])],
  ["no-visited", trapTableJs(["dist.get(key(room, mask)) ?? Infinity", "Infinity"])],
  [
    "dict-in-heap",
    trapHeapPy(
      ["(0, start, 0)", "(0, start, {trap: False for trap in traps})"],
      [PY_KEY, "key = (room, tuple(mask.values()))"],
      ["mask & bit.get(room, 0) != 0", "mask.get(room, False)"],
      ["mask & bit.get(to, 0) != 0", "mask.get(to, False)"],
      ["mask ^ bit.get(to, 0)", "{**mask, to: not there} if to in bit else mask"],
    ),
  ],
];

// Wrong solutions whose bugs are not among the known mistakes, so that no case was written for them.
import {
  gridDequePy,
  gridRecursivePy,
  gridRelaxJs,
  trapHeapPy,
  trapMatrixPy,
  trapSweepJs,
  trapTableJs,
} from "./program.mjs";

const JS_KEY = "room * 1024 + mask";

export const SMALL_BUGS = {
  "a trap never resets": trapHeapPy(["mask ^ bit", "mask | bit"]),
  "the start is taken to be room 1": trapHeapPy(["(0, start, 0)", "(0, 1, 0)"]),
  "the exit is taken to be room n": trapHeapPy(["room == end", "room == n"]),
  "the start is never entered again": trapHeapPy(["== backwards:", "== backwards and to != start:"]),
  "the answer is taken when the exit is pushed": trapTableJs([
    "const next =",
    "if (to === end) return cost + time;\nconst next =",
  ]),
  "a state is final when first pushed": trapTableJs(["cost + time >= known(to, next)", "known(to, next) < Infinity"]),
  "the first of two parallel roads is kept": trapMatrixPy(["min(graph[a][b], time)", "time"], ["pop(0)", "pop()"]),
  "an opposite road overwrites its twin": trapTableJs([
    "of roads)",
    "of roads.filter(([a, b], i) => !roads.slice(0, i).some((r) => r[0] === b && r[1] === a)))",
  ]),
  "the flags are compared as bits, not as booleans": trapSweepJs([
    "!(mask & flag(a)) !== !(mask & flag(b))",
    "(mask & flag(a)) !== (mask & flag(b))",
  ]),
  "visited keeps how many traps are sprung, not which": trapHeapPy([
    "(room, mask)\n",
    '(room, bin(mask).count("1"))\n',
  ]),
  "visited keeps the flags of a room and its neighbours": trapHeapPy([
    "(room, mask)\n",
    "(room, mask & sum({bit.get(to, 0) for to, _, _ in graph[room]} | {bit.get(room, 0)}))\n",
  ]),
  "a room is expanded at most four times": trapHeapPy(
    ["if key in best:", "if key in best or best.get(room, 0) == 4:"],
    ["best[key] = cost", "best[key] = cost\n        best[room] = best.get(room, 0) + 1"],
  ),
  "a trap is entered at most three times": trapTableJs(
    ["[cost, room, mask] =", "[cost, room, mask, count = {}] ="],
    ["const next =", "if (bit[to] && count[to] === 3) continue;\nconst next ="],
    ["to, next]);", "to, next, { ...count, [to]: (count[to] ?? 0) + 1 }]);"],
  ),
  "a route has at most 2n moves": trapTableJs(
    ["[cost, room, mask] =", "[cost, room, mask, moves = 0] ="],
    ["const here =", "if (moves >= 2 * n) continue;\nconst here ="],
    ["to, next]);", "to, next, moves + 1]);"],
  ),
  "the exit counts only with no trap sprung": trapSweepJs(["room === end", "room === end && mask === 0"]),
  "the traps are taken to be sorted": trapSweepJs(["traps.includes(room)", "room >= traps[0] && traps.includes(room)"]),
  "the last room shares its keys with the first": trapTableJs([JS_KEY, "room + mask * (n - 1)"]),
  "the heap never looks at a right child": trapTableJs(["child + 1 < items.length &&", "false &&"]),
  "the heap misses its last right child": trapTableJs(["child + 1 < items.length", "child + 2 < items.length"]),
  "the heap's parent is off by one": trapTableJs(["(at - 1) >> 1", "at >> 1"]),
  "the queue is sorted as text": trapTableJs(["heap.pop()", "heap.items.sort().shift()"]),
  "no trap is not allowed for": trapHeapPy(["    best = {}", "    best = {max(traps): 0}"]),
  "it never moves up": gridDequePy([", (-1, 0))", ")"]),
  "it never moves left": gridRelaxJs([", [0, -1]]", "]"]),
  "it moves diagonally": gridRelaxJs(["[0, -1]]", "[0, -1], [1, 1]]"]),
  "a negative index wraps round": gridDequePy(["0 <= y < n and 0 <= x < n", "-1 <= y < n and 0 <= x < n"]),
  "the top row is never entered from below": gridRelaxJs(["y < 0 ||", "y < 0 || (y === 0 && r === 1) ||"]),
  "a cheaper cell is not queued again": gridRelaxJs(
    ["dist[y][x] = cost;", "const fresh = dist[y][x] === Infinity;\ndist[y][x] = cost;"],
    ["queue.push", "if (fresh) queue.push"],
  ),
  "the first arrival at the exit is final": gridRelaxJs([
    "queue.shift();",
    "queue.shift();\nif (r + c === 2 * n - 2) break;",
  ]),
};

/** These need a larger case to show, or one that depends on the machine's speed. */
export const BUGS_AT_SCALE = {
  "room and mask are glued into one string": trapTableJs([JS_KEY, "'' + room + mask"]),
  "the key has room for eight traps": trapTableJs([JS_KEY, "room * 256 + (mask & 255)"]),
  "the key has room for 1,000 masks": trapTableJs([JS_KEY, "room * 1000 + mask"]),
  "the table has no place for all ten sprung": trapTableJs([
    "const next = mask ^ bit[to];",
    "const next = mask ^ bit[to];\nif (next >= 1023) continue;",
  ]),
  "the tenth trap has no bit": trapTableJs(["1 << index", "(1 << index) & 511"]),
  "a trap's bit is its room number": trapTableJs(["1 << index", "1 << room"], [JS_KEY, "room + ' ' + mask"]),
  "infinity is a million": trapTableJs(["?? Infinity", "?? 1e6"]),
  "infinity is every road once": trapTableJs(["?? Infinity", "?? 3000 * 3000 + 1"]),
  "the table has no room 1,000": trapTableJs(["{ length: n + 1 }", "{ length: 1000 }"]),
  "a cell is queued at most three times": gridRelaxJs(
    ["const moves", "const times = {};\nconst moves"],
    ["queue.push", "if ((times[[y, x]] = (times[[y, x]] ?? 0) + 1) <= 3) queue.push"],
  ),
  "the grid's infinity is 50": gridRelaxJs(["() => Infinity", "() => 50"]),
  "rows are read as numbers": gridRelaxJs(['row.split("")', 'String(Number(row)).padStart(n, "0").split("")']),
  "the size is read as one digit": gridRelaxJs(["Number(lines[0])", "Number(lines[0][0])"]),
  "the recursion limit is left at 1,000": gridRecursivePy(["sys.setrecursionlimit(10**6)", ""]),
  "it tries every route": gridRecursivePy([
    "flood(0, 0, 0)",
    "def least(r, c):\n    if not (0 <= r < n and 0 <= c < n) or seen[r][c]:\n        return 99\n    if r == c == n - 1:\n        return 0\n    seen[r][c] = True\n    best = min(least(r + 1, c), least(r, c + 1), least(r - 1, c), least(r, c - 1))\n    seen[r][c] = False\n    return best + (board[r][c] == '0')\nexit(print(least(0, 0)))",
  ]),
};

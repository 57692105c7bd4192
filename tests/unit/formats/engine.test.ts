import { afterEach, expect, test, vi } from "vitest";
import { InputError, loadEngine } from "../../../web/engine/index";
import { lab } from "../support/lab";
import { GRAPH } from "./graph-pastes";
import { GRID } from "./grid-pastes";
import { refusal } from "./support";

const engine = await loadEngine();
const [grid, graph] = [GRID, GRAPH].map((text) => engine.parse(text)[0].puzzle);
const limits = lab.limits();

afterEach(() => vi.restoreAllMocks());

test("the public engine has four calls, and its puzzles are plain data", () => {
  expect(Object.keys(engine).sort()).toEqual(["judge", "parse", "print", "solve"]);
  expect(engine.solve(structuredClone(graph))).toMatchObject({ status: "solved", cost: 7 });
  expect(refusal(() => engine.parse("?"))).toBeInstanceOf(InputError);
});

test.each([undefined, null, 3, ["3"], {}, new Uint8Array(1), Symbol("text")])("a text of %o is refused", (text) => {
  for (const call of [engine.parse, engine.judge])
    expect(refusal(() => call(text as never)).reason).toBe("argument-type");
});

test.each([null, 3, "boj-2665"])("options of %o are refused", (options) => {
  expect(refusal(() => engine.parse(GRID, options as never)).reason).toBe("argument-type");
});

test.each(["boj-1", "", "constructor", 2665, null, Symbol("id")])("a format of %o is refused", (format) => {
  expect(refusal(() => engine.judge(GRID, { format } as never)).reason).toBe("unknown-format");
  expect(refusal(() => engine.print(grid, format as never)).reason).toBe("unknown-format");
});

test.each([
  undefined,
  null,
  "3",
  {},
  ...[{ rule: "other" }, { width: 2 }, { width: "3" }, { width: -3, height: -3 }, { start: 9 }, { start: 0.5 }].map(
    (wrong) => ({ ...grid, ...wrong }),
  ),
  ...[{ exits: [] }, { exits: [-1] }, { exits: 8 }, { cells: [0] }, { cells: new Uint8Array(9).fill(2) }].map(
    (wrong) => ({ ...grid, ...wrong }),
  ),
  { ...grid, rule: "fewest-steps", maxBreaks: -1 },
  ...[{ rooms: 0 }, { rooms: 2 ** 31 - 1 }, { firstRoom: 2 }, { exit: 2 ** 32 + 3 }, { start: Number.NaN }].map(
    (wrong) => ({ ...graph, ...wrong }),
  ),
  ...[{ traps: [4] }, { traps: Array(2) }, { roads: Int32Array.of(1, 2) }, { roads: Int32Array.of(1, 2, -1) }].map(
    (wrong) => ({ ...graph, ...wrong }),
  ),
])("hand-made puzzle %# is refused by every call", (puzzle) => {
  const { reason } = refusal(() => engine.solve(puzzle as never));
  expect(refusal(() => engine.print(puzzle as never, "boj-2665")).reason).toBe(reason);
  expect(refusal(() => lab.validate(puzzle as never)).reason).toBe(reason);
});

test("the largest grid and graph are read and printed", () => {
  const side = Math.sqrt(limits.cells);
  const rows = `${side}\n${`${"1".repeat(side)}\n`.repeat(side)}`;
  expect(engine.print(engine.parse(rows)[0].puzzle, "boj-2665") === rows).toBe(true);
  const roads = `${limits.rooms}\n${limits.roads}\n${`1 ${limits.rooms} ${limits.time}\n`.repeat(limits.roads)}1 2\n`;
  expect(engine.print(engine.parse(roads)[0].puzzle, "boj-1916") === roads).toBe(true);
});

const manyTraps = Array.from({ length: limits.traps + 1 }, (_, room) => room + 1);
const reused = `r = [${"[1,2,3],".repeat(100_000)}]\n${"f(2, 1, 2, r, [])\n".repeat(1000)}`;

test.each([
  ["text-too-large", () => " ".repeat(limits.textBytes + 1)],
  ["text-too-large", () => "가".repeat(limits.textBytes / 3 + 1)],
  ["text-too-large", () => reused],
  ["too-many-cases", () => `${GRID}\n`.repeat(10_001)],
  ["too-many-traps", () => `2000, 1, 2, [], [${manyTraps}]`],
  ["too-many-roads", () => `2, 1, 2, [${"[1,2,3],".repeat(limits.roads + 1)}], []`],
])("past a limit, the refusal is %s", (reason, text) => {
  expect({ ...refusal(() => engine.parse(text())) }).toMatchObject({ code: "too-large", reason });
});

test("memory stays flat over 10,000 calls of each kind", async () => {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const fresh = await loadEngine();
  const { exports } = (await instantiate.mock.results[0].value) as WebAssembly.Instance;
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory) as WebAssembly.Memory;
  // Large enough that one leaked copy of it in each round would outgrow the memory's slack.
  const text = `예제 입력 1\r\n60\r\n${`${"1".repeat(60)}\r\n`.repeat(60)}예제 출력 1\r\n0`;
  const round = () => {
    const [{ puzzle }] = fresh.parse(text);
    fresh.solve(puzzle);
    fresh.judge(fresh.print(puzzle, "boj-2665"));
    refusal(() => fresh.judge(text, { format: "boj-2178" }));
  };
  round();
  const before = memory.buffer.byteLength;
  for (let count = 0; count < 10_000; count++) round();
  expect(memory.buffer.byteLength).toBe(before);
});

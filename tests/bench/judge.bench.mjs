// `judge` on each judge's largest input, beside the usual accepted solution: its reading and writing plus its search, all
// native. The baseline is spared tracing its route back.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { loadEngine } from "../../lib/index.js";
import { printTable } from "./measure.mjs";
import { native, timed } from "./solvers/contest.mjs";
import { corridor, JUDGE, ribbon, uniform } from "./solvers/graph-families.mjs";
import { lab } from "./solvers/lab.mjs";

const engine = await loadEngine();
const SEEDS = 3;
const WITH_ROADS = "library-checker-shortest-path";

const between = (least, most) => randomInt(least, most + 1);

function noise(rule, width, height, wallPercent) {
  return lab.generate({ kind: "noise", rule, width, height, wallPercent, seed: randomInt(2 ** 32) });
}

const steps = (side, walls, maxBreaks) => ({ ...noise("fewest-steps", side, side, walls), maxBreaks });

/** The format, how a native program reads it, and a puzzle at its limits. */
const LARGEST = [
  ["boj-2665", "1", () => noise("fewest-breaks", 50, 50, 50)],
  ["boj-1261", "2", () => noise("fewest-breaks", 100, 100, 50)],
  ["leetcode-2290", "literals", () => noise("fewest-breaks", 400, 250, 50)],
  ["boj-2178", "2", () => steps(100, 30, 0)],
  ["programmers-1844", "literals", () => steps(100, 30, 0)],
  ["cses-1193", "2", () => steps(1000, 30, 0)],
  ["boj-2206", "2", () => steps(1000, 30, 1)],
  ["boj-14442", "3", () => steps(1000, 40, 10)],
  ["leetcode-1293", "literals", () => steps(40, 50, 10)],
  ["boj-4485", "numbers", () => noise("cheapest", 125, 125, 80)],
  ["boj-1194", "2", () => noise("keys", 50, 50, 30)],
  ["programmers-81304", "literals", () => corridor(JUDGE, between)],
  ["boj-1916", "numbers", () => uniform({ rooms: 1000, roads: 100_000, traps: 0, longest: 99_999 }, between)],
  [WITH_ROADS, "numbers", () => ribbon({ rooms: 500_000, roads: 500_000, traps: 0, longest: 1e9 }, between)],
];

function printed(puzzle, format) {
  if (format !== WITH_ROADS) return engine.print(puzzle, format);
  const roads = puzzle.roads.map((value, i) => (i % 3 === 2 ? value : value - 1));
  return engine.print({ ...puzzle, firstRoom: 0, start: puzzle.start - 1, exit: puzzle.exit - 1, roads }, format);
}

function nativeInputOutput(text, style, roads) {
  const options = { input: text, encoding: "utf8", stdio: ["pipe", "ignore", "pipe"] };
  const once = () => Number(spawnSync("build/bench/accepted_io", [style, roads], options).stderr.split(" ")[1]);
  return Math.min(once(), once(), once());
}

function compare([format, style, make]) {
  const row = { format, kB: 0, "native ms": 0, "judge ms": 0, "parse ms": 0, "print ms": 0 };
  for (let seed = 0; seed < SEEDS; seed++) {
    const puzzle = make();
    const text = printed(puzzle, format);
    const baseline = native(puzzle);
    const [{ puzzle: read }] = engine.parse(text, { format });
    const { cost = -1, roads = [] } = engine.solve(read);
    if (cost !== baseline.answer) throw new Error(`The answers differ for ${format}`);
    // Lets the JavaScript engine finish optimising the module.
    for (const end = performance.now() + 100; performance.now() < end; ) engine.judge(text, { format });
    row.kB += text.length / 1000 / SEEDS;
    row["native ms"] +=
      (nativeInputOutput(text, style, format === WITH_ROADS ? roads.length : 0) + baseline.ms) / SEEDS;
    row["judge ms"] += timed(() => engine.judge(text, { format })).ms / SEEDS;
    row["parse ms"] += timed(() => engine.parse(text, { format })).ms / SEEDS;
    row["print ms"] += timed(() => engine.print(read, format)).ms / SEEDS;
  }
  return { ...row, "native / judge": row["native ms"] / row["judge ms"] };
}

/** As the page reads a paste: every format is tried. */
function atTheLimits() {
  const grid = noise("fewest-breaks", 4096, 4096, 50);
  const graph = uniform({ rooms: 500_000, roads: 1_000_000, traps: 0, longest: 1e9 }, between);
  const inputs = [
    ["4,096 x 4,096", grid, "boj-2665"],
    ["4,096 x 4,096", grid, "leetcode-2290"],
    ["1,000,000 roads", graph, "boj-1916"],
    ["1,000,000 roads", graph, "programmers-81304"],
  ];
  return inputs.map(([input, puzzle, format]) => {
    const { answer: text, ms } = timed(() => engine.print(puzzle, format));
    const labelled = `예제 입력 1\r\n${text.replaceAll("\n", "\r\n")}`;
    const [plain, pasted] = [text, labelled].map((paste) => timed(() => engine.parse(paste)).ms);
    return {
      input,
      format,
      MB: text.length / 1e6,
      "print ms": ms,
      "parse ms": plain,
      "with a heading and CRLF": pasted,
    };
  });
}

export function run() {
  printTable("Each judge's largest input, reading included", LARGEST.map(compare));
  printTable("Text at the engine's limits, with no format named", atTheLimits());
}

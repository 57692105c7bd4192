// Runs each solution that the Code panel offers, exactly as it is copied. Needs python3, g++ and a JDK.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { common } from "../../scripts/bundle/common.mjs";
import { listing, ruleOf, textOf } from "../../web/player/listing";
import { lab } from "../unit/support/lab";
import { traceOf } from "../unit/support/trace";

const bundle = buildSync({
  entryPoints: ["web/player/solutions.ts"],
  bundle: true,
  format: "esm",
  loader: common.loader,
  write: false,
});
const { SOLUTIONS } = await import(`data:text/javascript,${encodeURIComponent(bundle.outputFiles[0].text)}`);

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

const trapMaze = (rooms, roads, traps, longest) =>
  fc.record({
    kind: fc.constant("graph"),
    rooms: fc.constant(rooms),
    firstRoom: fc.constant(1),
    start: fc.constant(1),
    exit: fc.constant(rooms),
    roads: fc
      .array(fc.tuple(between(1, rooms), between(1, rooms), between(1, longest)), {
        minLength: roads,
        maxLength: roads,
      })
      .map((all) => Int32Array.from(all.filter(([from, to]) => from !== to).flat())),
    traps: fc.uniqueArray(between(2, rooms - 1), { minLength: traps, maxLength: traps }),
  });

const PROBLEMS = {
  "programmers-81304": {
    puzzles: [
      ...fc.sample(trapMaze(7, 12, 3, 3), { seed: 5, numRuns: 200 }),
      ...fc.sample(trapMaze(3, 4, 0, 3), { seed: 5, numRuns: 10 }),
      ...fc.sample(trapMaze(1000, 3000, 10, 3000), { seed: 5, numRuns: 2 }),
    ],
    // One run of the driver takes all the cases, as lines of numbers.
    inputs: (puzzles) => [
      puzzles
        .map(({ rooms, start, exit, roads, traps }) => [rooms, start, exit, roads.length / 3, ...roads, ...traps])
        .map((numbers) => `${numbers.join(" ")}\n`)
        .join(""),
    ],
    names: ["cost", "room", "mask"],
    values: (_, { cost, place, memory }) => [cost, place, memory],
  },
  "boj-2665": {
    puzzles: [1, 2, 3, 5, 8, 8, 13, 21, 50, 50].map((side, seed) =>
      lab.generate({ kind: "noise", rule: "fewest-breaks", width: side, height: side, wallPercent: 55, seed }),
    ),
    inputs: (puzzles) => puzzles.map((puzzle) => lab.print(puzzle, "boj-2665")),
    names: ["cost", "row", "col"],
    values: ({ width }, { cost, place }) => [cost, Math.floor(place / width), place % width],
  },
};

const LANGUAGES = {
  Python: {
    file: "main.py",
    run: ["python3", "main.py"],
    print: (names) => `print(${names.join(", ")})`,
    driver: `
for line in open(0):
    n, start, end, m, *rest = map(int, line.split())
    print(solution(n, start, end, [rest[3 * i:3 * i + 3] for i in range(m)], rest[3 * m:]))`,
  },
  "C++": {
    file: "main.cpp",
    build: ["g++", "-std=c++17", "-Wall", "-Werror", "main.cpp", "-o", "main"],
    run: ["./main"],
    print: (names) => `cout << ${names.join(" << ' ' << ")} << '\\n';`,
    driver: `
int main() {
  for (string line; getline(cin, line);) {
    istringstream in(line);
    int n, start, end, m;
    in >> n >> start >> end >> m;
    vector<vector<int>> roads(m, vector<int>(3));
    for (auto& road : roads) in >> road[0] >> road[1] >> road[2];
    cout << solution(n, start, end, roads, {istream_iterator<int>(in), {}}) << '\\n';
  }
}`,
  },
  Java: {
    file: "Main.java",
    build: ["javac", "--release", "11", "Main.java"],
    run: ["java", "Main"],
    print: (names) => `System.out.println(${names.join(' + " " + ')});`,
    driver: `
public class Main {
  public static void main(String[] args) {
    for (Scanner in = new Scanner(System.in); in.hasNextLine();) {
      int[] all = Arrays.stream(in.nextLine().split(" ")).mapToInt(Integer::parseInt).toArray();
      int[][] roads = new int[all[3]][];
      Arrays.setAll(roads, i -> Arrays.copyOfRange(all, 4 + 3 * i, 7 + 3 * i));
      int[] traps = Arrays.copyOfRange(all, 4 + 3 * all[3], all.length);
      System.out.println(new Solution().solution(all[0], all[1], all[2], roads, traps));
    }
  }
}`,
  },
  JavaScript: {
    file: "main.cjs",
    run: [process.execPath, "main.cjs"],
    print: (names) => `console.log(${names.join(", ")});`,
    driver: `
for (const line of require("fs").readFileSync(0, "utf8").trim().split("\\n")) {
  const [n, start, end, m, ...rest] = line.split(" ").map(Number);
  const roads = Array.from({ length: m }, () => rest.splice(0, 3));
  console.log(solution(n, start, end, roads, rest));
}`,
  },
};

function outputOf(format, language, lines, puzzles) {
  const { file, build, run, driver } = LANGUAGES[language];
  const cwd = mkdtempSync(join(tmpdir(), "maze-solution-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const execute = ([command, ...args], input = "") => execFileSync(command, args, { cwd, input, encoding: "utf8" });
  writeFileSync(join(cwd, file), textOf(lines) + (format === "programmers-81304" ? driver : ""));
  if (build) execute(build);
  return PROBLEMS[format].inputs(puzzles).flatMap((input) => execute(run, input).trim().split(/\r?\n/));
}

const offered = Object.entries(SOLUTIONS).flatMap(([format, algorithms]) =>
  Object.keys(algorithms).flatMap((algorithm) => Object.keys(LANGUAGES).map((name) => [format, algorithm, name])),
);

describe.each(offered)("%s by %s in %s", (format, algorithm, language) => {
  const { puzzles, names, values } = PROBLEMS[format];
  const lines = listing(SOLUTIONS[format][algorithm][language], algorithm, ruleOf(puzzles[0]));
  const answer = (puzzle) => String(lab.solve(puzzle).cost ?? -1);

  test("gives the engine's answers", () => {
    expect(outputOf(format, language, lines, puzzles)).toEqual(puzzles.map(answer));
  });

  test("settles the states that Steps shows, in the same order", () => {
    const at = lines.findIndex(({ cues }) => cues.includes("goal"));
    const telling = lines.toSpliced(at, 0, { text: lines[at].text.match(/^ */)[0] + LANGUAGES[language].print(names) });
    const small = puzzles.slice(0, -2);
    const expected = small.flatMap((puzzle) => [
      ...traceOf(puzzle, algorithm)
        .events()
        .filter(({ kind }) => kind === "pop")
        .map(({ here }) => values(puzzle, here).join(" ")),
      answer(puzzle),
    ]);
    expect(outputOf(format, language, telling, small)).toEqual(expected);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMAT_IDS, type FormatId } from "../../../web/engine/format-ids";
import { InputError } from "../../../web/engine/input-error";
import type { GraphPuzzle, GridPuzzle, GridRule, Puzzle } from "../../../web/engine/puzzle";
import { graphs, grids } from "../support/arbitraries";
import { lab } from "../support/lab";
import { naiveCost } from "../support/naive";
import { refusal } from "./support";

/** A judge's text and answer, written here without the engine. */
interface Judge {
  puzzles: fc.Arbitrary<Puzzle>;
  write(puzzle: never): string;
  answer(cost: number, puzzle: never): string;
}

const side = fc.integer({ min: 1, max: 7 });

function cornered(rule: GridRule, { square = false, maxBreaks = undefined as number | undefined } = {}) {
  const sized = square ? side.chain((n) => grids(rule, fc.constant(n))) : grids(rule, side);
  return sized.map((grid) => ({
    ...grid,
    ...(maxBreaks !== undefined && { maxBreaks }),
    start: 0,
    exits: [grid.cells.length - 1],
  }));
}

const marked = (rule: GridRule, exitCount: number) =>
  grids(rule, side)
    .map((grid) => {
      const exits = [...new Set(grid.exits)].slice(0, exitCount).sort((a, b) => a - b);
      const cells = grid.cells.map((value, index) => (index === grid.start || exits.includes(index) ? 0 : value));
      return { ...grid, ...(rule === "fewest-steps" && { maxBreaks: 0 }), cells, exits };
    })
    .filter((grid) => !grid.exits.includes(grid.start));

function rowsOf(grid: GridPuzzle, symbols: string, ends = ""): string[][] {
  const symbol = (index: number) =>
    (index === grid.start && ends[0]) || (grid.exits.includes(index) && ends[1]) || symbols[grid.cells[index]];
  return Array.from({ length: grid.height }, (_, row) =>
    Array.from({ length: grid.width }, (_, column) => symbol(row * grid.width + column)),
  );
}

const lines = (...rows: unknown[][]) => rows.map((row) => `${row.join(" ")}\n`).join("");
const packed = (header: number[], rows: string[][]) => lines(header, ...rows.map((row) => [row.join("")]));
const listed = (rows: string[][]) => JSON.stringify(rows.map((row) => row.map(Number)));
const roadsOf = ({ roads }: GraphPuzzle) =>
  Array.from({ length: roads.length / 3 }, (_, road) => [...roads.subarray(3 * road, 3 * road + 3)]);
const numberedFrom = (first: number, maxTraps: number) => graphs({ maxTraps }).filter((g) => g.firstRoom === first);

const cost = String;
const cells = (moves: number) => String(moves + 1);

const JUDGES: Record<FormatId, Judge> = {
  "programmers-81304": {
    puzzles: numberedFrom(1, 4),
    write: (g: GraphPuzzle) =>
      JSON.stringify([g.rooms, g.start, g.exit, roadsOf(g), g.traps])
        .slice(1, -1)
        .replaceAll(",", ", "),
    answer: cost,
  },
  "boj-2665": {
    puzzles: cornered("fewest-breaks", { square: true }),
    write: (g: GridPuzzle) => packed([g.width], rowsOf(g, "10")),
    answer: cost,
  },
  "boj-1261": {
    puzzles: cornered("fewest-breaks"),
    write: (g: GridPuzzle) => packed([g.width, g.height], rowsOf(g, "01")),
    answer: cost,
  },
  "leetcode-2290": {
    puzzles: cornered("fewest-breaks"),
    write: (g: GridPuzzle) => `grid = ${listed(rowsOf(g, "01"))}`,
    answer: cost,
  },
  "boj-2178": {
    puzzles: cornered("fewest-steps", { maxBreaks: 0 }),
    write: (g: GridPuzzle) => packed([g.height, g.width], rowsOf(g, "10")),
    answer: cells,
  },
  "programmers-1844": {
    puzzles: cornered("fewest-steps", { maxBreaks: 0 }),
    write: (g: GridPuzzle) => listed(rowsOf(g, "10")),
    answer: cells,
  },
  "cses-1193": {
    puzzles: marked("fewest-steps", 1),
    write: (g: GridPuzzle) => packed([g.height, g.width], rowsOf(g, ".#", "AB")),
    answer: (moves) => `YES\n${moves}\n[LRUD]{${moves}}`,
  },
  "boj-2206": {
    puzzles: cornered("fewest-steps", { maxBreaks: 1 }),
    write: (g: GridPuzzle) => packed([g.height, g.width], rowsOf(g, "01")),
    answer: cells,
  },
  "boj-14442": {
    puzzles: cornered("fewest-steps"),
    write: (g: GridPuzzle) => packed([g.height, g.width, g.maxBreaks ?? 0], rowsOf(g, "01")),
    answer: cells,
  },
  "leetcode-1293": {
    puzzles: cornered("fewest-steps"),
    write: (g: GridPuzzle) => `grid = ${listed(rowsOf(g, "01"))}, k = ${g.maxBreaks}`,
    answer: cost,
  },
  "boj-4485": {
    puzzles: cornered("cheapest", { square: true }),
    write: (g: GridPuzzle) => lines([g.width], ...rowsOf(g, "0123456789"), [0]),
    answer: (sum, g: GridPuzzle) => `Problem 1: ${sum + g.cells[0]}`,
  },
  "boj-1194": {
    puzzles: marked("keys", 3),
    write: (g: GridPuzzle) => packed([g.height, g.width], rowsOf(g, ".#abcdefABCDEF", "01")),
    answer: cost,
  },
  "boj-1916": {
    puzzles: numberedFrom(1, 0),
    write: (g: GraphPuzzle) => lines([g.rooms], [g.roads.length / 3], ...roadsOf(g), [g.start, g.exit]),
    answer: cost,
  },
  "library-checker-shortest-path": {
    puzzles: numberedFrom(0, 0),
    write: (g: GraphPuzzle) => lines([g.rooms, g.roads.length / 3, g.start, g.exit], ...roadsOf(g)),
    answer: (sum) => `${sum} \\d+(\n\\d+ \\d+)*`,
  },
};

function attempt<T>(call: () => T): T | InputError {
  try {
    return call();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

describe.each(FORMAT_IDS)("%s", (format) => {
  const { puzzles, write, answer } = JUDGES[format];
  const holds = (check: (puzzle: Puzzle, text: string) => void) =>
    fc.assert(
      fc.property(puzzles, (puzzle) => check(puzzle, write(puzzle as never))),
      { seed: 4, numRuns: 150 },
    );

  test("is printed as its judge writes it, and read back", () =>
    holds((puzzle, text) => {
      expect(lab.print(puzzle, format)).toBe(text);
      expect(lab.parse(text, { format })).toEqual([{ format, puzzle }]);
    }));

  test("is answered as its judge counts", () =>
    holds((puzzle, text) => {
      const best = naiveCost(puzzle);
      const noEscape = format === "cses-1193" ? "NO" : "-1";
      const printed = lab.judge(text, { format });
      expect(printed).toMatch(new RegExp(`^${best === undefined ? noEscape : answer(best, puzzle as never)}$`));
      expect(lab.agrees(puzzle, format, printed)).toBe(true);
      const number = /(?<=^|YES\n|: )\d+/.exec(printed);
      expect(lab.answer(puzzle, format).judged).toBe(number ? Number(number[0]) : undefined);
    }));

  test("is never taken for another format", () =>
    holds((puzzle, text) => {
      const grid = puzzle.kind === "grid" && puzzle.rule !== "cheapest" ? puzzle : undefined;
      const allEnds = grid?.rule === "keys" && grid.exits.length === grid.cells.length - 1;
      if (grid?.cells[grid.start] === 1 || allEnds) return;
      const read = attempt(() => lab.parse(text));
      if (read instanceof InputError) expect(read.candidates).toContain(format);
      else expect(read).toEqual([{ format, puzzle }]);
      expect(lab.read(text, format)).toEqual([{ format, puzzle }]);
    }));

  test("after any one slip, is refused or read with every digit in its place", () => {
    const slips = fc.tuple(puzzles, fc.noBias(fc.nat()), fc.nat(1), fc.constantFrom("", ..."019 \n,.-[]x?"));
    const digits = (text: string) => text.replace(/[g-z]\w*/g, "").match(/[1-9]/g) ?? [];
    const check = ([puzzle, place, removed, typed]: [Puzzle, number, number, string]) => {
      const whole = write(puzzle as never);
      const at = place % (whole.length + 1);
      const text = whole.slice(0, at) + typed + whole.slice(at + removed);
      const read = attempt(() => lab.parse(text, { format }));
      if (read instanceof InputError) return expect(read.line).toBeLessThanOrEqual(text.split("\n").length);
      const again = read.map((one) => write(one.puzzle as never) + (one.expected ?? "")).join("\n");
      // A size may be left out, or stated before a list, where it is checked.
      expect(
        digits(again)
          .join("")
          .endsWith(digits(text.replace(/^\d(?=\[)/, "")).join("")),
        JSON.stringify({ text, again }),
      ).toBe(true);
    };
    fc.assert(
      fc.property(slips, (slip) => void check(slip)),
      { seed: 8, numRuns: 1000 },
    );
  });
});

test("a series is numbered from 1 after each 0", () => {
  const series = "2\n1 2\n3 4\n2\n0 5\n6 0\n0\n";
  expect(lab.judge(series + series)).toBe("Problem 1: 7\nProblem 2: 5\nProblem 1: 7\nProblem 2: 5");
});

test("costs are exact past 32 bits", () => {
  const roads = Array.from({ length: 9 }, (_, i) => `${i + 1} ${i + 2} ${i === 0 ? 7 : 1e9}`);
  expect(lab.judge(`10\n9\n${roads.join("\n")}\n1 10`)).toBe("8000000007");
});

test("a K far past the judge's is read and answered", () => {
  expect(lab.judge("grid = [[0,1],[1,0]], k = 1000000000")).toBe("2");
});

describe("print refuses a text that would mean another maze", () => {
  const puzzleOf = (text: string, format: FormatId) => lab.parse(text, { format })[0].puzzle;
  const wide = puzzleOf("3 2\n000\n000", "boj-1261");
  const steps = puzzleOf("2 3 2\n010\n000", "boj-14442");
  const plain = puzzleOf("2\n1\n1 2 5\n1 2", "boj-1916");
  const walk = { ...steps, maxBreaks: 0 };

  test.each([
    [wide, "boj-1916", "print-needs-graph"],
    [plain, "boj-1261", "print-needs-grid"],
    [wide, "boj-2178", "print-other-rule"],
    [wide, "boj-2665", "print-square"],
    [{ ...wide, start: 1 }, "boj-1261", "print-corners"],
    [{ ...wide, exits: [2] }, "leetcode-2290", "print-corners"],
    [{ ...wide, exits: [5, 2] }, "boj-1261", "print-one-exit"],
    [steps, "boj-2206", "print-one-break"],
    [steps, "programmers-1844", "print-no-breaks"],
    [{ ...walk, exits: [2, 5] }, "cses-1193", "print-one-exit"],
    [{ ...walk, exits: [0] }, "cses-1193", "print-covered-end"],
    [{ ...walk, exits: [1] }, "cses-1193", "print-covered-end"],
    [{ ...walk, rule: "keys", start: 1 }, "boj-1194", "print-covered-end"],
    [{ ...plain, traps: [1] }, "boj-1916", "print-traps"],
    [plain, "library-checker-shortest-path", "print-from-zero"],
    [puzzleOf("2 0 0 1", "library-checker-shortest-path"), "programmers-81304", "print-from-one"],
  ] as [Puzzle, FormatId, string][])("%#: as $1, $2", (puzzle, format, reason) => {
    expect({ ...refusal(() => lab.print(puzzle, format)) }).toMatchObject({ code: "unrepresentable", reason });
    expect(lab.answer(puzzle, format).solution).toEqual(lab.solve(puzzle));
  });
});

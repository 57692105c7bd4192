import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { emptied, untidied, withoutRoom, withRoomAt } from "../../web/document/graph-edits";
import { inverted, painted, resized, withExitToggled } from "../../web/document/grid-edits";
import { History } from "../../web/document/history";
import { placed, refine } from "../../web/document/layout";
import { carriedOver, keepingPositions } from "../../web/document/revise";
import { drawLine, drawRectangle, flood } from "../../web/editor/grid-shapes";
import { graphs } from "./support/arbitraries";
import { lab } from "./support/lab";

const read = (text, format) => ({ problem: format, puzzle: lab.parse(text, { format })[0].puzzle });
const trapMaze = (text) => read(text, "programmers-81304");
const blank = (width, height) => ({
  ...{ kind: "grid", rule: "fewest-breaks", width, height },
  ...{ cells: new Uint8Array(width * height), start: 0, exits: [width * height - 1] },
});
const rowsOf = ({ cells, width }) => cells.join("").match(new RegExp(`.{${width}}`, "g"));
const spots = ({ positions }) =>
  Array.from({ length: positions.length / 2 }, (_, at) => [...positions.slice(2 * at, 2 * at + 2)]);

describe("shapes", () => {
  const spot = fc.record({ column: fc.integer({ min: 0, max: 19 }), row: fc.integer({ min: 0, max: 19 }) });

  test("a line can be walked from end to end and wastes no cell", () => {
    fc.assert(
      fc.property(spot, spot, (from, to) => {
        const grid = {
          ...blank(20, 20),
          rule: "fewest-steps",
          start: from.row * 20 + from.column,
          exits: [to.row * 20 + to.column],
        };
        drawLine({ ...grid, cells: grid.cells.fill(1), value: 0 }, from, to);
        const moves = Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
        expect(lab.solve(grid).cost).toBe(moves);
        expect(grid.cells.filter((cell) => cell === 0).length).toBe(moves + 1);
      }),
      { seed: 1 },
    );
  });

  test("shapes that leave the grid are clipped, not wrapped", () => {
    const [line, box] = [blank(4, 3), blank(4, 4)];
    drawLine({ ...line, value: 1 }, { column: 2, row: 1 }, { column: 9, row: 1 });
    drawRectangle({ ...box, value: 1 }, { column: 1, row: 1 }, { column: 9, row: 9 }, true);
    expect(rowsOf(line)).toEqual(["0000", "0011", "0000"]);
    expect(rowsOf(box)).toEqual(["0000", "0111", "0101", "0111"]);
  });

  test("a fill covers exactly the cells that can be reached", () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 48, maxLength: 48, max: 1 }), fc.nat(47), (cells, start) => {
        const grid = { ...blank(8, 6), rule: "fewest-steps", cells: cells.fill(0, start, start + 1), start };
        const reached = [...lab.distances(grid)].map((distance) => distance >= 0);
        flood({ ...grid, value: 2 }, start);
        expect([...cells].map((value) => value === 2)).toEqual(reached);
      }),
      { seed: 2 },
    );
  });
});

describe("grid edits", () => {
  const { puzzle } = read("3\n110\n010\n011", "boj-2665");

  test("resizing keeps the content and a corner exit", () => {
    expect(rowsOf(resized(puzzle, 4, 5))).toEqual(["0010", "1010", "1000", "0000", "0000"]);
    expect(resized(puzzle, 4, 5).exits).toEqual([19]);
    expect(resized(puzzle, 1, 1)).toMatchObject({ start: 0, exits: [0], cells: Uint8Array.of(0) });
  });

  test("the ends are never painted over", () => {
    expect(rowsOf(inverted(puzzle))).toEqual(["010", "010", "010"]);
    expect(painted(puzzle, (cells) => cells.fill(1, 0, 1))).toBe(puzzle);
  });

  test("the last exit cannot be removed", () => {
    expect(withExitToggled(puzzle, 8)).toBe(puzzle);
    expect(withExitToggled(withExitToggled(puzzle, 2), 8).exits).toEqual([2]);
  });
});

describe("graph edits", () => {
  test("deleting a room renumbers the rest", () => {
    const before = placed(trapMaze("4, 1, 4, [[1, 2, 1], [3, 2, 1], [3, 4, 7]], [2, 3]"));
    const after = withoutRoom(before, 2);
    expect(lab.print(after.puzzle, after.problem).trim()).toBe("3, 1, 3, [[2, 3, 7]], [2]");
    expect(spots(after)).toEqual(spots(before).toSpliced(1, 1));
  });

  test("deleting any room, or all, leaves a valid graph", () => {
    fc.assert(
      fc.property(graphs(), fc.nat(), (puzzle, pick) => {
        const after = withoutRoom({ puzzle }, puzzle.firstRoom + (pick % puzzle.rooms)).puzzle;
        expect(after.rooms).toBe(Math.max(1, puzzle.rooms - 1));
        for (const graph of [after, emptied({ puzzle }).puzzle]) expect(() => lab.validate(graph)).not.toThrow();
      }),
      { seed: 3 },
    );
  });
});

describe("layout", () => {
  test("is the same every time, and keeps rooms apart", () => {
    fc.assert(
      fc.property(graphs(), (puzzle) => {
        const rooms = spots(placed({ puzzle }));
        expect(spots(placed({ puzzle }))).toEqual(rooms);
        for (const [index, [x, y]] of rooms.entries()) {
          for (const other of rooms.slice(0, index)) expect(Math.hypot(x - other[0], y - other[1])).toBeGreaterThan(50);
        }
      }),
      { seed: 4 },
    );
  });

  test("a large graph is refined in steps", () => {
    const steps = refine({ puzzle: lab.generate({ kind: "traps", rooms: 100, traps: 3, seed: 1 }) });
    let [step, count] = [steps.next(), 0];
    for (; !step.done; step = steps.next()) count++;
    expect(count).toBeGreaterThan(50);
    expect(new Set(spots({ positions: step.value }).map(String)).size).toBe(100);
  });

  test("tidying leaves a pinned room where it was put", () => {
    const moved = withRoomAt(placed(trapMaze("3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]")), 2, { x: 900, y: -700 });
    const tidied = spots(placed(untidied(moved)));
    expect(tidied[1]).toEqual([900, -700]);
    expect(Math.hypot(tidied[0][0] - 900, tidied[0][1] + 700)).toBeLessThan(200);
  });

  test("edited text keeps the rooms that remain, and another graph does not", () => {
    const before = placed(trapMaze("3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]"));
    const edited = placed(keepingPositions(trapMaze("4, 1, 4, [[1, 2, 2], [3, 2, 3], [3, 4, 1]], [2]"), before));
    expect(spots(edited).slice(0, 3)).toEqual(spots(before));
    expect(
      keepingPositions(trapMaze("4, 1, 4, [[1, 3, 2], [1, 4, 3], [2, 4, 1]], []"), before).positions,
    ).toBeUndefined();
  });
});

describe("changing problem", () => {
  test("a maze takes the new rule and numbering", () => {
    const walls = carriedOver(read("2\n10\n01", "boj-2665"), read("1 2\n00", "boj-2206"));
    expect(lab.print(walls.puzzle, walls.problem).trim()).toBe("2 2\n01\n10");
    const roads = carriedOver(
      read("2\n1\n1 2 5\n1 2", "boj-1916"),
      read("2 1 0 1\n0 1 1", "library-checker-shortest-path"),
    );
    expect(lab.print(roads.puzzle, roads.problem).trim()).toBe("2 1 0 1\n0 1 5");
  });

  test("walls do not become costs", () => {
    expect(carriedOver(read("2\n10\n01", "boj-2665"), read("2\n1 2\n3 4\n0", "boj-4485"))).toBeUndefined();
  });
});

test("history of a large grid holds only the changed cells, and gives every revision back", () => {
  const history = new History();
  const revisions = [{ problem: "boj-1261", puzzle: blank(1000, 1000) }];
  for (let stroke = 1; stroke <= 10; stroke++) {
    const last = revisions.at(-1);
    revisions.push({
      ...last,
      puzzle: painted(last.puzzle, (cells) => cells.fill(stroke % 2, stroke * 50, stroke * 50 + 100)),
    });
    history.record(last, revisions.at(-1));
  }
  expect(history.bytes).toBeLessThan(10_000);

  let current = revisions.at(-1);
  const expectAt = (revision) => expect(Buffer.compare(current.puzzle.cells, revision.puzzle.cells)).toBe(0);
  for (const revision of revisions.toReversed().slice(1)) {
    current = history.undo(current);
    expectAt(revision);
  }
  for (const revision of revisions.slice(1)) {
    current = history.redo(current);
    expectAt(revision);
  }
});

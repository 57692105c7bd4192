// fast-check generators of valid puzzles, most of them outside the judges' promises.
import fc from "fast-check";
import { GRID_RULES, type GraphPuzzle, type GridPuzzle, type GridRule } from "../../../web/engine/puzzle";

const between = (min: number, max: number) => fc.integer({ min, max });
const upTo = <T>(item: fc.Arbitrary<T>, maxLength: number, minLength = 0) =>
  fc.array(item, { minLength, maxLength, size: "max" });

function cellValues(rule: GridRule, wallTenths: number): fc.Arbitrary<number> {
  const wall = rule === "cheapest" ? between(1, 9) : fc.constant(1);
  return fc.noBias(
    fc.oneof(
      { arbitrary: fc.constant(0), weight: 10 - wallTenths },
      { arbitrary: wall, weight: wallTenths },
      { arbitrary: fc.constantFrom(2, 2, 3, 7, 8, 8, 9, 13), weight: rule === "keys" ? 2 : 0 },
      { arbitrary: between(2, 13), weight: rule === "keys" ? 1 : 0 },
    ),
  );
}

/** Any start, one to three exits, and from no walls to nothing else. */
export function grids(rule: GridRule, width = between(1, 10), height = width): fc.Arbitrary<GridPuzzle> {
  const wallTenths = between(0, rule === "keys" ? 5 : 10);
  return fc.tuple(width, height, wallTenths).chain(([columns, rows, tenths]) => {
    const count = columns * rows;
    const place = between(0, count - 1);
    return fc.record(
      {
        kind: fc.constant("grid"),
        rule: fc.constant(rule),
        width: fc.constant(columns),
        height: fc.constant(rows),
        cells: upTo(cellValues(rule, tenths), count, count).map((values) => Uint8Array.from(values)),
        start: fc.oneof(fc.constant(0), place),
        exits: fc.oneof(
          fc.constant(count - 1).map((corner) => [corner]),
          upTo(place, Math.min(3, count), 1),
        ),
        ...(rule === "fewest-steps" && { maxBreaks: between(0, (columns + rows) >> 1) }),
      },
      { noNullPrototype: true },
    );
  });
}

/** Self-loops, parallel roads, repeated traps, traps at either end, free roads and costs past 32 bits all occur. */
export function graphs({ maxRooms = 8, maxTraps = 6 } = {}): fc.Arbitrary<GraphPuzzle> {
  const times = fc.constantFrom(between(0, 1), between(0, 9), between(1, 3000), between(999_999_990, 1_000_000_000));
  return fc.tuple(between(1, maxRooms), fc.constantFrom(1, 0), times).chain(([rooms, firstRoom, time]) => {
    const room = fc.noBias(between(firstRoom, firstRoom + rooms - 1));
    return fc.record(
      {
        kind: fc.constant("graph"),
        rooms: fc.constant(rooms),
        firstRoom: fc.constant(firstRoom),
        start: room,
        exit: room,
        roads: upTo(fc.tuple(room, room, time), 3 * rooms).map((roads) => Int32Array.from(roads.flat())),
        traps: upTo(room, maxTraps),
      },
      { noNullPrototype: true },
    );
  });
}

/** Small puzzles of every kind and rule. */
export const puzzles = fc.oneof(graphs(), ...GRID_RULES.map((rule) => grids(rule)));

// Places the rooms of a graph. The same graph always gets the same picture.
import { forceLink, forceManyBody, forceSimulation, forceX, forceY, type Simulation } from "d3-force";
import type { GraphPuzzle } from "../engine/puzzle";
import { type Drawing, needsPlacing, roadAt, roadCount } from "./drawing";

interface Room {
  x: number;
  y: number;
  fx?: number;
  fy?: number;
}

const ROAD_LENGTH = 150;
/** Up to here every pair of rooms gets a spring, which is tidiest, and quick enough to do at once. */
const MOST_ROOMS_AT_ONCE = 40;
const TICKS = 120;

function neighboursOf(graph: GraphPuzzle): number[][] {
  const sets = Array.from({ length: graph.rooms }, () => new Set<number>());
  for (let road = 0; road < roadCount(graph); road++) {
    const { from, to } = roadAt(graph, road);
    if (from === to) continue;
    sets[from - graph.firstRoom].add(to - graph.firstRoom);
    sets[to - graph.firstRoom].add(from - graph.firstRoom);
  }
  return sets.map((set) => [...set]);
}

/** Roads apart, whichever way they point. Rooms with no connection count as one past the farthest. */
function hopsFrom(origin: number, neighbours: number[][]): number[] {
  const hops = new Map([[origin, 0]]);
  let farthest = 0;
  for (const [room, count] of hops) {
    farthest = count;
    for (const next of neighbours[room]) if (!hops.has(next)) hops.set(next, count + 1);
  }
  return neighbours.map((_, room) => hops.get(room) ?? Math.min(farthest + 1, Math.sqrt(neighbours.length)));
}

/** Known rooms are fixed. The others begin in columns by their distance from the start, shuffled by `attempt`. */
function firstGuess({ puzzle, positions }: Drawing<GraphPuzzle>, neighbours: number[][], attempt: number): Room[] {
  const spread = ROAD_LENGTH * Math.sqrt(puzzle.rooms) * 0.5;
  return hopsFrom(puzzle.start - puzzle.firstRoom, neighbours).map((hops, room) => {
    const [x, y] = [positions?.[2 * room] ?? Number.NaN, positions?.[2 * room + 1] ?? Number.NaN];
    if (!Number.isNaN(x)) return { x, y, fx: x, fy: y };
    const scatter = (stride: number): number => (((room + 1) * (attempt + 1) * stride) % 1) - 0.5;
    return { x: (hops + scatter(0.7549) * (1 + attempt)) * ROAD_LENGTH, y: scatter(0.5698) * spread };
  });
}

const linksOf = (neighbours: number[][]): { source: number; target: number }[] =>
  neighbours.flatMap((targets, source) =>
    targets.filter((target) => target > source).map((target) => ({ source, target })),
  );

const simulate = (rooms: Room[]): Simulation<Room, undefined> =>
  forceSimulation(rooms)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / TICKS));

/** Counts crossings, and roads that run through a room. */
function untidiness(rooms: Room[], neighbours: number[][]): number {
  const side = (a: Room, b: Room, c: Room): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const apart = (a: Room, b: Room): number => Math.hypot(a.x - b.x, a.y - b.y);
  const roads = linksOf(neighbours).map(({ source, target }) => [rooms[source], rooms[target]]);
  let faults = 0;
  for (const [a, b] of roads) {
    for (const [c, d] of roads) if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) faults++;
    for (const c of rooms) if (c !== a && c !== b && apart(a, c) + apart(c, b) < apart(a, b) + 14) faults += 6;
  }
  return faults;
}

function arrangeSmall(drawing: Drawing<GraphPuzzle>, neighbours: number[][]): Room[] {
  const hops = neighbours.map((_, room) => hopsFrom(room, neighbours));
  // Dense graphs need longer roads for their labels.
  const length = ROAD_LENGTH * Math.max(1, Math.sqrt(linksOf(neighbours).length / neighbours.length));
  const attempts = Array.from({ length: Math.min(10, Math.ceil(600 / neighbours.length ** 2)) }, (_, attempt) => {
    const rooms = firstGuess(drawing, neighbours, attempt);
    const pairs = hops.flatMap((row, source) =>
      row.slice(0, source).map((count, target) => ({ source, target, count })),
    );
    const springs = forceLink<Room, (typeof pairs)[number]>(pairs)
      .distance(({ count }) => count * length)
      .strength(({ count }) => 0.9 / count ** 2);
    simulate(rooms)
      .alphaTarget(0.4)
      .velocityDecay(0.15)
      .force("springs", springs)
      .tick(2 * TICKS);
    return { rooms, faults: untidiness(rooms, neighbours) };
  });
  return attempts.reduce((best, attempt) => (attempt.faults < best.faults ? attempt : best)).rooms;
}

const turned = (rooms: Room[], angle: number): Room[] =>
  rooms.map(({ x, y }) => ({
    x: x * Math.cos(angle) + y * Math.sin(angle),
    y: y * Math.cos(angle) - x * Math.sin(angle),
  }));

/** Puts the start on the left and the exit on the right, tilted only if a wide frame then shows it much larger. */
function oriented({ start, exit, firstRoom }: GraphPuzzle, rooms: Room[]): Room[] {
  const [from, to] = [rooms[start - firstRoom], rooms[exit - firstRoom]];
  const level = Math.atan2(to.y - from.y, to.x - from.x);
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const choices = Array.from({ length: 13 }, (_, index) => {
    const tilt = ((index - 6) * Math.PI) / 12;
    const placing = turned(rooms, level + tilt);
    const size = Math.max(span(placing.map(({ x }) => x)) / 1.7, span(placing.map(({ y }) => y)));
    return { placing, score: size * (1 + 0.4 * Math.abs(tilt)) };
  });
  return choices.reduce((best, choice) => (choice.score < best.score ? choice : best)).placing;
}

function finish({ puzzle }: Drawing<GraphPuzzle>, rooms: Room[]): Float32Array {
  const final = rooms.some(({ fx }) => fx !== undefined) ? rooms : oriented(puzzle, rooms);
  // Adding 0 turns -0 into 0, which is what a stored drawing reads back as.
  return Float32Array.from(final.flatMap(({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0]));
}

/** Gives every room a position at once. For a large graph that is only a first guess, which `refine` improves. */
export function placed(drawing: Drawing): Drawing {
  if (!needsPlacing(drawing)) return drawing;
  const neighbours = neighboursOf(drawing.puzzle);
  const small = drawing.puzzle.rooms <= MOST_ROOMS_AT_ONCE;
  const rooms = small ? arrangeSmall(drawing, neighbours) : firstGuess(drawing, neighbours, 0);
  return { ...drawing, positions: finish(drawing, rooms) };
}

/** Lays out a large graph a tick at a time, yielding the share done. Returns nothing if `placed` was final. */
export function* refine(drawing: Drawing): Generator<number, Float32Array | undefined> {
  if (!needsPlacing(drawing) || drawing.puzzle.rooms <= MOST_ROOMS_AT_ONCE) return undefined;
  const neighbours = neighboursOf(drawing.puzzle);
  const rooms = firstGuess(drawing, neighbours, 0);
  // With no road to hold it, a room would be pushed far out.
  const pull = (strength: number) => (_: unknown, room: number) => (neighbours[room].length > 0 ? strength : 0.2);
  const simulation = simulate(rooms)
    .force("roads", forceLink(linksOf(neighbours)).distance(ROAD_LENGTH * 0.8))
    .force("apart", forceManyBody().strength(-900).theta(1.2))
    .force("x", forceX(rooms.reduce((sum, { x }) => sum + x, 0) / rooms.length).strength(pull(0.02)))
    .force("y", forceY().strength(pull(0.035)));
  for (let tick = 0; tick < TICKS; tick++) {
    yield tick / TICKS;
    simulation.tick();
  }
  return finish(drawing, rooms);
}

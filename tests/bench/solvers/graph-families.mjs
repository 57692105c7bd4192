// Trap graphs from room 1 to the last. Each family takes a size and a `between(least, most)` to draw numbers from.

export const JUDGE = { rooms: 1000, roads: 3000, traps: 10 };

function finished(rooms, roads, traps) {
  return { kind: "graph", rooms, firstRoom: 1, start: 1, exit: rooms, roads: Int32Array.from(roads.flat()), traps };
}

function distinct(count, draw) {
  const drawn = new Set();
  while (drawn.size < count) drawn.add(draw());
  return [...drawn];
}

/** Adds roads between random rooms up to `last`, until there are `count`. */
function scatter(roads, count, last, longest, between) {
  while (roads.length < count) roads.push([...distinct(2, () => between(1, last)), between(1, longest)]);
  return roads;
}

function cheapMaze(rooms, count, between) {
  const ring = Array.from({ length: rooms }, (_, room) => [room + 1, ((room + 1) % rooms) + 1, between(1, 100)]);
  return scatter(ring, count, rooms, 100, between);
}

const randomTraps = (count, last, between) => distinct(count, () => between(2, last));

export function uniform({ rooms, roads, traps, longest = 3000 }, between) {
  return finished(rooms, scatter([], roads, rooms, longest, between), randomTraps(traps, rooms - 1, between));
}

export function ribbon({ rooms, roads, traps, longest = 3000 }, between) {
  const laid = Array.from({ length: rooms - 1 }, (_, room) => [room + 1, room + 2, between(1, longest)]);
  while (laid.length < roads) {
    const from = between(1, rooms);
    const to = from + between(-4, 4);
    if (to !== from && to >= 1 && to <= rooms) laid.push([from, to, between(1, longest)]);
  }
  return finished(rooms, laid, randomTraps(traps, rooms - 1, between));
}

export function corridor({ rooms, roads, traps }, between) {
  const maze = rooms - 50;
  const chain = Array.from({ length: 50 }, (_, step) => [maze + step, maze + step + 1, 3000]);
  return finished(rooms, [...cheapMaze(maze, roads - 50, between), ...chain], randomTraps(traps, maze - 1, between));
}

/** Every trap of a row must first be sprung from its side room, in the best order. */
export function tour({ rooms, roads, traps }, between) {
  const maze = rooms - 3 * traps;
  const row = Array.from({ length: traps }, (_, index) => maze + 3 * index + 2);
  const gates = row.flatMap((trap, index) => {
    const [before, side, after, door] = [index === 0 ? 1 : trap - 2, trap - 1, trap + 1, between(1, maze)];
    const pairs = [
      [trap, before],
      [trap, after],
      [side, trap],
      [side, door],
      [door, side],
    ];
    return pairs.map((pair) => [...pair, between(1, 100)]);
  });
  return finished(rooms, [...cheapMaze(maze, roads - gates.length, between), ...gates], row);
}

// The rest are built to be slow for this engine.

/** A tour whose side rooms are all equally far apart, so that no order can be ruled out early. */
export function evenTour(size, between) {
  const graph = tour(size, between);
  return { ...graph, roads: graph.roads.map((value, at) => (at % 3 === 2 ? 1 : value)) };
}

/** A tour whose last trap has no side road. A search learns that there is no escape only by trying everything. */
export function sealed(size, between) {
  const graph = tour(size, between);
  const guard = graph.traps.at(-1);
  const roads = graph.roads.map((value, at) => (at % 3 === 1 && value === guard ? 1 : value));
  return { ...graph, roads };
}

/** A tour whose traps also open onto the maze, so that each can be sprung and unsprung in any order. */
export function tangled({ rooms, roads, traps }, between) {
  const graph = tour({ rooms, roads: roads - 3 * traps, traps }, between);
  const laid = [...graph.roads];
  for (const trap of graph.traps) {
    for (let count = 0; count < 3; count++) laid.push(trap, between(1, rooms - 3 * traps), between(1, 3000));
  }
  return { ...graph, roads: Int32Array.from(laid) };
}

/** A tour with a way out after each trap, so that a search finds only a few cheats at a time. */
export function ladder({ rooms, roads, traps }, between) {
  const graph = tour({ rooms: rooms - 1, roads: roads - traps, traps }, between);
  const laid = [...graph.roads];
  // The way out after k traps costs less the more have been sprung.
  for (const [index, trap] of graph.traps.entries()) laid.push(trap + 1, rooms, 3000 - 300 * index);
  return { ...graph, rooms, exit: rooms, roads: Int32Array.from(laid) };
}

export const GRID_RULES = ["fewest-breaks", "fewest-steps", "cheapest", "keys"] as const;
export type GridRule = (typeof GRID_RULES)[number];

/** Cell values. Under the rule "cheapest", a cell holds its cost, 0 to 9, instead. */
export const Cell = { open: 0, wall: 1, firstKey: 2, firstDoor: 8, keyKinds: 6 } as const;

/** A grid. Cells are indexed `row * width + column`. */
export interface GridPuzzle {
  kind: "grid";
  rule: GridRule;
  width: number;
  height: number;
  /** 0 is open and 1 a wall; 2 to 7 are the keys a to f and 8 to 13 their doors. Costs under "cheapest". */
  cells: Uint8Array;
  start: number;
  /** Reaching any one of them ends the walk. */
  exits: number[];
  /** How many walls "fewest-steps" may break; 0 if left out. */
  maxBreaks?: number;
}

/** A graph of one-way roads. Rooms are numbered from `firstRoom`, as the input wrote them. */
export interface GraphPuzzle {
  kind: "graph";
  rooms: number;
  firstRoom: 0 | 1;
  start: number;
  exit: number;
  /** Three numbers a road: from, to, time. */
  roads: Int32Array;
  traps: number[];
}

export type Puzzle = GridPuzzle | GraphPuzzle;

export interface Route {
  /** The sum of the moves, without any judge's offset. */
  cost: number;
  /** From the start to the exit: room numbers, or cell indexes. */
  route: Int32Array;
  /** On a graph, the index of each road taken. */
  roads?: Int32Array;
}

export type Solution =
  ({ status: "solved" } & Route) | { status: "unreachable" } | { status: "too-large"; message: string };

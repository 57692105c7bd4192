// A trace stays inside the module. These are the small answers that come out of it.
import type { Algorithm } from "./algorithms";
import type { Route } from "./puzzle";

/** A room's number or a cell's index, and what is remembered there: the trap mask, walls broken or keys held. */
export interface State {
  place: number;
  memory: number;
}

export type Obstacle = "wall" | "no-breaks-left" | "locked-door" | "road-points-away";

/** A move into a state. */
export interface Move extends State {
  cost: number;
  /** A road's index; on a grid 0 to 3, for up, right, down and left. */
  via: number;
  obstacle?: Obstacle;
}

/** An entry of the queue. */
export interface Entry extends State {
  cost: number;
  /** What A* expects is still to pay; 0 for the others. */
  estimate: number;
  /** Whether a cheaper entry for the same state has been pushed since. */
  stale: boolean;
}

/** Which of a road's ends, as it was drawn, are sprung traps, and whether it therefore runs backwards. */
export interface RoadCase {
  fromSprung: boolean;
  toSprung: boolean;
  turned: boolean;
}

/** Where plain BFS parts from the best route: it keeps the cost `kept` for a state that `best` would reach. */
export interface Flaw extends State {
  step: number;
  kept: number;
  best: number;
}

interface Choice {
  algorithm: Algorithm;
  /** Those that can be run on this puzzle. */
  algorithms: Algorithm[];
  textbook: Algorithm;
}

export interface TraceSummary extends Choice {
  status: "traced";
  steps: number;
  settled: number;
  pushes: number;
  largestQueue: number;
  /** How many different memories the search reaches. */
  layers: number;
  /** What this search found, unless the exit is out of reach. */
  cost?: number;
  flaw?: Flaw;
  /** Bit i of a mask stands for the room traps[i]. */
  traps: number[];
  /** Whether it is a trap graph small enough to draw once for each mask. */
  hasStateGraph: boolean;
  roadCases: RoadCase[];
}

export interface TooLong extends Choice {
  status: "too-long";
  limits: { steps: number; pushes: number; cells: number; traps: number };
}

export type TraceOutcome = TraceSummary | TooLong;

export interface MoveEvent {
  kind: "blocked" | "relaxed" | "not-better";
  here: Entry;
  move: Move;
  /** The cost here plus the move's. */
  total: number;
  /** The target's cost before this move, if it had one. */
  known?: number;
  roadCase?: RoadCase;
}

export type SearchEvent =
  | { kind: "start" | "pop" | "goal" | "exhausted"; here: Entry; move?: undefined }
  | { kind: "stale"; here: Entry; known: number; move?: undefined }
  | MoveEvent;

export const Mark = { unseen: 0, inOtherLayer: 1, queued: 2, settled: 3 } as const;

/** A rectangle of cells, counted from 0. A graph's rooms are one row. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Costs {
  window: Area;
  /** Row by row; -1 where nothing has been reached. */
  costs: Float64Array;
}

/** Part of the distance table. Its columns are the rooms (a grid has none); its rows the memories, as first reached. */
export interface Table extends Costs {
  rows: number;
  /** Of the window's rows. */
  memories: number[];
  /** Of the window's cells. */
  marks: Uint8Array;
}

export interface StateEdge {
  from: State;
  to: State;
  via: number;
  /** Whether the best way known to `to` ends with this move. */
  best: boolean;
}

export interface StateGraph extends Table {
  /** For each row, 1 for each road that runs backwards. */
  turned: Uint8Array[];
  /** The open moves tried so far. */
  edges: StateEdge[];
}

export interface StepQuery {
  /** One out of range is taken as the nearest end. */
  step: number;
  /** The memory to picture, if not the shown state's. */
  layer?: number;
  /** Pictures every memory at once, with the least cost at each place. */
  allLayers?: boolean;
  /** Selects the cheapest state there, within `layer` if that is given. */
  place?: number;
  /** The places whose costs the picture needs. */
  numbers?: Area;
  /** How many entries from each end. */
  queue?: { front: number; back: number };
  /** A window of this size around a cell: by default, the cell that is selected or that the step is about. */
  table?: { width: number; height: number; column?: number; row?: number };
  /** Ignored unless the summary says that there is one. */
  stateGraph?: boolean;
}

export interface StepView {
  step: number;
  previousPop: number;
  nextPop: number;
  event: SearchEvent;
  /** The selected state, or else the one in hand, with its route and, on a graph, 1 for each road turned there. */
  shown: Entry & { path: Route; turned?: Uint8Array };
  selected: boolean;
  /** `marks` covers every place. */
  picture: Costs & { marks: Uint8Array };
  queue?: { length: number; entries: Entry[] };
  table?: Table & { focusColumn: number; focusRow: number };
  stateGraph?: StateGraph;
}

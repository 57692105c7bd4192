// A walked route as pictures and sentences, for Replay, Walk and export. Time is counted in stops: 2.5 is halfway
// through the third move.
import { type Drawing, roadAt, roadCount } from "../document/drawing";
import type { GraphPuzzle, GridPuzzle } from "../engine/puzzle";
import type { Path, Walk } from "../engine/walking";
import { askLab } from "../engine/worker/client";
import { placeWords } from "../i18n/steps-places";
import { walkWords } from "../i18n/walk";
import type { Language } from "../i18n/words";
import { toScreen } from "../render/camera";
import { pointOn, roadCurve } from "../render/graph-geometry";
import { circle, type Point } from "../render/painter";
import type { Frame, Scene } from "../render/scene";

import { eased } from "./motion";
import { arrow, Naming, sum } from "./naming";
import { paintBurst, paintHalo, paintPawn, placePoint } from "./overlays";

/** The share of a move along a road that is spent on the way. A trap at its end springs in the rest. */
const TRAVEL = 0.55;

/** How far, from 0 to 1, the trap entered at a stop has turned its roads. */
const swing = (stop: number, time: number): number => eased(Math.min(1, 1 - (stop - time) / (1 - TRAVEL)));

export class Journey {
  readonly #swings: Map<number, Int32Array>;

  constructor(
    readonly path: Path,
    readonly walk: Walk,
  ) {
    this.#swings = new Map(walk.traps.map(({ room, roads }) => [room, roads]));
  }

  static async along({ puzzle }: Drawing, { route, roads }: Path, signal?: AbortSignal): Promise<Journey> {
    return new Journey({ route, roads }, await askLab("walk", [puzzle, { route, roads }], signal));
  }

  get moves(): number {
    return this.walk.places.length - 1;
  }

  /** How long one move should take to watch. A long route goes faster. */
  get milliseconds(): number {
    return Math.min(this.path.roads ? 1500 : 280, (this.path.roads ? 45_000 : 14_000) / this.moves);
  }

  naming(drawing: Drawing, language: Language): Naming {
    return new Naming(drawing, language, [...this.#swings.keys()]);
  }

  /** The last stop that the marker has reached. */
  stopAt(time: number): number {
    return Math.floor(this.path.roads ? time + 1 - TRAVEL : time);
  }

  sprungAt(stop: number): number[] {
    const { places, memories } = this.walk;
    const sprung = new Set<number>();
    for (let at = 1; at <= stop && this.path.roads; at++) {
      if (memories[at]) sprung.add(places[at]);
      else sprung.delete(places[at]);
    }
    return [...sprung];
  }

  /** Where the marker is, in the world. */
  pointAt(drawing: Drawing, time: number): Point {
    const { places } = this.walk;
    const [left, share] = [Math.floor(time), time % 1];
    const from = placePoint(drawing, places[left]);
    if (share === 0) return from;
    const road = this.path.roads?.[left];
    if (road === undefined) {
      const to = placePoint(drawing, places[left + 1]);
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    }
    const along = eased(Math.min(1, share / TRAVEL));
    const forwards = roadAt(drawing.puzzle as GraphPuzzle, road).from === places[left];
    return pointOn(roadCurve(drawing, road), forwards ? along : 1 - along);
  }

  scene(drawing: Drawing, time: number): Scene {
    const { puzzle } = drawing;
    const { places, costs } = this.walk;
    const stop = this.stopAt(time);
    const route = { cost: costs[stop], route: places.subarray(0, stop + 1), roads: this.path.roads?.subarray(0, stop) };
    const at = this.pointAt(drawing, time);
    if (puzzle.kind === "grid") return { drawing, route, over: [(frame) => paintPawn(frame, at)] };

    const turns = new Float32Array(roadCount(puzzle));
    for (let entered = 1; entered <= stop; entered++) {
      const swung = swing(entered, time);
      for (const road of this.#swings.get(places[entered]) ?? []) turns[road] += swung;
    }
    const sprung = new Set(this.sprungAt(stop));
    const paintMarker = (frame: Frame): void => {
      if (stop > 0 && this.#swings.has(places[stop])) paintBurst(frame, at, swing(stop, time));
      paintHalo(frame, at, "route");
      const radius = Math.max(3, 9 * frame.camera.scale);
      frame.painter.shape({ fill: frame.theme.route }, (pen) => circle(pen, toScreen(frame.camera, at), radius));
    };
    return {
      drawing,
      route,
      roadTurn: (road) => turns[road],
      sprung: (room) => sprung.has(room),
      under: [paintMarker],
    };
  }

  /** The move that ends at a stop, in words. */
  sentence(naming: Naming, stop: number): string {
    const words = walkWords[naming.language];
    const { puzzle } = naming.drawing;
    const { places, costs, arrived } = this.walk;
    const ending = arrived && stop === this.moves ? words.arrived : "";
    if (stop === 0) return `${words.start(naming.place(places[0]))} ${ending}`.trim();

    const [from, to] = [places[stop - 1], places[stop]];
    const move =
      puzzle.kind === "grid" ? naming.gridMove({ place: to, via: heading(puzzle, from, to) }) : words.road(from, to);
    const effect = puzzle.kind === "graph" && !ending ? this.#trapSentence(puzzle, stop, naming.language) : "";
    const paid = placeWords[naming.language].paid(move, sum(costs[stop - 1], costs[stop] - costs[stop - 1]));
    return `${paid} ${effect}${ending}`.trim();
  }

  #trapSentence(graph: GraphPuzzle, stop: number, language: Language): string {
    const words = walkWords[language];
    const room = this.walk.places[stop];
    const roads = this.#swings.get(room);
    if (!roads) return "";
    if (!this.walk.memories[stop]) return words.resets(room, roads.length);
    const sprung = new Set(this.sprungAt(stop));
    const between = Array.from(roads, (road) => roadAt(graph, road)).find(
      ({ from, to }) => sprung.has(from) && sprung.has(to),
    );
    return `${words.springs(room, roads.length)} ${between ? words.twice(arrow(between.from, between.to)) : ""}`;
  }
}

/** Up, right, down or left, as 0 to 3. */
const heading = ({ width }: GridPuzzle, from: number, to: number): number =>
  Math.abs(to - from) === width ? (to < from ? 0 : 2) : to > from ? 1 : 3;

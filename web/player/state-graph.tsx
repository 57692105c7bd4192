// The graph that the search really runs on: one copy of the maze for each mask, joined by the moves into traps.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Drawing, roomPosition } from "../document/drawing";
import type { GraphPuzzle } from "../engine/puzzle";
import type { State, StateEdge, StateGraph } from "../engine/trace-types";
import { stepsWords } from "../i18n/steps";
import { useWords } from "../i18n/words";
import type { Size } from "../render/camera";
import { angleOn, type Curve, distance, graphBounds, pointOn, roadCurve } from "../render/graph-geometry";
import type { Point } from "../render/painter";
import { capitalised, type Naming } from "./naming";
import { revealRows } from "./reveal";
import { costAt } from "./step-scene";
import type { Shot } from "./use-trace";
import "./state-graph.css";

const [GAP, TITLE] = [14, 22];
/** Below this the rooms could not be read, so the copies scroll instead. */
const SMALLEST_SCALE = 0.3;

/** The rows and columns that draw the copies largest. Every copy has its place from the first step on. */
function arrange(drawing: Drawing, copies: number, space: Size) {
  const bounds = graphBounds(drawing);
  const plans = Array.from({ length: copies }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(copies / (index + 1))];
    const width = (space.width - GAP) / columns - GAP;
    const tallest = (space.height - GAP) / rows - GAP - TITLE - 8;
    const scale = Math.min(1, width / bounds.width, Math.max(SMALLEST_SCALE, tallest / bounds.height));
    return { columns, rows, width, scale, height: Math.max(tallest, bounds.height * scale) + TITLE + 8 };
  });
  const { columns, rows, width, height, scale } = plans.reduce((best, plan) =>
    (plan.scale - best.scale || best.rows - plan.rows) > 0 ? plan : best,
  );
  const corner = (copy: number): Point => ({
    x: GAP + (copy % columns) * (width + GAP),
    y: GAP + Math.floor(copy / columns) * (height + GAP),
  });
  const project = (copy: number, { x, y }: Point): Point => ({
    x: corner(copy).x + width / 2 + (x - bounds.x - bounds.width / 2) * scale,
    y: corner(copy).y + (height + TITLE - 8) / 2 + (y - bounds.y - bounds.height / 2) * scale,
  });
  return {
    width,
    height,
    corner,
    project,
    radius: Math.max(9, 20 * scale),
    total: Math.floor(GAP + rows * (height + GAP)),
  };
}

function Arrow({ curve, ...data }: { curve: Curve; class: string; "data-look": string }): VNode {
  const [a, b, c, d] = curve.map(({ x, y }) => `${x} ${y}`);
  const { x, y } = pointOn(curve, 0.5);
  return (
    <g {...data}>
      <path d={`M${a}C${b} ${c} ${d}`} />
      <polygon
        points="6,0 -5,4.5 -2.5,0 -5,-4.5"
        transform={`translate(${x} ${y}) rotate(${(angleOn(curve, 0.5) * 180) / Math.PI})`}
      />
    </g>
  );
}

/** Bows to its left, so that a move and its return keep apart. */
function bow(from: Point, to: Point): Curve {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = Math.min(0.2, 44 / distance(from, to));
  const control = (share: number): Point => ({
    x: from.x + dx * share + dy * bend,
    y: from.y + dy * share - dx * bend,
  });
  return [from, control(0.25), control(0.75), to];
}

/** The moves of the best way known to a state. */
function routeTo(last: State, edges: StateEdge[]): Set<StateEdge> {
  const edge = edges.find(({ best, to }) => best && to.place === last.place && to.memory === last.memory);
  return edge ? routeTo(edge.from, edges).add(edge) : new Set();
}

interface StateGraphProps {
  shot: Shot;
  states: StateGraph;
  naming: Naming;
  onSelect: (state: State) => void;
}

function Copies({
  shot: { drawing, summary, view },
  states,
  naming,
  onSelect,
  space,
}: StateGraphProps & { space: Size }): VNode {
  const words = useWords(stepsWords);
  const graph = drawing.puzzle as GraphPuzzle;
  const { width, height, corner, project, radius, total } = arrange(drawing, summary.layers, space);
  const copyOf = (state: State): number => states.memories.indexOf(state.memory);
  const pointOf = (state: State): Point => project(copyOf(state), roomPosition(drawing, state.place));
  const roadIn = (copy: number, road: number): Curve => {
    const curve = roadCurve(drawing, road).map((point) => project(copy, point)) as Curve;
    return states.turned[copy][road] ? (curve.reverse() as Curve) : curve;
  };
  const route = routeTo(view.shown, states.edges);
  const justTried = view.event.move && view.event.kind !== "blocked" ? states.edges.at(-1) : undefined;

  function room(copy: number, index: number): VNode {
    const state = { place: index + graph.firstRoom, memory: states.memories[copy] };
    const { x, y } = pointOf(state);
    const cost = costAt(states, index, copy);
    const isShown = state.place === view.shown.place && state.memory === view.shown.memory;
    const side = radius * 0.9;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the distance table selects the same states by keyboard
      <g
        key={`${copy} ${index}`}
        class="state"
        transform={`translate(${x} ${y})`}
        data-mark={states.marks[copy * graph.rooms + index]}
        data-shown={isShown}
        data-sprung={naming.sprung(state.memory).includes(state.place)}
        onClick={cost === undefined ? undefined : () => onSelect(state)}
      >
        <title>{capitalised(naming.state(state))}</title>
        {isShown && <circle class="state-halo" r={radius * 1.5} />}
        {summary.traps.includes(state.place) ? (
          <rect
            class="state-room"
            x={-side}
            y={-side}
            width={2 * side}
            height={2 * side}
            rx={3}
            transform="rotate(45)"
          />
        ) : (
          <circle class="state-room" r={radius} />
        )}
        <text dy="0.36em" font-size={Math.max(10, radius * 0.8)}>
          {state.place}
        </text>
        <text class="state-cost" y={radius * 1.3 + 11}>
          {cost}
        </text>
      </g>
    );
  }

  return (
    <svg width={space.width} height={total} role="img" aria-label={words.stateGraph}>
      {Array.from({ length: summary.layers }, (_, copy) => {
        const memory = states.memories.at(copy);
        const { x, y } = corner(copy);
        const sprung = naming.sprung(memory ?? 0);
        return (
          <g key={copy} class="copy" data-reached={memory !== undefined} data-shown={memory === view.shown.memory}>
            <rect {...{ x, y, width, height }} rx={10} />
            {memory !== undefined && (
              <>
                <text x={x + 10} y={y + 17}>
                  {sprung.length > 0 ? words.sprungSet(`{${sprung.join(", ")}}`) : words.noneSprung}
                </text>
                {[...states.turned[copy]].map((turned, road) => (
                  <Arrow
                    key={road}
                    curve={roadIn(copy, road)}
                    class="copy-road"
                    data-look={turned ? "turned" : "drawn"}
                  />
                ))}
              </>
            )}
          </g>
        );
      })}
      {states.edges.map((edge, index) => {
        const crosses = edge.from.memory !== edge.to.memory;
        const curve = crosses ? bow(pointOf(edge.from), pointOf(edge.to)) : roadIn(copyOf(edge.from), edge.via);
        const look = edge === justTried ? view.event.kind : route.has(edge) ? "route" : edge.best ? "best" : "spare";
        return (crosses || look !== "spare") && <Arrow key={index} curve={curve} class="state-move" data-look={look} />;
      })}
      {states.memories.flatMap((_, copy) => Array.from({ length: graph.rooms }, (_, index) => room(copy, index)))}
    </svg>
  );
}

export function StateGraphPicture(props: StateGraphProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [space, setSpace] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSpace(contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const copy = box.current?.querySelector('.copy[data-shown="true"]')?.getBoundingClientRect();
    if (box.current && copy) revealRows(box.current, copy, GAP, GAP);
  }, [props.shot.view.shown.memory, space]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div ref={box} class="state-graph" tabIndex={0}>
      {space && space.width > 0 && <Copies {...props} space={space} />}
    </div>
  );
}

import type { ComponentChildren, VNode } from "preact";
import type { GridPuzzle } from "../engine/puzzle";
import { placeWords } from "../i18n/steps-places";
import { keysOf, type Naming } from "./naming";
import "./tally.css";

/** Past this many traps, only the latest few that are sprung are listed. */
const MOST_BITS = 10;

interface TallyProps {
  naming: Naming;
  cost?: number;
  /** On a grid, the walls broken or the keys held. */
  memory: number;
  /** On a graph, the rooms whose traps are sprung. */
  sprung: number[];
}

function Figure({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The running cost, and all that a state remembers. A mask is written highest bit first, each under its room. */
export function Tally({ naming, cost, memory, sprung }: TallyProps): VNode {
  const words = placeWords[naming.language];
  const { remembers, traps, drawing } = naming;
  const rooms = traps.length <= MOST_BITS ? [...traps].reverse() : sprung.slice(-MOST_BITS);
  return (
    <dl class="tally">
      {cost !== undefined && <Figure label={naming.measure}>{cost}</Figure>}
      {remembers === "broken" && (
        <Figure label={words.wallsBroken}>
          {memory} / {(drawing.puzzle as GridPuzzle).maxBreaks}
        </Figure>
      )}
      {remembers === "keys" && <Figure label={words.keys}>{keysOf(memory).join(" ") || words.none}</Figure>}
      {remembers === "mask" && (
        <Figure label={traps.length <= MOST_BITS ? words.mask : `${words.mask} ${sprung.length} / ${traps.length}`}>
          {rooms.map((room) => {
            const isSprung = sprung.includes(room);
            const name = words.trap(room, isSprung);
            return (
              <span key={room} class="bit" role="img" aria-label={name} title={name} data-sprung={isSprung}>
                <small>{room}</small>
                <b>{Number(isSprung)}</b>
              </span>
            );
          })}
        </Figure>
      )}
    </dl>
  );
}

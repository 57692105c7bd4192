// The heat map: every cell coloured by the least cost of reaching it.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Solved } from "../document/solved";
import { Cell, type GridPuzzle } from "../engine/puzzle";
import { askLab } from "../engine/worker/client";
import { editorWords } from "../i18n/editor";
import { useWords } from "../i18n/words";
import { mix, toPixel } from "../render/colour";
import type { Scene } from "../render/scene";

/** Light to dark, so that the order shows without telling the hues apart. */
const RAMP = ["#fff7cf", "#b5e3b4", "#63bfc7", "#8b8fd6"];
const SHADES = 64;

export interface Heat {
  /** The drawing that the distances are for, which is a moment behind a fast brush. */
  solved: Solved;
  distances?: Int32Array;
  farthest: number;
}

async function heatOf(solved: Solved): Promise<Heat> {
  const distances = await askLab("distances", [solved.drawing.puzzle as GridPuzzle]).catch(() => undefined);
  let farthest = 0;
  for (let cell = 0; distances && cell < distances.length; cell++) farthest = Math.max(farthest, distances[cell]);
  return { solved, distances, farthest };
}

/** Follows the drawing with one search in flight at most. */
export function useHeat(solved: Solved, wanted: boolean): Heat | undefined {
  const [heat, setHeat] = useState<Heat>();
  const busy = useRef(false);
  const current = heat?.solved.drawing.puzzle === solved.drawing.puzzle;
  useEffect(() => {
    if (!wanted) setHeat(undefined);
    if (!wanted || current || busy.current) return;
    busy.current = true;
    heatOf(solved).then((next) => {
      busy.current = false;
      setHeat(next);
    });
  }, [solved, wanted, heat]);
  if (!wanted || !heat) return undefined;
  if (current) return { ...heat, solved };
  return heat.solved.drawing.id === solved.drawing.id ? heat : undefined;
}

export function heatLook({ solved, distances, farthest }: Heat): Pick<Scene, "cellColour" | "cellLabel"> {
  if (!distances) return {};
  const { cells, rule } = solved.drawing.puzzle as GridPuzzle;
  const stops = RAMP.map(toPixel);
  const shades = Uint32Array.from({ length: SHADES + 1 }, (_, shade) => {
    const along = (shade / SHADES) * (stops.length - 1);
    const stop = Math.min(Math.floor(along), stops.length - 2);
    return mix(stops[stop], stops[stop + 1], along - stop);
  });
  const perCost = SHADES / Math.max(1, farthest);
  const tinted = (cell: number): boolean => distances[cell] >= 0 && (rule === "cheapest" || cells[cell] === Cell.open);
  return {
    cellColour: () => (cell, plain) => (tinted(cell) ? shades[(distances[cell] * perCost) | 0] : plain),
    cellLabel: (cell) => (distances[cell] >= 0 ? String(distances[cell]) : undefined),
  };
}

export function HeatLegend({ heat }: { heat: Heat }): VNode {
  const words = useWords(editorWords);
  if (!heat.distances) return <span class="readout">{words.heatTooLarge}</span>;
  return (
    <span class="readout">
      0<span class="heat-ramp" style={{ background: `linear-gradient(to right, ${RAMP.join()})` }} />
      {heat.farthest}
    </span>
  );
}

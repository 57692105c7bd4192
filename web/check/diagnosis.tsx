import { ListOrdered } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Drawing } from "../document/drawing";
import type { Parting } from "../engine/checking";
import type { GridPuzzle, Puzzle } from "../engine/puzzle";
import { mistakeWords } from "../i18n/check-mistakes";
import { type Language, useLanguage, useWords } from "../i18n/words";
import { cellName, cellOnScreen } from "../render/grid-geometry";
import { roundedBox, squareAt } from "../render/painter";
import type { Layer, Scene } from "../render/scene";
import { Button } from "../ui/button";
import { CasePicture, type OpenInSteps } from "./case-picture";
import type { Mistake } from "./search/find";

function partingSentence(puzzle: Puzzle, { kind, walked, move, counted, sprung }: Parting, language: Language): string {
  const words = mistakeWords[language];
  const name = (place: number): string => (puzzle.kind === "graph" ? words.room(place) : cellName(puzzle, place));
  const moves = walked.route.length - 1;
  const when = moves === 0 ? words.atStart : words.after(moves, walked.cost) + words.sprung(sprung);
  return `${when}, ${words[kind](name(walked.route[moves]), name(move.place), counted, move.cost)}`;
}

function outline(grid: GridPuzzle, cell: number): Layer {
  return (frame) => {
    const side = cellOnScreen(frame, grid, 1).x - cellOnScreen(frame, grid, 0).x;
    const box = squareAt(cellOnScreen(frame, grid, cell), 0.86 * side);
    frame.painter.shape({ stroke: frame.theme.gridTrap, width: 4 }, (pen) => roundedBox(pen, box, 0.12 * side));
  };
}

/** The maze as it stands just before the move, which is picked out. */
function partingScene(drawing: Drawing, { walked, move, sprung, turned }: Parting): Scene {
  if (drawing.puzzle.kind === "grid") return { drawing, route: walked, over: [outline(drawing.puzzle, move.place)] };
  const here = walked.route.at(-1);
  return {
    drawing,
    roadTurn: (road) => turned[road],
    roadColour: (road, theme) => (road === move.via ? theme.route : undefined),
    sprung: (room) => sprung.includes(room),
    roomLook: (room, theme) => (room === here ? { stroke: theme.route } : undefined),
  };
}

interface PartingProps {
  drawing: Drawing;
  parting: Parting;
  onOpenInSteps: OpenInSteps;
}

function PartingFigure({ drawing, parting, onOpenInSteps }: PartingProps): VNode {
  const words = useWords(mistakeWords);
  const language = useLanguage();
  const scene = useMemo(() => partingScene(drawing, parting), [drawing, parting]);
  return (
    <div class="case-figure">
      <CasePicture scene={scene} label={words.parting} />
      <div class="stack">
        <h4 class="caption">{words.parting}</h4>
        <p>{partingSentence(drawing.puzzle, parting, language)}</p>
        {parting.step !== undefined && (
          <Button label={words.openThere} icon={ListOrdered} onClick={() => onOpenInSteps(drawing, parting.step)} />
        )}
      </div>
    </div>
  );
}

type DiagnosisProps = Omit<PartingProps, "parting"> & { mistake: Mistake; parting?: Parting };

export function DiagnosisNote({ mistake, parting, ...rest }: DiagnosisProps): VNode {
  const words = useWords(mistakeWords);
  const [name, explanation] = words.explanations[mistake];
  return (
    <div class="diagnosis stack" data-mistake={mistake}>
      <h3>{words.behavesLike(name)}</h3>
      <p>{explanation}</p>
      {parting && <PartingFigure parting={parting} {...rest} />}
    </div>
  );
}

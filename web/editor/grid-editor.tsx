import { Brush, Hand, PaintBucket, Scaling, Slash, Square, Thermometer } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { routeOf } from "../document/solved";
import { Cell, type GridPuzzle, type Solution } from "../engine/puzzle";
import { askCore } from "../engine/worker/client";
import { editorWords } from "../i18n/editor";
import { useWords } from "../i18n/words";
import { cellAt, cellCentre, cellName, cellOnScreen } from "../render/grid-geometry";
import { roundedBox, squareAt } from "../render/painter";
import type { Layer, Scene } from "../render/scene";
import { Stage } from "../stage/stage";
import { Button } from "../ui/button";
import { Popover } from "../ui/popover";
import { useAsync } from "../ui/use-async";
import { EditorFrame, type EditorProps, type ToolChoice } from "./editor-frame";
import { useGridKeyboard } from "./grid-keyboard";
import { commitGrid, endAt, type GridTool, type Paint, pressGrid } from "./grid-tools";
import { HeatLegend, heatLook, useHeat } from "./heat";
import { Palette, paintName } from "./palette";
import { SizeForm } from "./size-form";

/** The best route to one cell. A large grid waits for the pointer to rest, so that a stroke never queues behind it. */
function useRouteTo(grid: GridPuzzle, cell: number | undefined): Solution | undefined {
  return useAsync(
    async (signal) => {
      if (cell === undefined) return undefined;
      if (grid.cells.length > 100_000) await new Promise((resolve) => setTimeout(resolve, 150));
      return askCore("solve", [{ ...grid, exits: [cell] }], signal);
    },
    [grid, cell],
  ).value;
}

const outlineCell =
  (grid: GridPuzzle, cell: number): Layer =>
  (frame) => {
    const side = Math.max(10, frame.camera.scale - 3);
    frame.painter.shape({ stroke: frame.theme.gridTrap, width: 2.5 }, (pen) =>
      roundedBox(pen, squareAt(cellOnScreen(frame, grid, cell), side), side / 10),
    );
  };

export function GridEditor({ workspace, onReplay }: EditorProps): VNode {
  const words = useWords(editorWords);
  const hintId = useId();
  const [heated, setHeated] = useState(false);
  const heat = useHeat(workspace.solved.value, heated);
  const solved = heat?.solved ?? workspace.solved.value;
  const grid = solved.drawing.puzzle as GridPuzzle;
  const [tool, setTool] = useState<GridTool>("brush");
  const [paint, setPaint] = useState<Paint>(grid.rule === "cheapest" ? 9 : Cell.wall);
  const [hovered, setHovered] = useState<number>();
  const [overEnd, setOverEnd] = useState(false);
  const keyboard = useGridKeyboard(workspace, grid, tool, paint);

  const pointedAt = keyboard.cursor ?? hovered;
  const focus = pointedAt !== undefined && pointedAt < grid.cells.length ? pointedAt : undefined;
  const toFocus = useRouteTo(grid, focus);
  const scene = useMemo((): Scene => {
    const over: Layer[] = focus === undefined ? [] : [outlineCell(grid, focus)];
    const sideRoute = toFocus?.status === "solved" ? toFocus.route : undefined;
    return { drawing: solved.drawing, route: routeOf(solved), sideRoute, over, ...(heat && heatLook(heat)) };
  }, [solved, heat?.distances, focus, toFocus]);

  const tools: ToolChoice<GridTool>[] = [
    { id: "brush", label: words.brush, icon: Brush, key: "KeyB" },
    { id: "line", label: words.line, icon: Slash, key: "KeyL" },
    { id: "rectangle", label: words.rectangle, icon: Square, key: "KeyR" },
    { id: "fill", label: words.fill, icon: PaintBucket, key: "KeyF" },
    { id: "hand", label: words.hand, icon: Hand, key: "KeyH" },
  ];

  function hint(): string {
    if (keyboard.cursor !== undefined) return keyboard.anchored ? words.anchorHint : words.cursorHint;
    if (paint === "exit" && tool !== "hand") return words.exitHint;
    return grid.rule === "cheapest" && tool === "brush" ? words.costHint : words.gridHints[tool];
  }

  const where = focus === undefined ? "" : cellName(grid, focus);
  const costThere = toFocus?.status === "solved" ? words.costTo(where, toFocus.cost) : words.noWayTo(where);
  return (
    <EditorFrame
      {...{ workspace, onReplay, tools, tool, hintId }}
      onTool={setTool}
      hint={hint()}
      commands={[{ keys: ["KeyM"], label: words.heat, run: () => setHeated(!heated) }, ...keyboard.commands]}
      announcement={
        keyboard.cursor === undefined ? "" : `${where}: ${paintName(grid.rule, grid.cells[keyboard.cursor], words)}`
      }
      readout={heat && <HeatLegend heat={heat} />}
      options={
        <>
          <Popover label={words.size(grid.width, grid.height)} icon={Scaling}>
            {(close) => (
              <SizeForm
                grid={workspace.committed.value.puzzle as GridPuzzle}
                onChange={(changed) => {
                  commitGrid(workspace, changed);
                  close();
                }}
              />
            )}
          </Popover>
          <Button
            label={words.heat}
            icon={Thermometer}
            look="quiet"
            aria-pressed={heated}
            onClick={() => setHeated(!heated)}
          />
        </>
      }
    >
      <Palette rule={grid.rule} paint={paint} onPaint={setPaint} />
      <Stage
        scene={scene}
        describedBy={hintId}
        cursor={tool === "hand" ? "grab" : overEnd ? "move" : "crosshair"}
        reveal={keyboard.cursor === undefined ? undefined : cellCentre(grid, keyboard.cursor)}
        onPress={(at) => {
          keyboard.dismiss();
          return pressGrid(workspace, tool, paint, at);
        }}
        onHover={(at) => {
          setHovered(at && cellAt(grid, at));
          setOverEnd(at !== undefined && endAt(grid, at) !== undefined);
        }}
      >
        {toFocus && toFocus.status !== "too-large" && <span class="stage-tip">{costThere}</span>}
      </Stage>
    </EditorFrame>
  );
}

import { Diamond, Eraser, Move, Spline, Trash2, WandSparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isDrawable, roadAt, roomPosition } from "../document/drawing";
import { emptied, type GraphDrawing, untidied } from "../document/graph-edits";
import { routeOf } from "../document/solved";
import { askCore } from "../engine/worker/client";
import { type EditorWords, editorWords } from "../i18n/editor";
import { useWords } from "../i18n/words";
import { toScreen } from "../render/camera";
import { traceRoom } from "../render/graph";
import { ROOM_RADIUS, roadCurve } from "../render/graph-geometry";
import { traceCurve } from "../render/graph-roads";
import { type Point, polyline } from "../render/painter";
import type { Layer, Scene } from "../render/scene";
import { Stage } from "../stage/stage";
import { Button } from "../ui/button";
import { useAsync } from "../ui/use-async";
import { EditorFrame, type EditorProps, type ToolChoice } from "./editor-frame";
import { anchorOf, exists, type Target, targetAt } from "./graph-hit";
import { graphCommands } from "./graph-keyboard";
import { GraphSession } from "./graph-session";
import { type GraphTool, pressGraph, tapGraph } from "./graph-tools";
import { SelectionBar } from "./selection-bar";

const glow =
  (drawing: GraphDrawing, { room, road }: Target, opacity: number): Layer =>
  ({ painter, camera, theme }) => {
    const style = { stroke: theme.route, width: 14, opacity };
    if (room === undefined) {
      const [a, b, c, d] = roadCurve(drawing, road).map((point) => toScreen(camera, point));
      painter.shape(style, (pen) => traceCurve(pen, [a, b, c, d]));
    } else {
      const at = toScreen(camera, roomPosition(drawing, room));
      painter.shape(style, (pen) =>
        traceRoom(pen, at, ROOM_RADIUS * camera.scale, drawing.puzzle.traps.includes(room)),
      );
    }
  };

const draftRoad =
  (from: Point, to: Point): Layer =>
  ({ painter, camera, theme }) =>
    painter.shape({ stroke: theme.route, width: 2.5, dash: [2, 7] }, (pen) =>
      polyline(pen, [toScreen(camera, from), toScreen(camera, to)]),
    );

function describe({ puzzle }: GraphDrawing, { room, road }: Target, words: EditorWords): string {
  if (room !== undefined) return `${words.room(room)}${puzzle.traps.includes(room) ? `, ${words.trap}` : ""}`;
  const { from, to, time } = roadAt(puzzle, road);
  return `${words.road(from, to)}, ${words.time} ${time}`;
}

export function GraphEditor({ workspace, onReplay }: EditorProps): VNode {
  const words = useWords(editorWords);
  const hintId = useId();
  const session = useMemo(() => new GraphSession(workspace), [workspace]);
  const limits = useAsync(() => askCore("limits", []), []).value;
  const [tool, setTool] = useState<GraphTool>("draw");
  const [pointedAt, setPointedAt] = useState<Target>();
  const solved = workspace.solved.value;
  const drawing = solved.drawing as GraphDrawing;
  const drawable = isDrawable(drawing.puzzle);
  useLayoutEffect(() => session.select(), [drawing.id, tool]);

  // The picture may be a moment behind the drawing, and undo may remove what was selected.
  const current = workspace.committed.value.puzzle.kind === "graph" && drawable;
  const present = (target?: Target): Target | undefined =>
    current && target && exists(drawing, target) && exists(session.drawing, target) ? target : undefined;
  const [selected, hovered] = [present(session.selection.value), present(pointedAt)];
  // The bar does not wait for the picture, or the first digit typed for a new road would be lost.
  const chosen = session.selection.value;
  const editing = current && chosen && exists(session.drawing, chosen) ? chosen : undefined;
  const draft = session.draft.value;

  const scene = useMemo((): Scene => {
    const under = [
      hovered && glow(drawing, hovered, 0.14),
      selected && glow(drawing, selected, 0.3),
      draft && draftRoad(roomPosition(drawing, draft.from), draft.to),
    ];
    return { drawing, route: routeOf(solved), under: under.filter((layer) => layer !== undefined) };
  }, [solved, selected, hovered?.room, hovered?.road, draft]);

  const tools: ToolChoice<GraphTool>[] = [
    { id: "draw", label: words.draw, icon: Spline, key: "KeyD" },
    { id: "move", label: words.move, icon: Move, key: "KeyV" },
    { id: "trap", label: words.trapTool, icon: Diamond, key: "KeyT" },
    { id: "erase", label: words.erase, icon: Eraser, key: "KeyX" },
  ];
  const idleCursor = tool === "draw" || tool === "erase" ? "crosshair" : "grab";
  const toolHint = draft && selected ? words.connectHint : words.graphHints[tool];
  const progress = workspace.layoutProgress.value;

  return (
    <EditorFrame
      {...{ workspace, onReplay, tools, tool, hintId }}
      onTool={setTool}
      hint={drawable ? toolHint : words.undrawnHint}
      commands={current ? graphCommands(session, words) : []}
      announcement={selected && describe(drawing, selected, words)}
      options={
        <>
          <Button
            label={words.tidy}
            icon={WandSparkles}
            look="quiet"
            disabled={!current}
            onClick={() => workspace.load(untidied(session.drawing))}
          />
          <Button
            label={words.clear}
            icon={Trash2}
            look="quiet"
            disabled={!current}
            onClick={() => workspace.load(emptied(session.drawing))}
          />
        </>
      }
    >
      <Stage
        scene={scene}
        fitKey={solved.drawing.framing}
        describedBy={hintId}
        reveal={selected && anchorOf(drawing, selected)}
        cursor={hovered ? (tool === "move" && hovered.room !== undefined ? "move" : "pointer") : idleCursor}
        onPress={(at) => pressGraph(session, tool, at)}
        onTap={(at) => tapGraph(session, tool, at)}
        onHover={(at) => {
          const target = at && drawable ? targetAt(drawing, at) : undefined;
          if (target?.room !== pointedAt?.room || target?.road !== pointedAt?.road) setPointedAt(target);
        }}
      >
        {(surface) => (
          <>
            {editing && !draft && limits && (
              <SelectionBar
                {...{ session, surface }}
                drawing={session.drawing}
                target={editing}
                longestTime={limits.time}
              />
            )}
            {progress !== undefined && (
              <div class="stage-tip row">
                <label class="row">
                  {words.layingOut}
                  <progress value={progress} />
                </label>
                <Button label={words.stopLayout} onClick={() => workspace.stopLayout()} />
              </div>
            )}
          </>
        )}
      </Stage>
    </EditorFrame>
  );
}

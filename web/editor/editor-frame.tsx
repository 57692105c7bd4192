import { Keyboard, type LucideIcon, Play, Redo2, Undo2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { routeOf } from "../document/solved";
import type { Workspace } from "../document/workspace";
import { editorWords } from "../i18n/editor";
import { pictureWords } from "../i18n/picture";
import { useWords } from "../i18n/words";
import { Button } from "../ui/button";
import { type Command, keyName, useCommands } from "./commands";
import { Shortcuts } from "./shortcuts";
import "./editor.css";

export interface EditorProps {
  workspace: Workspace;
  onReplay: () => void;
}

export interface ToolChoice<Tool> {
  id: Tool;
  label: string;
  icon: LucideIcon;
  key: string;
}

interface FrameProps<Tool> extends EditorProps {
  tools: ToolChoice<Tool>[];
  tool: Tool;
  onTool: (tool: Tool) => void;
  /** Further buttons for the toolbar. */
  options: ComponentChildren;
  commands: Command[];
  hint: string;
  hintId: string;
  /** What the keyboard is on, for screen readers. */
  announcement?: string;
  /** Sits at the end of the hint line. */
  readout?: ComponentChildren;
  children: ComponentChildren;
}

/** What the two editors share: the toolbar, history, shortcuts and the hint line. */
export function EditorFrame<Tool extends string>(props: FrameProps<Tool>): VNode {
  const { workspace, tools, tool, onTool } = props;
  const words = useWords(editorWords);
  const pane = useRef<HTMLDivElement>(null);
  const [listing, setListing] = useState(false);
  const commands: Command[] = [
    ...tools.map(({ id, label, key }) => ({ keys: [key], label, run: () => onTool(id) })),
    ...props.commands,
    { keys: ["$mod+KeyZ"], label: words.undo, run: () => workspace.undo() },
    { keys: ["$mod+Shift+KeyZ", "$mod+KeyY"], label: words.redo, run: () => workspace.redo() },
    { keys: ["Shift+Slash"], label: words.shortcuts, run: () => setListing(true) },
  ];
  useCommands(commands, pane);

  return (
    <div class="pane-main editor" ref={pane}>
      <div class="toolbar">
        <fieldset class="toolbar-group" aria-label={words.tools}>
          {tools.map(({ id, label, icon, key }) => (
            <Button
              key={id}
              {...{ label, icon }}
              iconOnly
              shortcut={keyName(key)}
              aria-pressed={id === tool}
              onClick={() => onTool(id)}
            />
          ))}
        </fieldset>
        <div class="toolbar-group toolbar-options">{props.options}</div>
        <div class="toolbar-group toolbar-end">
          <Button
            label={words.undo}
            icon={Undo2}
            iconOnly
            disabled={!workspace.canUndo.value}
            onClick={() => workspace.undo()}
          />
          <Button
            label={words.redo}
            icon={Redo2}
            iconOnly
            disabled={!workspace.canRedo.value}
            onClick={() => workspace.redo()}
          />
          <Button
            label={useWords(pictureWords).replay}
            icon={Play}
            look="quiet"
            disabled={!routeOf(workspace.solved.value)}
            onClick={props.onReplay}
          />
        </div>
      </div>
      {props.children}
      <div class="hint-line">
        <p id={props.hintId}>{props.hint}</p>
        {props.readout}
        <Button
          label={words.shortcuts}
          icon={Keyboard}
          iconOnly
          class="keyboard-only"
          onClick={() => setListing(true)}
        />
      </div>
      <p class="visually-hidden" aria-live="polite">
        {props.announcement}
      </p>
      {listing && <Shortcuts commands={commands} onClose={() => setListing(false)} />}
    </div>
  );
}

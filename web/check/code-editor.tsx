import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeLanguage } from "./sandbox/protocol";
import "./code-editor.css";

const GRAMMARS: Record<CodeLanguage, Extension> = { python: python(), javascript: javascript() };

/**
 * Takes several lines that arrive as typing, as from a phone's clipboard strip or an automation tool, exactly as given.
 * The editor would otherwise read them back from what the browser made of them.
 */
const verbatimInsertion = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || data.length < 2) return false;
    const selection = document.getSelection();
    const everything = selection?.anchorNode === view.contentDOM && selection.focusOffset - selection.anchorOffset > 0;
    const { from, to } = everything ? { from: 0, to: view.state.doc.length } : view.state.selection.main;
    const insert = view.state.toText(data);
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length }, userEvent: "input" });
    return true;
  },
});

interface CodeEditorProps {
  /** Read once: from then on the editor holds the text. */
  initial: string;
  language: CodeLanguage;
  label: string;
  hint: string;
  describedBy: string;
  onChange(code: string): void;
  onSubmit(): void;
}

export function CodeEditor(props: CodeEditorProps): VNode {
  const { language, label, hint, describedBy } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const [settings] = useState(() => new Compartment());

  useLayoutEffect(() => {
    const submit = (): boolean => {
      latest.current.onSubmit();
      return true;
    };
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: props.initial,
      extensions: [
        settings.of([]),
        lineNumbers(),
        history(),
        bracketMatching(),
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        verbatimInsertion,
        keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const attributes = { "aria-label": label, "aria-describedby": describedBy, tabindex: "0" };
    const wanted = [GRAMMARS[language], placeholder(hint), EditorView.contentAttributes.of(attributes)];
    view.current?.dispatch({ effects: settings.reconfigure(wanted) });
  }, [language, label, hint, describedBy]);

  return <div class="code-editor" ref={parent} />;
}

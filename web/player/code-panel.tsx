import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type ParseOptions, parse } from "sugar-high/core";
import * as cpp from "sugar-high/lang/cpp";
import * as java from "sugar-high/lang/java";
import * as javascript from "sugar-high/lang/javascript";
import * as python from "sugar-high/lang/python";
import { stepsWords } from "../i18n/steps";
import { useWords } from "../i18n/words";
import { CopyButton } from "../ui/copy-button";

import { Fold } from "./fold";
import { isLit, listing, ruleOf, textOf } from "./listing";
import { revealRows } from "./reveal";
import { CODE_LANGUAGES, type CodeLanguage, PSEUDOCODE, SOLUTIONS } from "./solutions";
import type { Shot } from "./use-trace";
import "./code-panel.css";

const SYNTAX: Record<CodeLanguage, ParseOptions> = {
  Python: python,
  "C++": cpp,
  Java: java,
  JavaScript: javascript as ParseOptions,
};

const LINE_HEIGHT = 17;
const CHARACTER_WIDTH = 6.9;
/** A box narrower than this has no room for the main loop's indent. */
const NARROW = 400;

/** A reader chooses once for every player on the page. */
const chosen = signal<CodeLanguage>("Python");

export function CodePanel({ shot: { drawing, summary, view } }: { shot: Shot }): VNode {
  const words = useWords(stepsWords);
  const box = useRef<HTMLPreElement>(null);
  const { algorithm } = summary;
  const sources = SOLUTIONS[drawing.problem]?.[algorithm];
  const language = sources ? chosen.value : "Python";
  const source = sources?.[language] ?? PSEUDOCODE;
  const rule = ruleOf(drawing.puzzle);
  const lines = useMemo(() => listing(source, algorithm, rule), [source, algorithm, rule]);
  const coloured = useMemo(
    () =>
      parse(textOf(lines), SYNTAX[language]).lines.map(({ tokens }) =>
        tokens.map(({ type, value }, index) => (
          <span key={index} data-token={type}>
            {value}
          </span>
        )),
      ),
    [lines],
  );

  useLayoutEffect(() => {
    if (!box.current) return;
    // Always from the top of the main loop, so that a step looks the same however it was reached.
    const pop = lines.findIndex(({ cues }) => cues.includes("pop"));
    const indent = box.current.clientWidth < NARROW ? lines[pop].text.search(/\S/) : 0;
    box.current.scrollTo(indent * CHARACTER_WIDTH, (pop - 1) * LINE_HEIGHT);
    const lit = box.current.querySelector("mark")?.getBoundingClientRect();
    if (lit) revealRows(box.current, lit, LINE_HEIGHT, 3 * LINE_HEIGHT);
  }, [lines, view.event.kind]);

  const actions = sources && (
    <>
      <select
        class="field"
        aria-label={words.codeLanguage}
        value={language}
        onChange={(event) => (chosen.value = event.currentTarget.value as CodeLanguage)}
      >
        {CODE_LANGUAGES.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
      <CopyButton text={textOf(lines)} label={words.copyCode} iconOnly />
    </>
  );
  return (
    <Fold title={words.code} note={sources ? words.submittable : words.pseudocode} class="code-fold" actions={actions}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre ref={box} class="listing" tabIndex={0}>
        <code style={{ lineHeight: `${LINE_HEIGHT}px` }}>
          {lines.map((line, index) => {
            const Line = isLit(line, view.event) ? "mark" : "span";
            return (
              <Line key={index}>
                {coloured[index]}
                {"\n"}
              </Line>
            );
          })}
        </code>
      </pre>
    </Fold>
  );
}

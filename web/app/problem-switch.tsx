import { ChevronDown, Grid3x3, Waypoints } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FormatId } from "../engine/format-ids";
import { appWords } from "../i18n/app";
import { useLanguage, useWords } from "../i18n/words";
import { FOUNDING, matchesProblem, PROBLEMS, problemCode } from "../problems/problems";
import { Dialog } from "../ui/dialog";

interface SwitchProps {
  problem: FormatId;
  onChoose: (problem: FormatId) => void;
}

function Picker({ problem, onChoose, onClose }: SwitchProps & { onClose: () => void }): VNode {
  const words = useWords(appWords);
  const language = useLanguage();
  const [query, setQuery] = useState("");
  const found = (Object.keys(PROBLEMS) as FormatId[]).filter((id) => matchesProblem(id, query));
  const choose = (id: FormatId): void => {
    onClose();
    onChoose(id);
  };
  return (
    <Dialog title={words.chooseProblem} onClose={onClose}>
      <form
        class="stack picker"
        onSubmit={(event) => {
          event.preventDefault();
          if (found.length > 0) choose(found[0]);
        }}
      >
        <input
          class="field"
          type="search"
          autofocus
          aria-label={words.searchProblems}
          placeholder={words.searchProblems}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <div>
          {found.map((id) => (
            <button key={id} type="button" class="choice" aria-current={id === problem} onClick={() => choose(id)}>
              <span>
                <strong>{PROBLEMS[id].name[language]}</strong> <span class="muted">{problemCode(id, language)}</span>
              </span>
              <small class="muted">{PROBLEMS[id].question[language]}</small>
            </button>
          ))}
          {found.length === 0 && <p class="muted">{words.noProblem}</p>}
        </div>
      </form>
    </Dialog>
  );
}

/** The two founding problems, and the rest behind one picker. */
export function ProblemSwitch({ problem, onChoose }: SwitchProps): VNode {
  const words = useWords(appWords);
  const language = useLanguage();
  const [picking, setPicking] = useState(false);
  const isOther = !FOUNDING.some((id) => id === problem);
  return (
    <>
      <fieldset class="tabs problem-switch" aria-label={words.problem}>
        {FOUNDING.map((id) => {
          const Icon = id === "boj-2665" ? Grid3x3 : Waypoints;
          return (
            <button
              key={id}
              type="button"
              title={problemCode(id, language)}
              aria-pressed={id === problem}
              onClick={() => onChoose(id)}
            >
              <Icon size={16} aria-hidden />
              {PROBLEMS[id].name[language]}
              <small>{PROBLEMS[id].number}</small>
            </button>
          );
        })}
        <button
          type="button"
          title={words.chooseProblem}
          aria-haspopup="dialog"
          aria-pressed={isOther}
          onClick={() => setPicking(true)}
        >
          {isOther ? problemCode(problem, language) : words.more}
          <ChevronDown size={16} aria-hidden />
        </button>
      </fieldset>
      {picking && <Picker problem={problem} onChoose={onChoose} onClose={() => setPicking(false)} />}
    </>
  );
}

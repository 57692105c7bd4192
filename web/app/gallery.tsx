import type { VNode } from "preact";
import type { FormatId } from "../engine/format-ids";
import { appWords } from "../i18n/app";
import { useLanguage, useWords } from "../i18n/words";
import { EXAMPLES, type Example } from "../problems/examples";
import { FOUNDING, PROBLEMS, problemCode } from "../problems/problems";
import { Dialog } from "../ui/dialog";
import { useAsync } from "../ui/use-async";
import { GeneratorForm } from "./generator-form";
import { MazeCard, preview } from "./maze-card";
import type { Playground } from "./playground";

function ExampleCard({ example, onOpen }: { example: Example; onOpen: () => void }): VNode {
  const language = useLanguage();
  const solved = useAsync((signal) => preview(example.text, signal, example.problem), [example]).value;
  return (
    <MazeCard solved={solved} title={example.title[language]} onOpen={onOpen}>
      {problemCode(example.problem, language)}
    </MazeCard>
  );
}

export function Gallery({ playground, onClose }: { playground: Playground; onClose: () => void }): VNode {
  const words = useWords(appWords);
  const language = useLanguage();
  const current = playground.workspace.committed.value;
  const groupOf = (problem: FormatId): string =>
    FOUNDING.some((id) => id === problem) ? PROBLEMS[problem].name[language] : words.otherProblems;
  // The open problem's group comes first.
  const groups = new Set([current.problem, ...EXAMPLES.map(({ problem }) => problem)].map(groupOf));

  function open(example: Example): void {
    onClose();
    playground.attempt(() => playground.openExample(example));
  }

  return (
    <Dialog title={words.examples} onClose={onClose} wide>
      <div class="stack">
        <GeneratorForm
          current={current}
          onMade={(drawing) => {
            onClose();
            playground.open(drawing, "edit");
          }}
        />
        {[...groups].map((group) => (
          <section key={group}>
            <h3 class="group-title">{group}</h3>
            <div class="cards">
              {EXAMPLES.filter(({ problem }) => groupOf(problem) === group).map((example) => (
                <ExampleCard key={example.text} example={example} onOpen={() => open(example)} />
              ))}
            </div>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

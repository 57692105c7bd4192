import type { VNode } from "preact";
import { editorWords } from "../i18n/editor";
import { pictureWords } from "../i18n/picture";
import { useWords } from "../i18n/words";
import { Dialog } from "../ui/dialog";
import { type Command, keyName } from "./commands";

type Listed = Omit<Command, "run">;

function List({ title, commands }: { title: string; commands: Listed[] }): VNode {
  return (
    <section>
      <h3 class="caption">{title}</h3>
      <dl class="shortcuts">
        {commands.map(({ keys, label }) => {
          // Four arrows read best as one key.
          const names = keys.length === 4 ? [`${keyName(keys[0])}→↓←`] : keys.map(keyName);
          return (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                {names.map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

export function Shortcuts({ commands, onClose }: { commands: Command[]; onClose: () => void }): VNode {
  const words = useWords(editorWords);
  const ofStage: Listed[] = [
    { keys: ["+", "-"], label: words.zoom },
    { keys: ["Shift+Home"], label: useWords(pictureWords).fit },
    { keys: ["Space"], label: words.holdToPan },
  ];
  return (
    <Dialog title={words.shortcuts} onClose={onClose} wide>
      <div class="shortcut-columns">
        <List title={words.keysAnywhere} commands={commands.filter(({ onPicture }) => !onPicture)} />
        <List title={words.keysOnPicture} commands={[...commands.filter(({ onPicture }) => onPicture), ...ofStage]} />
      </div>
    </Dialog>
  );
}

import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { shareWords } from "../i18n/share";
import { useWords } from "../i18n/words";
import { type Caption, PANELS } from "../player/options";
import { Button } from "../ui/button";
import { type Draft, hasRange, modeOf, modesOf } from "./draft";
import { MOST_GIF_STEPS, PICTURE_FORMATS } from "./pictures/export";

const LAST_STEP = 999_999_999;
const LONGEST_TITLE = 120;
const LONGEST_CAPTION = 300;

interface Control<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

function Choice<Id extends string>(props: Control<Id> & { ids: readonly Id[]; names: Record<Id, string> }): VNode {
  return (
    <label class="share-field">
      <span class="caption">{props.label}</span>
      <select class="field" value={props.value} onChange={(event) => props.onChange(event.currentTarget.value as Id)}>
        {props.ids.map((id) => (
          <option key={id} value={id}>
            {props.names[id]}
          </option>
        ))}
      </select>
    </label>
  );
}

function Switch({ label, value, onChange }: Control<boolean>): VNode {
  return (
    <label class="share-switch">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

function StepField({ label, value, onChange }: Control<number>): VNode {
  function onInput({ valueAsNumber, validity }: HTMLInputElement): void {
    if (validity.valid) onChange(valueAsNumber);
  }
  return (
    <label class="share-field">
      <span class="caption">{label}</span>
      <input
        class="field"
        type="number"
        required
        min={0}
        max={LAST_STEP}
        value={value}
        onInput={(event) => onInput(event.currentTarget)}
      />
    </label>
  );
}

interface FormProps {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
  /** The step that the preview is on, where a new caption goes. */
  previewedStep: () => number;
}

function Captions({ draft: { captions }, onChange, previewedStep }: FormProps): VNode {
  const words = useWords(shareWords);
  const change = (at: number, part: Partial<Caption>): void =>
    onChange({ captions: captions.map((caption, index) => (index === at ? { ...caption, ...part } : caption)) });
  function add(): void {
    let step = previewedStep();
    while (captions.some((caption) => caption.step === step)) step++;
    onChange({ captions: [...captions, { step, text: "" }] });
  }
  return (
    <>
      {captions.map(({ step, text }, at) => (
        <div class="share-caption" key={at}>
          <StepField label={words.captionStep} value={step} onChange={(step) => change(at, { step })} />
          <label class="share-field">
            <span class="caption">{words.caption}</span>
            <input
              class="field"
              value={text}
              maxLength={LONGEST_CAPTION}
              onInput={(event) => change(at, { text: event.currentTarget.value })}
            />
          </label>
          <Button
            label={words.removeCaption}
            icon={X}
            iconOnly
            onClick={() => onChange({ captions: captions.filter((_, index) => index !== at) })}
          />
        </div>
      ))}
      <Button label={words.addCaption} icon={Plus} onClick={add} />
    </>
  );
}

function Panels({ draft: { panels }, onChange }: FormProps): VNode {
  const words = useWords(shareWords);
  return (
    <fieldset class="share-panels">
      <legend class="caption">{words.panels}</legend>
      {PANELS.map((panel) => (
        <Switch
          key={panel}
          label={words.panelNames[panel]}
          value={panels.includes(panel)}
          onChange={(on) =>
            onChange({ panels: PANELS.filter((each) => (each === panel ? on : panels.includes(each))) })
          }
        />
      ))}
    </fieldset>
  );
}

/** Shows only the choices that matter for the destination and the mode. */
export function DraftForm(props: FormProps): VNode {
  const { draft, onChange } = props;
  const words = useWords(shareWords);
  const { destination } = draft;
  const mode = modeOf(draft);
  const [isLink, isPicture, steps] = [destination === "link", destination === "picture", mode === "steps"];
  const isLive = !isLink && !isPicture;
  const bind = <Name extends keyof Draft>(name: Name, label: string): Control<Draft[Name]> => ({
    label,
    value: draft[name],
    onChange: (value) => onChange({ [name]: value }),
  });

  return (
    <div class="share-form stack">
      <div class="share-pair">
        <Choice {...bind("mode", words.mode)} value={mode} ids={modesOf(destination)} names={words.modes} />
        {isPicture && <Choice {...bind("format", words.format)} ids={PICTURE_FORMATS} names={words.formats} />}
      </div>
      {steps && (
        <div class="share-pair">
          <StepField {...bind("step", isPicture && !hasRange(draft) ? words.onlyStep : words.firstStep)} />
          {hasRange(draft) && <StepField {...bind("lastStep", words.lastStep)} />}
        </div>
      )}
      {steps && isPicture && hasRange(draft) && draft.lastStep - draft.step >= MOST_GIF_STEPS && (
        <p class="notice">{words.gifLimit(MOST_GIF_STEPS)}</p>
      )}
      {isLive && (steps || mode === "view") && (
        <div class="row">
          <Switch {...bind("autoplay", words.autoplay)} />
          {steps && <Switch {...bind("loops", words.loops)} />}
        </div>
      )}
      {!isLink && (
        <>
          <label class="share-field">
            <span class="caption">{words.title}</span>
            <input
              class="field"
              value={draft.title}
              maxLength={LONGEST_TITLE}
              onInput={(event) => onChange({ title: event.currentTarget.value })}
            />
          </label>
          <div class="share-pair">
            <Choice {...bind("lang", words.language)} ids={["en", "ko"]} names={{ en: "English", ko: "한국어" }} />
            <Choice
              {...bind("theme", words.theme)}
              {...(isPicture && draft.theme === "auto" && { value: "light" })}
              ids={isPicture ? ["light", "dark"] : ["auto", "light", "dark"]}
              names={words.themes}
            />
          </div>
        </>
      )}
      {steps && isLive && <Panels {...props} />}
      {steps && !isLink && <Captions {...props} />}
    </div>
  );
}

import { Contrast, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cleared, inverted, resized } from "../document/grid-edits";
import type { GridPuzzle } from "../engine/puzzle";
import { askCore } from "../engine/worker/client";
import { editorWords } from "../i18n/editor";
import { wordReason } from "../i18n/errors";
import { useLanguage, useWords } from "../i18n/words";
import { Button } from "../ui/button";
import { NumberField } from "../ui/number-field";
import { useAsync } from "../ui/use-async";

interface SizeFormProps {
  grid: GridPuzzle;
  onChange: (grid: GridPuzzle) => void;
}

/** Changes to a grid as a whole. */
export function SizeForm({ grid, onChange }: SizeFormProps): VNode {
  const words = useWords(editorWords);
  const language = useLanguage();
  const limits = useAsync(() => askCore("limits", []), []).value;
  const [form, setForm] = useState({
    width: `${grid.width}`,
    height: `${grid.height}`,
    breaks: `${grid.maxBreaks ?? 0}`,
  });
  const [width, height] = [Number(form.width), Number(form.height)];
  const tooLarge = limits !== undefined && width * height > limits.cells;

  function submit(event: Event): void {
    event.preventDefault();
    if (!limits || tooLarge) return;
    const sized = resized(grid, width, height);
    const maxBreaks = Number(form.breaks);
    onChange(grid.rule === "fewest-steps" && maxBreaks !== (grid.maxBreaks ?? 0) ? { ...sized, maxBreaks } : sized);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <NumberField
          label={words.width}
          value={form.width}
          least={1}
          onInput={(width) => setForm({ ...form, width })}
        />
        <NumberField
          label={words.height}
          value={form.height}
          least={1}
          onInput={(height) => setForm({ ...form, height })}
        />
      </div>
      {grid.rule === "fewest-steps" && (
        <div class="row">
          <NumberField
            label={words.maxBreaks}
            value={form.breaks}
            least={0}
            most={limits?.breaks}
            onInput={(breaks) => setForm({ ...form, breaks })}
          />
        </div>
      )}
      {tooLarge && (
        <p class="notice error" role="alert">
          {wordReason({ reason: "too-many-cells", params: { width, height, limit: limits.cells } }, language)}
        </p>
      )}
      <Button label={words.apply} look="primary" type="submit" disabled={!limits || tooLarge} />
      <div class="row halves">
        <Button label={words.invert} icon={Contrast} onClick={() => onChange(inverted(grid))} />
        <Button label={words.clear} icon={Trash2} onClick={() => onChange(cleared(grid))} />
      </div>
    </form>
  );
}

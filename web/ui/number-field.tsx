import type { VNode } from "preact";
import "./number-field.css";

interface NumberFieldProps {
  label: string;
  value: string;
  least: number;
  most?: number;
  onInput: (value: string) => void;
}

/** A whole number in a form. The browser refuses to submit one that is fractional or out of range. */
export function NumberField({ label, value, least, most, onInput }: NumberFieldProps): VNode {
  return (
    <label class="number-field">
      <span class="caption">{label}</span>
      <input
        class="field"
        type="number"
        inputMode="numeric"
        required
        min={least}
        max={most}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { Cell, type GridRule } from "../engine/puzzle";
import { type EditorWords, editorWords } from "../i18n/editor";
import { useWords } from "../i18n/words";
import { isDark, toHex } from "../render/colour";
import { cellPalette, KEY_LETTERS } from "../render/grid-cells";
import { INK, PAPER } from "../render/theme";
import { useTheme } from "../ui/root";
import type { Paint } from "./grid-tools";

export function paintName(rule: GridRule, paint: Paint, words: EditorWords): string {
  if (paint === "exit") return words.exit;
  if (rule === "cheapest") return words.cost(paint);
  if (paint < Cell.firstKey) return paint === Cell.wall ? words.wall : words.open;
  return (paint < Cell.firstDoor ? words.key : words.door)(KEY_LETTERS[paint - Cell.firstKey]);
}

interface PaletteProps {
  rule: GridRule;
  paint: Paint;
  onPaint: (paint: Paint) => void;
}

/** The brushes of a rule that has more than walls. */
export function Palette({ rule, paint, onPaint }: PaletteProps): VNode | null {
  const words = useWords(editorWords);
  const colours = cellPalette({ rule }, useTheme());
  if (rule !== "cheapest" && rule !== "keys") return null;
  const paints: Paint[] = rule === "cheapest" ? [...colours.keys()] : [...[...colours.keys()].slice(Cell.wall), "exit"];
  return (
    <fieldset class="palette" aria-label={words.paints}>
      {paints.map((choice) => {
        const colour = colours[choice === "exit" ? Cell.open : choice];
        return (
          <button
            key={choice}
            type="button"
            aria-label={paintName(rule, choice, words)}
            title={paintName(rule, choice, words)}
            aria-pressed={choice === paint}
            style={{ background: toHex(colour), color: isDark(colour) ? PAPER : INK }}
            onClick={() => onPaint(choice)}
          >
            {choice === "exit" ? (
              <Flag size={14} aria-hidden />
            ) : rule === "keys" ? (
              KEY_LETTERS[choice - Cell.firstKey]
            ) : (
              choice
            )}
          </button>
        );
      })}
    </fieldset>
  );
}

// A source in solutions/ tags its lines with a trailing comment such as `# @pop @dijkstra`. An algorithm or a rule
// keeps the line for those named alone; any other tag is a cue that lights it.
import { GRID_RULES, type Puzzle } from "../engine/puzzle";
import type { SearchEvent } from "../engine/trace-types";
import { ALGORITHMS, type Algorithm } from "./options";

export interface Line {
  text: string;
  cues: string[];
}

const RULES = [...GRID_RULES, "traps", "roads"] as const;
export type Rule = (typeof RULES)[number];

export function ruleOf(puzzle: Puzzle): Rule {
  if (puzzle.kind === "grid") return puzzle.rule;
  return puzzle.traps.length > 0 ? "traps" : "roads";
}

export function listing(source: string, algorithm: Algorithm, rule: Rule): Line[] {
  return source
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [text, tags = ""] = line.split(/ +(?:#|\/\/) (?=@)/);
      return { text, cues: tags.match(/[\w-]+/g) ?? ([] as string[]) };
    })
    .filter(({ cues }) => {
      const admits = (all: readonly string[], ours: string) =>
        cues.includes(ours) || !all.some((t) => cues.includes(t));
      return admits(ALGORITHMS, algorithm) && admits(RULES, rule);
    });
}

export function isLit({ cues }: Line, event: SearchEvent): boolean {
  return cues.includes(event.kind) || (event.kind === "relaxed" && cues.includes(event.move.cost ? "back" : "front"));
}

export const textOf = (lines: Line[]): string => lines.map(({ text }) => `${text}\n`).join("");

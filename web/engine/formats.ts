import type { MainModule } from "#generated/core-glue";
import type { Case, ReadOptions } from "./cases";
import type { FormatId } from "./format-ids";
import { InputError, unwrap } from "./input-error";
import type { Puzzle, Solution } from "./puzzle";
import { checked, checkedFormat } from "./puzzle-shape";
import { REASONS } from "./reasons";
import type { BareSolution } from "./solving";

export type { Case };

export interface Answer {
  solution: Solution;
  /** The number that the judge wants, where there is a route. */
  judged?: number;
}

export type BareAnswer = Omit<Answer, "solution"> & { solution: BareSolution };

/** The most that the engine takes of each. */
export type Limits = Record<"cells" | "rooms" | "roads" | "time" | "traps" | "breaks" | "textBytes", number>;

function wrongArgument(name: string, expected: string): InputError {
  return new InputError({ code: "malformed", reason: "argument-type", params: { name, expected } });
}

function optionalFormat(format: FormatId | undefined): FormatId | undefined {
  return format === undefined ? undefined : checkedFormat(format);
}

function formatOf(options: ReadOptions = {}): FormatId | undefined {
  if (typeof options !== "object" || options === null) throw wrongArgument("options", "{ format? }");
  return optionalFormat(options.format);
}

export function formats(module: MainModule) {
  const limit = module.limits().textBytes;

  function encode(text: string): Uint8Array {
    if (typeof text !== "string") throw wrongArgument("text", "string");
    const bytes = text.length > limit ? undefined : new TextEncoder().encode(text);
    if (bytes && bytes.length <= limit) return bytes;
    throw new InputError({ code: "too-large", reason: "text-too-large", params: { limit } });
  }

  const decode = (bytes: ReturnType<MainModule["print"]>): string => new TextDecoder().decode(unwrap(bytes));

  return {
    parse: (text: string, options?: ReadOptions): Case[] => unwrap(module.parse(encode(text), formatOf(options), true)),

    /** As `parse`, but `prefer` wins only if the text fits it, or fits nothing else. */
    read: (text: string, prefer?: FormatId): Case[] =>
      unwrap(module.parse(encode(text), optionalFormat(prefer), false)),

    judge: (text: string, options?: ReadOptions): string => decode(module.judge(encode(text), formatOf(options))),

    print: (puzzle: Puzzle, format: FormatId): string => decode(module.print(checked(puzzle), checkedFormat(format))),

    /** Throws what any other call would throw for this puzzle. */
    validate: (puzzle: Puzzle): void => unwrap<undefined>(module.validate(checked(puzzle))),

    limits: (): Limits => module.limits(),

    /** Solves, and counts as this judge does, whether or not its format can hold the puzzle. */
    answer(puzzle: Puzzle, format: FormatId): Answer {
      const { solution, ...judged } = unwrap<BareAnswer>(module.answer(checked(puzzle), checkedFormat(format)));
      if (solution.status !== "too-large") return { solution, ...judged };
      return { solution: { ...solution, message: REASONS["search-too-large"] } };
    },
  };
}

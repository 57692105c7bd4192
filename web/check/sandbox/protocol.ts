export const CODE_LANGUAGES = ["python", "javascript"] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** One run of a program from a clean start: on a standard input, or by a call of its `solution`. */
export interface Job {
  code: string;
  /** Standard input, or else the arguments as JSON. */
  input: string;
  call: boolean;
  limitMs: number;
}

export interface Run {
  /**
   * "error" is an exception that the judge would see too. "exhausted" is the browser's stack or memory giving out,
   * which the judge's might not. "invalid" code does not compile; "unsupported" code needs a module that is not here.
   */
  status: "done" | "error" | "timeout" | "flood" | "exhausted" | "invalid" | "unsupported";
  /** What was printed, or what the call returned. */
  output: string;
  message?: string;
  /** From 1: where the exception was raised, or where time ran out. */
  line?: number;
  readInput?: boolean;
  /** The fewest and the most arguments that a top-level `solution` takes, if there is one. */
  arity?: [number, number];
  /** The runner cannot be made clean again, and must be replaced. */
  spent?: boolean;
}

export interface TimedRun extends Run {
  ms: number;
}

export type Runner = (job: Job) => Run | Promise<Run>;

/** A program that prints more characters than this is stopped. */
export const MOST_OUTPUT = 1 << 16;

/** The files that a runner needs, by name. */
export type Files = Record<string, ArrayBuffer>;

/** dist/check/<language>.json: the worker's source, and the files to fetch for it. */
export interface Manifest {
  worker: string;
  files: { path: string; bytes: number }[];
}

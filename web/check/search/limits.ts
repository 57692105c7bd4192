// How long things may take, in milliseconds.
import type { CaseStage } from "../../engine/checking";

export const LIMITS = {
  /** A tiny case that takes longer is looked into. */
  suspicious: 150,
  /** Nothing is called endless before it has had this long, or ten times its slowest right answer. */
  endless: 1_200,
  /** The same for a program that has answered nothing yet, and may only be slow to start. */
  silent: 5_000,
  /** For a program to get as far as reading its input or defining `solution`. */
  loading: 3_000,
  /** For each of the many runs around a failure, or five times what the program usually takes. */
  brief: 50,
  /** Past this, a medium or large case is left, with advice. */
  large: 3_000,
};

/** A slow program gets fewer cases rather than a longer wait. */
export const BUDGETS: Record<CaseStage | "observing" | "observingKnown" | "shrinking" | "aroundTimeout", number> = {
  samples: Infinity,
  tricky: Infinity,
  tiny: 8_000,
  medium: 6_000,
  large: 8_000,
  observing: 1_000,
  /** Observing goes on for up to this long to get through the known cases. */
  observingKnown: 2_000,
  shrinking: 5_000,
  /** For observing and for shrinking, where every failure uses up its whole limit. */
  aroundTimeout: 250,
};

import { fill, type Params } from "./fill";
import type { FormatId } from "./format-ids";
import { REASONS, type Reason } from "./reasons";

export type ErrorCode = "malformed" | "ambiguous" | "too-large" | "unrepresentable";

export interface ErrorDetails {
  code: ErrorCode;
  reason: Reason;
  params: Params;
  /** From 1. */
  line?: number;
  /** From 1, in UTF-16 units. */
  column?: number;
  /** The formats that an ambiguous text fits. */
  candidates?: FormatId[];
}

/** How the module and the worker return an error. */
export interface Failure {
  failure: ErrorDetails;
}

export class InputError extends Error implements ErrorDetails {
  override name = "InputError";
  declare code: ErrorCode;
  declare reason: Reason;
  declare params: Params;
  declare line?: number;
  declare column?: number;
  declare candidates?: FormatId[];

  constructor(details: ErrorDetails) {
    const place = details.line ? `Line ${details.line}, column ${details.column}: ` : "";
    super(place + fill(REASONS[details.reason], details.params));
    Object.assign(this, details);
  }
}

export function unwrap<T>(outcome: T | Failure): T {
  if (typeof outcome === "object" && outcome !== null && "failure" in outcome) throw new InputError(outcome.failure);
  return outcome;
}

import { InputError } from "../../../web/engine/input-error";

/** The InputError that a call throws. */
export function refusal(call: () => unknown): InputError {
  let result: unknown;
  try {
    result = call();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error(`Expected an InputError, but got ${JSON.stringify(result)}`);
}

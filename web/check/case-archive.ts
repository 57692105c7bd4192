import { strToU8, zipSync } from "fflate";
import { type CaseStage, type CheckedProblem, STAGES } from "../engine/checking";
import type { Tools } from "./search/trial";

/**
 * One case in this many is taken, which leaves few enough to run from a shell loop. A stage takes turns among its kinds
 * of case, and a prime stride meets them all.
 */
const STRIDES: Record<CaseStage, number> = { samples: 1, tricky: 1, tiny: 11, medium: 7, large: 1 };

/** A zip of numbered .in and .out files, the same every time. */
export async function caseArchive(ask: Tools["ask"], problem: CheckedProblem): Promise<Uint8Array<ArrayBuffer>> {
  const files: Record<string, Uint8Array> = {};
  let number = 0;
  for (const stage of STAGES) {
    const total = await ask("countCases", [problem, stage]);
    for (let index = 0; index < total; index += STRIDES[stage]) {
      const [{ input, answer }] = await ask("testCases", [problem, stage, index, 1, 0]);
      const name = `${problem}/${String(++number).padStart(3, "0")}-${stage}`;
      files[`${name}.in`] = strToU8(`${input.trimEnd()}\n`);
      files[`${name}.out`] = strToU8(`${answer}\n`);
    }
  }
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}

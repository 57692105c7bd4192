import type { PyodideInterface } from "pyodide";
import { type Job, MOST_OUTPUT, type Run, type Runner } from "../sandbox/protocol";

const SIGINT = 2;
/** Python asks for signals thousands of times a second, and the clock is slow to read. */
const POLLS_PER_READING = 16;
/** A run that has done less than this is late because the machine was busy. */
const FEWEST_POLLS = 128;

/** `harness` is the source of harness.py. */
export function pythonRunner(pyodide: PyodideInterface, harness: string): Runner {
  const decoder = new TextDecoder();
  let output = "";
  let keepsOutput = true;
  let deadline = Infinity;
  let polls = 0;
  let interrupted = false;

  pyodide.setStderr({ write: (bytes: Uint8Array) => bytes.length });
  pyodide.setStdout({
    write(bytes: Uint8Array) {
      if (keepsOutput && output.length <= MOST_OUTPUT) output += decoder.decode(bytes, { stream: true });
      if (output.length > MOST_OUTPUT && deadline < Infinity) deadline = 0;
      return bytes.length;
    },
  });
  // Python polls this buffer's first item for a signal. Without shared memory no other thread can set it, so a getter
  // reads the clock instead. That stops a loop, names its line, and spares a restart.
  const signals = {
    get 0() {
      if (++polls % POLLS_PER_READING !== 0 || polls < FEWEST_POLLS || performance.now() <= deadline) return 0;
      interrupted = true;
      return SIGINT;
    },
    set 0(_cleared: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Uint8Array);

  // Only now, since the harness keeps copies of the streams as it finds them.
  const scope = pyodide.toPy({});
  pyodide.runPython(harness, { globals: scope });
  const run = scope.get("run");

  function attempt({ code, input, call, limitMs }: Job): Partial<Run> & Pick<Run, "status"> {
    const watch = (on: boolean): void => {
      deadline = on ? performance.now() + limitMs : Infinity;
    };
    try {
      return JSON.parse(run(code, input, call, watch));
    } catch (error) {
      // The interpreter itself has failed, as it does when the browser's stack runs out under it. What it
      // prints then is its own report.
      return { status: "exhausted", output: "", message: String(error).trim().split("\n").at(-1), spent: true };
    }
  }

  return (job) => {
    output = "";
    keepsOutput = !job.call;
    interrupted = false;
    polls = 0;
    const result = attempt(job);
    // A program that catches the interruption and carries on has still run out of time.
    const status = output.length > MOST_OUTPUT ? "flood" : interrupted ? "timeout" : result.status;
    return { output, ...result, status };
  };
}

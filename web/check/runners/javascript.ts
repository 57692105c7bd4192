import { type Job, MOST_OUTPUT, type Run, type Runner } from "../sandbox/protocol";
import { HOOKS, rewrite } from "./javascript-source";
import { MissingModule, nodeGlobals, show } from "./node-host";
import { Input } from "./node-input";

const FILE = "solution.js";
/** The clock is slow to read. */
const TICKS_PER_READING = 256;
/** A run that has done less than this is late because the machine was busy. */
const FEWEST_TICKS = 5_000;
/** What a program may add to, and leave changed for the next case. */
const SHARED: object[] = [globalThis, Math, ...[Object, Array, String, Number, Map, Set].map((type) => type.prototype)];

type Solution = (...values: unknown[]) => unknown;
type Program = (names: Record<string, unknown>) => Promise<void>;

/** Thrown through the program to end it. */
class Halt {}

/** Resolves once every promise that can settle has. Unlike a timer, it is never slowed down. */
function idle(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

function describe(error: unknown): Pick<Run, "status" | "message" | "line"> {
  const message = String(error);
  const line = Number((error as Error)?.stack?.match(/solution\.js:(\d+)/)?.[1]) || undefined;
  if (error instanceof MissingModule) return { status: "unsupported", message, line };
  return { status: /call stack|too much recursion/.test(message) ? "exhausted" : "error", message, line };
}

/** One run of a program. The first reason to end it is the one that counts. */
class Execution {
  readonly run: Run = { status: "done", output: "" };
  #ended = false;
  #tasks: (() => unknown)[] = [];
  #input: Input;
  #ticks = 0;
  #nextReading = FEWEST_TICKS;
  #deadline: number;
  #findSolution?: () => unknown;
  #loading = true;
  #testedItself = false;

  constructor(readonly job: Job) {
    this.#input = new Input(job.call ? "" : job.input);
    this.#deadline = performance.now() + job.limitMs;
  }

  fail = (error: unknown): void => {
    // The failure of a program's own test, or of its own reader, is not the failure of what the judge calls.
    const ownTest = this.job.call && this.#loading && (this.#testedItself || this.#input.wasRead);
    if (!(error instanceof Halt || ownTest)) this.#end(describe(error));
  };

  #end(ending: Partial<Run>): void {
    if (!this.#ended) Object.assign(this.run, ending);
    this.#ended = true;
  }

  #halt(ending: Partial<Run>): never {
    this.#end(ending);
    this.#deadline = this.#nextReading = 0;
    throw new Halt();
  }

  #tick = (line?: number): void => {
    if (++this.#ticks < this.#nextReading) return;
    if (performance.now() > this.#deadline) this.#halt({ status: "timeout", line });
    this.#nextReading = this.#ticks + TICKS_PER_READING;
  };

  #solution(): Solution | undefined {
    try {
      const solution = this.#findSolution?.();
      return typeof solution === "function" ? (solution as Solution) : undefined;
    } catch {
      return undefined;
    }
  }

  names(): Record<string, unknown> {
    const { call } = this.job;
    const names = nodeGlobals({
      input: this.#input,
      defer: (task) => this.#tasks.push(task),
      exit: () => {
        if (call && this.#loading) throw new Halt();
        return this.#halt({});
      },
      write: (text) => {
        if (call || this.#ended) return;
        this.run.output += text.slice(0, MOST_OUTPUT + 1);
        if (this.run.output.length > MOST_OUTPUT) this.#halt({ status: "flood" });
      },
    });
    // The program's own test calls do nothing, so that they leave nothing behind in its globals.
    const held: Solution = (...values) => {
      this.#testedItself ||= this.#loading;
      return this.#loading ? 0 : this.#solution()?.(...values);
    };
    const found = (find: () => unknown): void => {
      this.#findSolution = find;
    };
    return { ...names, ...(call && { solution: held }), [HOOKS.tick]: this.#tick, [HOOKS.found]: found };
  }

  async perform(program: Program): Promise<Run> {
    const names = this.names();
    program(names).catch(this.fail);
    try {
      await (this.job.call ? this.#call() : this.#drain(names.process as { emit(event: string): void }));
    } catch (error) {
      this.fail(error);
    }
    this.#end({});
    const arity = this.#solution()?.length;
    return { ...this.run, readInput: this.#input.wasRead, arity: arity === undefined ? undefined : [arity, arity] };
  }

  async #call(): Promise<void> {
    await undefined;
    this.#loading = false;
    if (this.#ended) return;
    this.run.output = show(await this.#solution()?.(...JSON.parse(this.job.input)));
  }

  /** Node's event loop: runs what was deferred until nothing is. */
  async #drain(process: { emit(event: string): void }): Promise<void> {
    do {
      while (this.#tasks.length > 0 && !this.#ended) {
        this.#tick();
        this.#tasks.shift()?.();
        await undefined;
      }
      await idle();
    } while (this.#tasks.length > 0 && !this.#ended);
    if (!this.#ended) process.emit("exit");
    // A rejection that nothing handles is reported a little later, and may be why nothing was printed.
    if (!this.#ended && this.run.output === "") await new Promise((resolve) => setTimeout(resolve, 4));
  }
}

/** `onRejection` is given a function to call with any rejection that nothing handles. */
export function javascriptRunner(onRejection: (report: (error: unknown) => void) => void): Runner {
  let execution: Execution | undefined;
  let compiled: { key: string; program: Program } | undefined;
  onRejection((error) => execution?.fail(error));
  const clean = SHARED.map((object) => new Set(Reflect.ownKeys(object)));

  function compile(job: Job): Program {
    const key = job.call + job.code;
    if (compiled?.key !== key) {
      const names = Object.keys(new Execution(job).names());
      const source = `({${names}}) => (async () => {${rewrite(job.code, job.call)}\n})()\n//# sourceURL=${FILE}`;
      // biome-ignore lint/security/noGlobalEval: running pasted code is this worker's job
      compiled = { key, program: globalThis.eval(source) };
    }
    return compiled.program;
  }

  /** False where something cannot be taken back. */
  const tidy = (): boolean =>
    SHARED.every((object, index) =>
      Reflect.ownKeys(object).every((key) => clean[index].has(key) || Reflect.deleteProperty(object, key)),
    );

  return async (job) => {
    let program: Program;
    try {
      program = compile(job);
    } catch (error) {
      const line = (error as { loc?: { line: number } }).loc?.line;
      return { status: "invalid", output: "", message: String(error).replace(/ \(\d+:\d+\)$/, ""), line };
    }
    execution = new Execution(job);
    const run = await execution.perform(program);
    return { ...run, spent: !tidy() };
  };
}

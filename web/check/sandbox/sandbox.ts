import { type Assets, downloadAssets } from "./assets";
import { BATCH_MS } from "./batch";
import { type Frame, openFrame } from "./frame";
import type { CodeLanguage, Job, TimedRun } from "./protocol";

/** A runner stops its own loops at the limit. One that is still silent this much later is ended from outside. */
const GRACE_MS = 1_000;
const START_MS = 120_000;

/** The next message on a port, or undefined after `limitMs`. */
function nextMessage<Message>(port: MessagePort, limitMs: number, signal: AbortSignal): Promise<Message | undefined> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    const settle = (message?: Message): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      resolve(message);
    };
    const timer = setTimeout(settle, limitMs);
    signal.addEventListener("abort", abort);
    port.onmessage = ({ data }: MessageEvent<Message>) => settle(data);
  });
}

/** Runs jobs in one language, and stays warm between them. */
export class Sandbox {
  #assets?: Assets;
  #frame?: Frame;

  constructor(readonly language: CodeLanguage) {}

  /** `onProgress` gets the share downloaded; at 1 the language is starting. */
  async start(signal: AbortSignal, onProgress: (share: number) => void = () => {}): Promise<Frame> {
    signal.throwIfAborted();
    if (this.#frame) return this.#frame;
    this.#assets ??= await downloadAssets(this.language, onProgress, signal);
    signal.throwIfAborted();
    onProgress(1);
    const frame = openFrame(this.#assets.worker, this.#assets.files);
    this.#frame = frame;
    const greeting = await this.#reply<string>(frame, START_MS, signal);
    if (greeting === "ready") return frame;
    this.#close();
    throw new Error(greeting ?? "The sandbox did not start.");
  }

  /** Runs the first job, and perhaps more. */
  async runSome(jobs: Job[], signal: AbortSignal): Promise<TimedRun[]> {
    const frame = await this.start(signal);
    frame.port.postMessage(jobs);
    const limitMs = Math.max(...jobs.map((job) => job.limitMs));
    const replies = await this.#reply<TimedRun[]>(frame, BATCH_MS + limitMs + GRACE_MS, signal);
    if (!replies || replies.at(-1)?.spent) this.#close();
    if (replies) return replies;
    if (jobs.length === 1) return [{ status: "timeout", output: "", spent: true, ms: limitMs }];

    // One of them hung, and only running them singly tells which.
    const runs: TimedRun[] = [];
    while (runs.length < jobs.length && !runs.at(-1)?.spent) {
      runs.push(...(await this.runSome([jobs[runs.length]], signal)));
    }
    return runs;
  }

  /** Aborting ends the worker at once. */
  async #reply<Message>({ port }: Frame, limitMs: number, signal: AbortSignal): Promise<Message | undefined> {
    try {
      signal.throwIfAborted();
      return await nextMessage<Message>(port, limitMs, signal);
    } catch (error) {
      this.#close();
      throw error;
    }
  }

  #close(): void {
    this.#frame?.close();
    this.#frame = undefined;
  }
}

// The engine as the interface sees it: one worker for the whole page, which takes one call at a time. No call depends
// on an earlier one, so the worker can be ended and replaced at any moment.
import coreService from "#generated/core-service";
import corePacked from "#generated/core-wasm";
import type { Core } from "../core";
import { InputError } from "../input-error";
import type { Lab } from "../lab";
import { compile } from "../wasm";
import { type Connection, connect, type Program } from "./connection";
import type { Reply } from "./protocol";

/** An abandoned call gets this long to finish, since a new worker starts cold. */
const GRACE_MS = 250;

let core: Promise<Program> | undefined;
let lab: Promise<Program> | undefined;
let wanted: Program | undefined;
let running: { program: Program; engine: Connection } | undefined;
let queue: Promise<unknown> = Promise.resolve();

function stop(): void {
  running?.engine.close();
  running = undefined;
}

async function attempt(name: string, args: unknown[], signal?: AbortSignal): Promise<Reply> {
  signal?.throwIfAborted();
  core ??= compile(corePacked).then((wasm) => ({ service: coreService, wasm }));
  const program = wanted ?? (await core);
  if (running?.program !== program) stop();
  running ??= { program, engine: await connect(program) };
  signal?.throwIfAborted();

  let timer: number | undefined;
  const abandon = (): void => {
    timer = setTimeout(stop, GRACE_MS);
  };
  signal?.addEventListener("abort", abandon);
  const reply = await running.engine.send({ name, args });
  signal?.removeEventListener("abort", abandon);
  clearTimeout(timer);
  if (typeof reply === "object" && "crash" in reply) stop();
  signal?.throwIfAborted();
  return reply;
}

async function perform(name: string, args: unknown[], signal?: AbortSignal): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    const reply = (await attempt(name, args, signal)) as Exclude<Reply, "ready">;
    if ("value" in reply) return reply.value;
    if ("failure" in reply) throw new InputError(reply.failure);
    if (tries === 2) throw new Error(reply.crash);
  }
}

function enqueue<T>(name: string, args: unknown[], signal?: AbortSignal): Promise<T> {
  const result = queue.then(() => perform(name, args, signal));
  queue = result.catch(() => {});
  return result as Promise<T>;
}

/** Calls the engine. Rejects with an InputError, or with the signal's reason once that is aborted. */
export function askCore<Name extends keyof Core>(
  name: Name,
  args: Parameters<Core[Name]>,
  signal?: AbortSignal,
): Promise<ReturnType<Core[Name]>> {
  return enqueue(name, args, signal);
}

async function loadLab(): Promise<Program> {
  try {
    const { service, packed } = await import("./lab-program");
    return { service, wasm: await compile(packed) };
  } catch (error) {
    lab = undefined;
    throw error;
  }
}

/** The same for the rest of the engine, which the first such call downloads and swaps in. */
export async function askLab<Name extends keyof Lab>(
  name: Name,
  args: Parameters<Lab[Name]>,
  signal?: AbortSignal,
): Promise<ReturnType<Lab[Name]>> {
  lab ??= loadLab();
  wanted = await lab;
  return enqueue(name, args, signal);
}

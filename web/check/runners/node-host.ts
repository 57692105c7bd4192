// The parts of Node that submissions use, as the names that a program finds around it.
import { Bytes, type Defer, Emitter, type Input, LineReader, Stdin } from "./node-input";

export class MissingModule extends Error {}

export interface Host {
  input: Input;
  write(text: string): void;
  defer: Defer;
  exit(): never;
}

type Callback = (...values: unknown[]) => unknown;

const ignore = (): void => {};

/** A value as it would be written in code, so that `"5"` and `[5]` are not taken for 5. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  return Array.isArray(value) ? `[${value.join(", ")}]` : String(value);
}

/** The line that console.log prints. */
function format(values: unknown[]): string {
  const [first, ...rest] = values.length > 0 ? values : [""];
  const fill = (mark: string): string => (rest.length > 0 ? String(rest.shift()) : mark);
  const logged = (value: unknown): string =>
    typeof value === "string" ? value : show(value) + (typeof value === "bigint" ? "n" : "");
  return [logged(first).replace(/%[dis]/g, fill), ...rest.map(logged)].join(" ");
}

/**
 * Calling what is not here says so, instead of raising a TypeError that would be taken for the learner's. Merely naming
 * it does no harm, since editors add imports that nothing uses.
 */
function withGaps(id: string, parts: object): object {
  // A function, and not an arrow, so that it can be called with `new` too.
  function missing(): never {
    throw new MissingModule(`${id} is not available here`);
  }
  return new Proxy(missing, {
    get(_, name) {
      const part = Reflect.get(parts, name);
      if (part === undefined) return typeof name === "string" ? withGaps(`${id}.${name}`, {}) : undefined;
      return typeof part === "function" ? part.bind(parts) : part;
    },
  });
}

function fileSystem({ input, write, defer }: Host) {
  const isInput = (file: unknown): boolean => file === 0 || /^(\/?dev\/stdin|\/dev\/fd\/0)$/.test(String(file));
  function open(file: unknown): number {
    if (!isInput(file)) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    return 0;
  }
  function readFileSync(file: unknown, encoding?: unknown): string | Bytes {
    open(file);
    return encoding ? input.take() : Bytes.from(input.take());
  }
  const print = (_file: unknown, text: unknown): void => write(String(text));
  return {
    existsSync: isInput,
    openSync: open,
    closeSync: ignore,
    readFileSync,
    readFile: (file: unknown, ...rest: unknown[]) =>
      defer(() => (rest.pop() as Callback)(null, readFileSync(file, rest[0]))),
    readSync(_file: number, into: Uint8Array, offset = 0, length = into.length - offset): number {
      const bytes = Bytes.from(input.take(length));
      into.set(bytes, offset);
      return bytes.length;
    },
    createReadStream: open,
    writeSync: print,
    writeFileSync: print,
    promises: { readFile: async (file: unknown, encoding?: unknown) => readFileSync(file, encoding) },
  };
}

export function nodeGlobals(host: Host): Record<string, unknown> {
  const { input, write, defer, exit } = host;
  const later = (task: Callback, ...values: unknown[]): void => defer(() => task(...values));
  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    stdin: new Stdin(input, defer),
    stdout: { fd: 1, write: (text: unknown) => write(String(text)) },
    stderr: { fd: 2, write: ignore },
    nextTick: later,
    exit,
  });
  const fs = fileSystem(host);
  const readline = { createInterface: () => new LineReader(input, defer) };
  const join = (...parts: string[]): string => parts.join("/");
  const modules: Record<string, object> = {
    fs,
    "fs/promises": fs.promises,
    readline,
    "readline/promises": readline,
    process,
    os: { EOL: "\n", platform: () => process.platform },
    path: { join, resolve: join, basename: (path: string) => path.split("/").at(-1) },
    events: { once: (emitter: Emitter, event: string) => new Promise((resolve) => emitter.once(event, resolve)) },
  };
  const module = { exports: {} };

  const require = (id: string): unknown => withGaps(id, modules[id.replace(/^node:/, "")] ?? {});

  const log = (...values: unknown[]): void => write(`${format(values)}\n`);
  const printers: Record<string | symbol, Callback> = { log, info: log, debug: log };
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process: withGaps("process", process),
    console: new Proxy(printers, { get: (_, name) => printers[name] ?? ignore }),
    Buffer: Bytes,
    global: globalThis,
    __dirname: "/judge",
    __filename: "/judge/main.js",
    setImmediate: later,
    setTimeout: (task: Callback, _delay: number, ...values: unknown[]) => later(task, ...values),
  };
}

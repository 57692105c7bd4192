// The ways in which Node programs read their standard input, over a string.

type Listener = (value?: unknown) => unknown;
/** Runs a task once the program's current work is done. */
export type Defer = (task: () => unknown) => void;

/** As much of Buffer as input and output need. */
export class Bytes extends Uint8Array {
  static override from = (source: unknown): Bytes =>
    new Bytes(typeof source === "string" ? new TextEncoder().encode(source) : (source as Uint8Array));
  static alloc = (length: number): Bytes => new Bytes(length);
  static allocUnsafe = Bytes.alloc;
  static concat = (parts: Bytes[]): Bytes => Bytes.from(parts.join(""));

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

export class Emitter {
  #listeners: Record<string, Listener[]> = {};

  on(event: string, listener: Listener): this {
    this.#listeners[event] = [...(this.#listeners[event] ?? []), listener];
    return this;
  }
  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }
  once(event: string, listener: Listener): this {
    const single: Listener = (value) => {
      this.off(event, single);
      return listener(value);
    };
    return this.on(event, single);
  }
  off(event: string, listener: Listener): this {
    this.#listeners[event] = this.#listeners[event]?.filter((other) => other !== listener);
    return this;
  }
  emit(event: string, value?: unknown): void {
    for (const listener of this.#listeners[event] ?? []) listener.call(this, value);
  }
}

export class Input {
  wasRead = false;
  #rest: string;

  constructor(text: string) {
    this.#rest = text;
  }

  /** Takes up to `length` characters of what is left. The input is ASCII, so they are bytes too. */
  take(length = Infinity): string {
    this.wasRead = true;
    const text = this.#rest.slice(0, length);
    this.#rest = this.#rest.slice(text.length);
    return text;
  }
}

/** process.stdin. */
export class Stdin extends Emitter {
  readonly fd = 0;
  #encoded = false;
  #flowing = false;

  constructor(
    readonly input: Input,
    readonly defer: Defer,
  ) {
    super();
  }

  override on(event: string, listener: Listener): this {
    if (!this.#flowing) {
      this.#flowing = true;
      this.defer(() => {
        this.emit("readable");
        const chunk = this.read();
        if (chunk) this.emit("data", chunk);
        this.emit("end");
        this.emit("close");
      });
    }
    return super.on(event, listener);
  }
  read(): string | Bytes | null {
    const text = this.input.take();
    return text === "" ? null : this.#encoded ? text : Bytes.from(text);
  }
  setEncoding(): this {
    this.#encoded = true;
    return this;
  }
  resume(): this {
    return this;
  }
  pause(): this {
    return this;
  }
  async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
    yield this.read();
  }
}

/** A readline interface. */
export class LineReader extends Emitter {
  #read?: string[];
  #closed = false;
  #asker?: Listener;

  constructor(
    readonly input: Input,
    defer: Defer,
  ) {
    super();
    const feed = (index: number): void => {
      const line = this.#lines()[index];
      const asker = this.#asker;
      this.#asker = undefined;
      if (line === undefined) this.close();
      else if (asker) asker(line);
      else this.emit("line", line);
      if (line !== undefined) defer(() => feed(index + 1));
    };
    defer(() => feed(0));
  }

  /** Read late, as Node does: a program may make an interface and then read the input another way. */
  #lines(): string[] {
    this.#read ??=
      this.input
        .take()
        .match(/.*\n|.+/g)
        ?.map((line) => line.trimEnd()) ?? [];
    return this.#read;
  }

  question(_prompt: string, answer?: Listener): Promise<unknown> {
    return new Promise((resolve) => {
      this.#asker = answer ?? resolve;
    });
  }
  setPrompt(): void {}
  prompt(): void {}
  pause(): void {}
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }
  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* this.#lines();
  }
}

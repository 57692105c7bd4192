import type { Reply, Request } from "./protocol";

export interface Program {
  service: (port: MessagePort) => void;
  wasm: WebAssembly.Module;
}

export interface Connection {
  /** Sends one request. The next may follow once this has settled. */
  send(request: Request): Promise<Reply>;
  /** Ends the engine; a request in flight gets a crash. */
  close(): void;
}

function connection(port: Worker | MessagePort, end: () => void): Connection {
  let settle: (reply: Reply) => void = () => {};
  port.onmessage = ({ data }: MessageEvent<Reply>) => settle(data);
  for (const failure of ["error", "messageerror"]) {
    port.addEventListener(failure, (event) => {
      event.preventDefault();
      settle({ crash: "The solver stopped." });
    });
  }
  return {
    send: (request) =>
      new Promise((resolve) => {
        settle = resolve;
        port.postMessage(request);
      }),
    close() {
      end();
      settle({ crash: "The solver was ended." });
    },
  };
}

/** A classic blob worker is the one kind that starts from another origin, on file:// and in a sandboxed frame. */
function inWorker({ service }: Program): Connection {
  const url = URL.createObjectURL(new Blob([`(${service})(self)`], { type: "text/javascript" }));
  const worker = new Worker(url);
  return connection(worker, () => {
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}

function onMainThread({ service }: Program): Connection {
  const { port1, port2 } = new MessageChannel();
  service(port2);
  return connection(port1, () => port1.close());
}

let workersRefused = false;

/** Starts the engine in a worker, or on this thread where the host page's policy allows no worker. */
export async function connect(program: Program): Promise<Connection> {
  if (!workersRefused) {
    try {
      return await ready(inWorker(program), program);
    } catch {
      workersRefused = true;
    }
  }
  return ready(onMainThread(program), program);
}

async function ready(engine: Connection, { wasm }: Program): Promise<Connection> {
  if ((await engine.send({ wasm })) === "ready") return engine;
  engine.close();
  throw new Error("The solver could not start.");
}

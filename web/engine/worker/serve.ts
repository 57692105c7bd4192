import { InputError } from "../input-error";
import type { Reply, Request } from "./protocol";

/** The worker's own scope, or a port on the main thread. The build supplies it. */
declare const enginePort: MessagePort;

type Service = Record<string, (...args: never[]) => unknown>;

export function serve(start: (wasm: WebAssembly.Module) => Promise<Service>): void {
  let service: Service;

  async function answer(request: Request): Promise<Reply> {
    try {
      if ("name" in request) return { value: service[request.name](...(request.args as never[])) };
      service = await start(request.wasm);
      return "ready";
    } catch (error) {
      if (!(error instanceof InputError)) return { crash: String(error) };
      const { code, reason, params, line, column, candidates } = error;
      return { failure: { code, reason, params, line, column, candidates } };
    }
  }

  enginePort.onmessage = async ({ data }: MessageEvent<Request>) => enginePort.postMessage(await answer(data));
}

import { runSome } from "./batch";
import type { Files, Job, Runner } from "./protocol";

/** A sandboxed worker's main. It is handed its files and a port, says "ready" there, and then runs jobs. */
export function serve(start: (files: Files) => Runner | Promise<Runner>): void {
  async function begin({ data, ports: [port] }: MessageEvent<Files>): Promise<void> {
    try {
      const runner = await start(data);
      port.onmessage = async ({ data: jobs }: MessageEvent<Job[]>) => port.postMessage(await runSome(runner, jobs));
      port.postMessage("ready");
    } catch (error) {
      port.postMessage(String(error));
    }
  }
  addEventListener("message", begin, { once: true });
}

// Pasted code runs in a worker, off the page's thread, inside a frame. The frame's sandbox gives both an origin of
// their own, with no storage and no way into the page; its policy, which the worker inherits, refuses every request.
import type { Files } from "./protocol";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: { worker, files }, ports }) => {
  if (source !== parent) return;
  window.running = new Worker("data:text/javascript," + encodeURIComponent(worker), { type: "module" });
  running.postMessage(files, [...ports, ...Object.values(files)]);
};
</script>`;

export interface Frame {
  /** Leads to the worker. */
  port: MessagePort;
  /** Ends the worker too, whatever it is doing. */
  close(): void;
}

export function openFrame(worker: string, files: Files): Frame {
  const { port1, port2 } = new MessageChannel();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: PAGE });
  frame.sandbox.add("allow-scripts");
  frame.addEventListener("load", () => frame.contentWindow?.postMessage({ worker, files }, "*", [port2]), {
    once: true,
  });
  document.body.append(frame);
  return {
    port: port1,
    close() {
      port1.close();
      frame.remove();
    },
  };
}

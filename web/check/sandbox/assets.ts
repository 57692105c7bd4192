// The sandbox can fetch nothing, so the page downloads a language for it, from our own site, when it is first needed.
import type { CodeLanguage, Files, Manifest } from "./protocol";

export interface Assets {
  worker: string;
  files: Files;
}

async function get(path: string, signal: AbortSignal): Promise<Response> {
  const response = await fetch(new URL(`check/${path}`, document.baseURI), { signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** `onProgress` gets the share downloaded, from 0 to 1. */
export async function downloadAssets(
  language: CodeLanguage,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Assets> {
  const { worker, files }: Manifest = await (await get(`${language}.json`, signal)).json();
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const entries = files.map(async ({ path }) => {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        received += chunk.length;
        onProgress(received / total);
        output.enqueue(chunk);
      },
    });
    const { body } = await get(path, signal);
    return [path.split("/").at(-1), await new Response(body?.pipeThrough(counter)).arrayBuffer()];
  });
  return { worker, files: Object.fromEntries(await Promise.all(entries)) };
}

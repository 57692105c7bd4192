// A link's fragment: "#mode=steps&step=7&maze=1.<data>z". The maze comes last, so that any cut spoils its checksum.
import { fromUint8Array, toUint8Array } from "js-base64";
import { InputError } from "../engine/input-error";
import { askCore } from "../engine/worker/client";
import { corruptLink, oversizedLink, readPayload, writePayload } from "./payload";
import { readSettings, SETTING_NAMES, type Settings } from "./settings";
import { type Exhibit, type Shared, writeSettings } from "./shared";

export type { Shared } from "./shared";

const VERSION = 1;

/** Chromium opens no longer address. */
export const LONGEST_LINK = 2 * 2 ** 20;

/** The site has no anchors, so any fragment is a link or what is left of one. */
export const isLink = (fragment: string): boolean => /[^#]/.test(fragment);

/** The slow part of writing a link, which a change of step need not repeat. */
export async function packExhibit(exhibit: Exhibit): Promise<string> {
  const compressed = writePayload(exhibit).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  // Chat and Markdown leave a last "-" or "_" out of a link, so a letter ends it.
  return `${VERSION}.${fromUint8Array(bytes, true)}z`;
}

export function fragmentOf(packed: string, settings: Settings): string {
  const pairs = [...writeSettings(settings), ["maze", packed]];
  return `#${pairs.map(([name, text]) => (text ? `${name}=${text}` : name)).join("&")}`;
}

/** The fragment, with its "#". */
export const writeLink = async (shared: Shared): Promise<string> => fragmentOf(await packExhibit(shared), shared);

async function inflate(data: string, mostBytes: number): Promise<Uint8Array> {
  const compressed = toUint8Array(data) as Uint8Array<ArrayBuffer>;
  // A browser inflates each piece whole, to as much as a thousand times its size.
  const piece = 4096;
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset >= compressed.length) return stream.close();
      stream.enqueue(compressed.subarray(offset, offset + piece));
      offset += piece;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw oversizedLink();
    }
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** Reads a fragment, or a whole address, into a valid drawing and its settings. Rejects with an InputError. */
export async function readLink(link: string): Promise<Shared> {
  const fields = new URLSearchParams(link.slice(link.indexOf("#") + 1).trim());
  const [, version, rest] = /^(\d{1,9})\.(.*)$/.exec(fields.get("maze") ?? "") ?? [];
  if (Number(version) > VERSION) {
    throw new InputError({ code: "malformed", reason: "link-newer", params: { version, known: VERSION } });
  }
  const settings = readSettings((name) => fields.get(name));
  const garbled = SETTING_NAMES.some((name) => fields.has(name) && !(name in settings));
  if (garbled || Number(version) !== VERSION || !/^[\w-]+z$/.test(rest)) throw corruptLink();

  const { textBytes, cells } = await askCore("limits", []);
  let exhibit: Exhibit;
  try {
    exhibit = readPayload(await inflate(rest.slice(0, -1), textBytes), cells);
  } catch (error) {
    throw error instanceof InputError && error.reason !== "document-corrupt" ? error : corruptLink();
  }
  await askCore("validate", [exhibit.drawing.puzzle]);
  return { mode: "view", ...settings, ...exhibit };
}

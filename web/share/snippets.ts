// The texts that an author pastes into a post.
import type { Drawing } from "../document/drawing";
import { placed } from "../document/layout";
import { store } from "../document/stored";
import type { FormatId } from "../engine/format-ids";
import { InputError } from "../engine/input-error";
import { askCore } from "../engine/worker/client";
import { sizeOf } from "./settings";
import { type Shared, writeSettings } from "./shared";

/** What goes between an element's tags. Our own format names its problem itself. */
export interface Content {
  text: string;
  format?: FormatId;
}

const reference = (character: string): string => `&#${character.charCodeAt(0)};`;

/** Braces are escaped too, or Jekyll and Hugo would run "{{" as a template. */
const escapeHtml = (text: string): string => text.replace(/[&<>"{}\n]/g, reference);

const attributes = (pairs: [string, string][]): string =>
  pairs.map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`)).join("");

/** The judge's input, which a feed reader's user can make sense of, unless that would lose part of the drawing. */
export async function contentOf(drawing: Drawing): Promise<Content> {
  const { problem, puzzle, positions } = drawing;
  try {
    const sameLayout = String(placed({ problem, puzzle }).positions) === String(positions);
    if (sameLayout) return { text: await askCore("print", [puzzle, problem]), format: problem };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { text: store(drawing) };
}

function elementTag(shared: Shared, { text, format }: Content, extra: [string, string][] = []): string {
  const named = Object.entries({ format, title: shared.title }).filter((pair): pair is [string, string] => !!pair[1]);
  return [
    // Markdown leaves the block alone only if its first tag has a line to itself, and no line is blank.
    `<maze-playground${attributes([...named, ...writeSettings(shared), ...extra])}>`,
    `<pre>\n${text.trim()}\n</pre>`,
    ...(shared.captions ?? []).map(({ step, text }) => `<p data-step="${step}">${escapeHtml(text)}</p>`),
    "</maze-playground>",
  ].join("\n");
}

export const elementSnippet = (site: string, shared: Shared, content: Content): string =>
  `<script src="${escapeHtml(site)}maze-playground.js" defer></script>\n${elementTag(shared, content)}`;

const FRAME_HEIGHTS = { small: 380, medium: 480, large: 560 };

/** Valid as JSX too, for MDX. */
export function iframeSnippet(site: string, shared: Shared, fragment: string): string {
  const rest = {
    title: shared.title || "Maze Playground",
    width: "100%",
    height: String(FRAME_HEIGHTS[sizeOf(shared)]),
    loading: "lazy",
    frameBorder: "0",
  };
  return `<iframe src="${escapeHtml(site)}embed.html${fragment}"${attributes(Object.entries(rest))}></iframe>`;
}

export function markdownSnippet(description: string, file: string, link: string): string {
  const address = link.replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![${description.replace(/[\\[\]<>&*_`~{}|$]/g, "\\$&")}](${file})](${address})`;
}

/** A page that needs no other file. `script` is the element with all its chunks. */
export function standalonePage(site: string, shared: Shared, content: Content, script: string): string {
  return `<!doctype html>
<html lang="${shared.lang ?? "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${shared.theme === "light" || shared.theme === "dark" ? shared.theme : "light dark"}">
<title>${escapeHtml(shared.title || "Maze Playground")}</title>
<style>body { margin: 12px } maze-playground { height: calc(100dvh - 24px); max-width: 1200px; margin: auto }</style>
<main>
${elementTag(shared, content, [["playground", site]])}
</main>
<script>${script.replace(/<(?=!--|\/?script)/gi, "\\x3c")}</script>
</html>
`;
}

/** Whether only this computer can open an address. */
export const isLocal = (site: string): boolean =>
  /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(site).hostname);

// Somebody else's site, on an origin of its own, whose posts embed ours.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { listen } from "./site.mjs";

export const GRID = "8\n11100110\n11010010\n10011010\n11101100\n01000111\n00110001\n11011000\n11000111";
export const TRAPS = "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]";

export const maze = (attributes = "", text = GRID, children = "") =>
  `<maze-playground ${attributes}><pre>\n${text}\n</pre>${children}</maze-playground>`;

export const scriptFrom = (siteUrl) => `<script src="${siteUrl}maze-playground.js" defer></script>`;

export const postOf = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>A post</title><link rel="icon" href="data:,"><main><h1>A post</h1>${body}</main></html>`;

export async function serveBlog() {
  const posts = [];
  const server = await listen((request, response) => {
    const post = posts[Number(request.url.slice(1))];
    if (!post) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/html", ...post.headers }).end(postOf(post.body));
  });
  /** Returns the new post's address. */
  const publish = (body, headers) => `${server.origin}/${posts.push({ body, headers }) - 1}`;
  return { ...server, publish };
}

export const FROZEN = JSON.parse(readFileSync("tests/unit/frozen/links.json", "utf8"));

const UNPLACED = { ...FROZEN[1].stored, graph: { ...FROZEN[1].stored.graph, positions: undefined } };

const inPost = (element) => (site, blog) => blog.publish(scriptFrom(site.url) + element);

/** The ways that a reader meets a maze, each of which loads something different first. */
export const firstPictureCases = [
  { name: "a grid", address: inPost(maze()) },
  { name: "a graph to lay out, in steps", address: inPost(maze('mode="steps"', TRAPS)) },
  { name: "our own format, to edit", address: inPost(maze('mode="edit"', JSON.stringify(FROZEN[1].stored))) },
  { name: "our own format, to lay out", address: inPost(maze("", JSON.stringify(UNPLACED))) },
  { name: "an iframe", address: (site) => `${site.url}embed.html${FROZEN[1].link}` },
];

/** Opens a page, and gives the gzipped size of all that it asked of our site before its first solved frame, and when. */
export async function firstPicture(context, address) {
  const page = await context.newPage();
  await page.addInitScript(() => {
    window.painted = new Promise((resolve) => {
      addEventListener("solve", () => requestAnimationFrame(() => resolve(performance.now())));
    });
  });
  await page.goto(address);
  const { milliseconds, urls } = await page.evaluate(async () => {
    const milliseconds = await window.painted;
    const early = performance
      .getEntries()
      .filter(({ initiatorType, startTime }) => initiatorType && startTime < milliseconds);
    return { milliseconds, urls: early.map(({ name }) => name) };
  });
  await page.close();
  const files = urls.flatMap((url) => /\/some\/path\/([^#]+)/.exec(url)?.[1] ?? []);
  return { milliseconds, bytes: files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) };
}

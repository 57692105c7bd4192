// Renders public/tutorials/<problem>.<language>.md. The complete solutions in them are the player's, which are tested.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { Marked } from "marked";
import { highlight } from "sugar-high";
import { common } from "./common.mjs";

const OTHER_LANGUAGE = { en: { id: "ko", name: "한국어" }, ko: { id: "en", name: "English" } };
const FENCES = { Python: "python", "C++": "cpp", Java: "java", JavaScript: "javascript" };

const markdown = new Marked({
  renderer: {
    // A long line scrolls, so the keyboard has to be able to reach it.
    code: ({ text, lang }) =>
      `<pre class="code" tabindex="0"><code>${highlight(text, { lang: /** @type {never} */ (lang) })}</code></pre>`,
  },
});

async function importPlayer() {
  const contents = 'export * from "./listing"; export * from "./solutions";';
  const { outputFiles } = await build({
    ...common,
    splitting: false,
    write: false,
    stdin: { contents, resolveDir: "web/player" },
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** @param {{ problem: string, language: keyof typeof OTHER_LANGUAGE, source: string }} post */
function pageOf({ problem, language, source }) {
  const [title, summary] = source.split("\n\n").map((text) => markdown.parseInline(text.replace("# ", "")));
  const other = OTHER_LANGUAGE[language];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${summary}">
<title>${title}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="tutorial.css">
<script src="../maze-playground.js" defer></script>
</head>
<body>
<nav>
<a href="../"><img src="../icon.svg" alt="" width="26" height="26">Maze Playground</a>
<a href="${problem}.${other.id}.html" lang="${other.id}" hreflang="${other.id}">${other.name}</a>
</nav>
<main>
${markdown.parse(source)}</main>
</body>
</html>
`;
}

export async function buildTutorials() {
  const { SOLUTIONS, listing, textOf } = await importPlayer();
  for (const file of readdirSync("public/tutorials").filter((name) => name.endsWith(".md"))) {
    const [problem, language] = /** @type {[string, "en" | "ko"]} */ (file.split("."));
    const source = readFileSync(`public/tutorials/${file}`, "utf8")
      .replaceAll("\r\n", "\n")
      .replace(/<!-- solutions: (\S+) -->/, (_, algorithm) =>
        Object.entries(FENCES)
          .map(([name, fence], index) => {
            const code = textOf(listing(SOLUTIONS[problem][algorithm][name], algorithm));
            return `<details${index === 0 ? " open" : ""}><summary>${name}</summary>\n\n~~~${fence}\n${code}~~~\n\n</details>`;
          })
          .join("\n"),
      );
    writeFileSync(`dist/tutorials/${problem}.${language}.html`, pageOf({ problem, language, source }));
  }
}

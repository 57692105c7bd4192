import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { root } from "../shell.mjs";
import { noteLibraries } from "./notices.mjs";

const BROWSERS = ["chrome103", "firefox113", "safari16.4"];

/**
 * `import "./x.css"` adds the rules to the sheet that the page and every shadow root share, when its chunk loads.
 * @type {import("esbuild").Plugin}
 */
const styles = {
  name: "styles",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target: BROWSERS });
      const registry = JSON.stringify(join(root, "web/ui/styles.ts"));
      return { contents: `import { addStyles } from ${registry}; addStyles(${JSON.stringify(code.trim())});` };
    });
  },
};

/** @satisfies {import("esbuild").BuildOptions} */
export const common = {
  bundle: true,
  format: "esm",
  splitting: true,
  target: "es2022",
  charset: "ascii",
  legalComments: "none",
  loader: { ".py": "text", ".java": "text", ".txt": "text" },
  plugins: [styles, noteLibraries],
};

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { say } from "../shell.mjs";
import { bundleCheckAssets } from "./check.mjs";
import { common } from "./common.mjs";
import { bundleElement } from "./element.mjs";
import { writeNotices } from "./notices.mjs";
import { bundleOffline } from "./offline.mjs";
import { buildTutorials } from "./tutorials.mjs";

const bundlePage = () =>
  build({ ...common, entryPoints: ["web/app/main.tsx"], outdir: "dist/app", minify: true, charset: "utf8" });

/** @param {string} folder */
const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);

function printSizes() {
  const groups = {
    "maze-playground.js (a reader gets at most 85 kB before the first picture)": ["dist/maze-playground.js"],
    "  of which WebAssembly": ["build/generated/core-wasm.js"],
    "the element's chunks, loaded on demand": filesIn("dist/element").filter((file) => !file.endsWith("whole.js")),
    "the page, with all its chunks": filesIn("dist/app"),
  };
  say("Gzipped sizes");
  for (const [name, files] of Object.entries(groups)) {
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    console.error(`${(bytes / 1000).toFixed(1).padStart(8)} kB  ${name}`);
  }
}

/** Writes the static site to dist/. */
export async function bundleSite() {
  mkdirSync("dist", { recursive: true });
  // Python is large, and stays as it is from one build to the next.
  for (const path of filesIn("dist")) if (path !== "dist/check") rmSync(path, { recursive: true });
  cpSync("public", "dist", { recursive: true, filter: (path) => !path.endsWith(".md") });
  await Promise.all([bundlePage(), bundleElement(), bundleCheckAssets(), buildTutorials()]);
  await bundleOffline();
  writeNotices("dist", ["node_modules/pyodide"]);
  printSizes();
}

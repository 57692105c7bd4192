// What the Check tab downloads when it first runs a language: a worker's source and, for Python, Pyodide.
import { copyFileSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { version } from "pyodide";
import { common } from "./common.mjs";

const OUT = "dist/check";
const PYODIDE_FILES = ["pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

/** The folder's name carries the version, so that its files can be cached for good. */
function copyPyodide() {
  const folder = `pyodide-${version}`;
  mkdirSync(`${OUT}/${folder}`, { recursive: true });
  return PYODIDE_FILES.map((name) => {
    const source = fileURLToPath(new URL(name, import.meta.resolve("pyodide")));
    const path = `${folder}/${name}`;
    if (!existsSync(`${OUT}/${path}`)) copyFileSync(source, `${OUT}/${path}`);
    return { path, bytes: statSync(source).size };
  });
}

/**
 * @param {string} language
 * @param {{ path: string, bytes: number }[]} files
 */
async function writeManifest(language, files) {
  const { outputFiles } = await build({
    ...common,
    entryPoints: [`web/check/runners/${language}-worker.ts`],
    splitting: false,
    minify: true,
    write: false,
    // Pyodide's loader imports these only under Node.
    external: ["node:*", "ws"],
  });
  writeFileSync(`${OUT}/${language}.json`, JSON.stringify({ worker: outputFiles[0].text, files }));
}

export async function bundleCheckAssets() {
  await Promise.all([writeManifest("python", copyPyodide()), writeManifest("javascript", [])]);
}

// Builds maze-playground.js. It has to be a classic script, as do the chunks that it loads on demand: a module needs
// CORS from another origin, and does not load from file://. So esbuild's modules go through Rollup to become AMD.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, transform } from "esbuild";
import { rollup } from "rollup";
import { minify } from "terser";
import { common } from "./common.mjs";

const ENTRY = "maze-playground";
const SMALL_CHUNK = 30_000;

/**
 * Its text becomes the head of the script. A chunk hands itself over through its own <script>, so nothing is global.
 * @param {string} entry the id of the module that calls the function returned
 */
function amdLoader(entry) {
  const first = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @type {Record<string, Promise<object>>} */
  const modules = {};

  /** @param {string} id */
  const load = (id) =>
    (modules[id] ??= new Promise((resolve, reject) => {
      const script = document.createElement("script");
      const define = (/** @type {string[]} */ ids, /** @type {Function} */ factory) => resolve(run(ids, factory));
      Object.assign(script, { define, nonce: first.nonce, src: new URL(`element/${id}.js`, first.src) });
      // After `define`, rejecting does nothing.
      script.onload = script.onerror = () => {
        script.remove();
        reject(new Error(`Could not load ${script.src}`));
      };
      document.head.append(script);
    }).catch((error) => {
      delete modules[id];
      throw error;
    }));

  /** @type {(path: string) => Promise<object>} */
  const loadPath = (path) => load(path.replace(/.*\//, ""));

  /** @type {(ids: string[], done: () => void, failed: () => void) => void} */
  const require = ([path], done, failed) => void loadPath(path).then(done, failed);

  /** @type {(ids: string[], factory: Function) => Promise<object>} */
  const run = async (ids, factory) => {
    const exports = {};
    factory(...(await Promise.all(ids.map((id) => ({ require, exports })[id] ?? loadPath(id)))));
    return exports;
  };

  // The entry needs no chunk, and runs at once: while it is still the current script.
  return (/** @type {string[]} */ ids, /** @type {Function} */ factory) => {
    const exports = {};
    modules[entry] = Promise.resolve(exports);
    factory(...ids.map((id) => ({ require, exports })[id]));
  };
}

async function classicChunks() {
  const { outputFiles } = await build({
    ...common,
    entryPoints: { [ENTRY]: "web/element/script.ts" },
    outdir: "dist",
    minify: true,
    write: false,
  });
  const modules = new Map(outputFiles.map(({ path, text }) => [path, text]));
  const bundle = await rollup({
    input: resolve(`dist/${ENTRY}.js`),
    preserveEntrySignatures: "allow-extension",
    plugins: [{ name: "esbuild-output", resolveId: (id) => resolve("dist", id), load: (id) => modules.get(id) }],
  });
  const { output } = await bundle.generate({
    format: "amd",
    generatedCode: "es2015",
    chunkFileNames: ({ name }) => `element/${name.replace(/-[A-Z\d]{8}$/, "")}-[hash].js`,
    hashCharacters: "hex",
  });
  return output.filter((file) => file.type === "chunk");
}

/**
 * Moves the inlined WebAssembly to the top. In the midst of the code it spoils gzip's tables for both, by about 2 kB.
 * @param {string} code
 */
function withWasmFirst(code) {
  const [literal] = /"H4sI[^"]+"/.exec(code) ?? [];
  if (!literal) throw new Error("The element's script holds no gzipped module.");
  return `{const packedWasm=${literal};${code.replace(literal, "packedWasm")}}`;
}

/** @param {import("rollup").OutputChunk} chunk */
async function writeChunk({ fileName, isEntry, code }) {
  const call = `${isEntry ? `(${amdLoader})("${ENTRY}")` : "document.currentScript.define"}${code.replace(/^define/, "")}`;
  // Terser is slow, so it is kept for what a first picture may need. ASCII reads alike in any page's encoding.
  const { code: minified = "" } =
    isEntry || code.length < SMALL_CHUNK
      ? await minify(call, { ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true } })
      : await transform(call, { minify: true, target: common.target });
  writeFileSync(`dist/${fileName}`, isEntry ? withWasmFirst(minified) : minified);
}

/** The element with all its chunks, for the Share dialog to put inside an HTML file. */
const bundleWhole = () =>
  build({
    ...common,
    entryPoints: ["web/element/index.ts"],
    outfile: "dist/element/whole.js",
    format: "iife",
    splitting: false,
    minify: true,
  });

export async function bundleElement() {
  mkdirSync("dist/element", { recursive: true });
  await Promise.all([classicChunks().then((chunks) => Promise.all(chunks.map(writeChunk))), bundleWhole()]);
}

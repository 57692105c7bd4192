// Turns Emscripten's output into the modules that web/ imports as "#generated/...".
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { gzipAsync as zopfli } from "@gfx/zopfli";
import { build } from "esbuild";

const OUT = "build/generated";

/**
 * @param {string} name
 * @param {string} source
 * @param {string} type
 */
function writeModule(name, source, type) {
  writeFileSync(`${OUT}/${name}.js`, `export default ${source};\n`);
  writeFileSync(`${OUT}/${name}.d.ts`, `declare const value: ${type};\nexport default value;\n`);
}

/** @param {string} file */
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * Inlined, because a separate .wasm file needs CORS. Compressed first, because base64 hides its patterns from gzip.
 * @param {"core" | "lab"} name
 */
async function inlineWasm(name) {
  const file = `build/wasm/${name}.wasm`;
  if (modified(`${OUT}/${name}-wasm.js`) > modified(file)) return;
  // Zopfli takes seconds, and saves 5% of the module that every reader of an embed downloads.
  const wasm = readFileSync(file);
  const packed = name === "core" ? await zopfli(wasm, { numiterations: 5 }) : gzipSync(wasm, { level: 9 });
  writeModule(`${name}-wasm`, JSON.stringify(Buffer.from(packed).toString("base64")), "string");
}

/** @param {"core" | "lab"} name */
async function generate(name) {
  await inlineWasm(name);

  // The glue ends by offering itself to CommonJS and AMD, which would confuse a host page's or a user's bundler.
  const glue = readFileSync(`build/wasm/${name}.js`, "utf8");
  writeModule(`${name}-glue`, `((exports, module, define) => {${glue}\nreturn Module;})()`, "never");
  copyFileSync(`build/wasm/${name}.d.ts`, `${OUT}/${name}-glue.d.ts`);

  // A function with no free variables: its text starts a worker, and calling it is the fallback where none may start.
  const { outputFiles } = await build({
    entryPoints: [`web/engine/worker/${name}-entry.ts`],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2022",
    define: { enginePort: "port" },
  });
  writeModule(`${name}-service`, `function (port) {${outputFiles[0].text}}`, "(port: MessagePort) => void");
}

export async function generateEngineModules() {
  mkdirSync(OUT, { recursive: true });
  await Promise.all([generate("core"), generate("lab")]);
}

// Turns Emscripten's output into the modules that web/ imports as "#generated/...".
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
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

/** @param {"core" | "lab"} name */
async function generate(name) {
  // Inlined, because a separate .wasm file needs CORS. Compressed first, because base64 hides its patterns from gzip.
  const packed = gzipSync(readFileSync(`build/wasm/${name}.wasm`), { level: 9 }).toString("base64");
  writeModule(`${name}-wasm`, JSON.stringify(packed), "string");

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

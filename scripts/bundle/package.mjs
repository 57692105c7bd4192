import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { common } from "./common.mjs";
import { writeNotices } from "./notices.mjs";

const RELATIVE_IMPORT = /(?<=from ")\.[^"]+/g;

/**
 * Writes the declarations of some files under web/, and of all that those mention. Each is made from its own source
 * alone, which takes no type check, so the public types live in files that spell out what they export.
 * @param {string[]} entries
 */
function writeTypes(entries) {
  const modules = new Set(entries);
  for (const module of modules) {
    const fileName = `web/${module}.ts`;
    const { outputText } = ts.transpileDeclaration(readFileSync(fileName, "utf8"), { fileName });
    // Node's resolution, unlike a bundler's, wants the extension.
    const text = outputText.replace(RELATIVE_IMPORT, (path) => {
      modules.add(posix.join(module, "..", path));
      return `${path}.js`;
    });
    mkdirSync(posix.dirname(`lib/types/${module}`), { recursive: true });
    writeFileSync(`lib/types/${module}.d.ts`, text);
  }
}

/** Writes the npm package's code and types to lib/. */
export async function bundlePackage() {
  rmSync("lib", { recursive: true, force: true });
  const entryPoints = { index: "web/engine/index.ts", element: "web/element/index.ts" };
  await build({ ...common, entryPoints, outdir: "lib", chunkNames: "chunks/[name]-[hash]" });
  writeFileSync("lib/element-server.js", "// A server has no DOM, and renders the element's content as it stands.\n");
  writeNotices("lib");
  writeTypes(["engine/index", "element/index"]);
}

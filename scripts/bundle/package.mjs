import { rmSync } from "node:fs";
import { build } from "esbuild";
import { common } from "./common.mjs";

/** Writes the npm package's code to lib/. */
export async function bundlePackage() {
  rmSync("lib", { recursive: true, force: true });
  await build({ ...common, entryPoints: { index: "web/engine/index.ts" }, outdir: "lib" });
}

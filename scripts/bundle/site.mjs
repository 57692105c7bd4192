import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { common } from "./common.mjs";

/** Writes the static site to dist/. */
export async function bundleSite() {
  rmSync("dist/app", { recursive: true, force: true });
  cpSync("public", "dist", { recursive: true });
  await build({ ...common, entryPoints: ["web/app/main.tsx"], outdir: "dist/app", minify: true, charset: "utf8" });
}

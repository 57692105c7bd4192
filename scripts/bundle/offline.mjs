import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { common } from "./common.mjs";

const WORKER = "service-worker.js";

/** esbuild and Rollup end a chunk's name with a hash of its content. */
const HASHED = /-([A-Z\d]{8}|[a-f\d]{8})\.js$/;

/**
 * Writes the service worker, which lists every other file of the finished site. Any change to one changes it too.
 * @param {string} site
 */
export async function bundleOffline(site = "dist") {
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => path !== WORKER && statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
  const isPython = (/** @type {string} */ path) => path.startsWith("check/pyodide-");
  const revisionOf = (/** @type {string} */ path) =>
    createHash("sha1")
      .update(readFileSync(join(site, path)))
      .digest("hex");
  const release = {
    files: paths
      .filter((path) => !isPython(path))
      .map((url) => ({ url, revision: HASHED.test(url) ? null : revisionOf(url) })),
    python: paths.filter(isPython),
  };
  await build({
    ...common,
    entryPoints: ["web/offline/service-worker.ts"],
    outfile: join(site, WORKER),
    format: "iife",
    splitting: false,
    minify: true,
    define: { release: JSON.stringify(release) },
  });
}

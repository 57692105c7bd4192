// The entry point of every npm script. It may import only Node's own modules until the dependencies are there.
import { statSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "./shell.mjs";

process.chdir(root);
const [task, ...args] = process.argv.slice(2);

/** @param {string} file */
const modified = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const installed = modified("node_modules/.package-lock.json");
// During `npm install`, npm has only just written both files, in no fixed order.
if (task === "prepare" ? !installed : installed < modified("package-lock.json")) {
  say("Installing the npm dependencies");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false"]);
}

const { tasks } = await import("./tasks.mjs");
await tasks[task](args);

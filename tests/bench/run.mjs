// Runs every *.bench.mjs here, or those named: `npm run bench -- grids page`.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const wanted = process.argv.slice(2);
const suites = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".bench.mjs"))
  .filter((file) => wanted.length === 0 || wanted.includes(file.replace(".bench.mjs", "")));

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const suite of suites) await (await import(`./${suite}`)).run();

// `npm run fuzz -- SECONDS [SEED]` fuzzes the paste reader, starting from the pastes of the unit tests. An input that
// breaks it is saved in build/fuzz; `build/fuzz/paste_fuzzer FILE` runs that one again.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const [seconds = "60", seed = "1"] = process.argv.slice(2);
const CORPUS = "build/fuzz/corpus";

const entryPoints = ["graph-pastes", "grid-pastes"];
await build({
  entryPoints: entryPoints.map((name) => `tests/unit/formats/${name}.ts`),
  format: "esm",
  outdir: "build/fuzz",
});
const [graphs, grids] = await Promise.all(entryPoints.map((name) => import(`../../build/fuzz/${name}.js`)));
const pastes = [
  ...[graphs, grids].flatMap(({ BARE, ANSWERED, TWO_CASES }) => [BARE, ANSWERED, TWO_CASES]),
  grids.WHEN_NAMED,
  grids.NEIGHBOURS.map(([paste]) => paste),
].flatMap(Object.values);

rmSync(CORPUS, { recursive: true, force: true });
mkdirSync(CORPUS);
for (const [index, paste] of pastes.entries()) writeFileSync(`${CORPUS}/${index}`, paste);

const options = {
  max_total_time: seconds,
  seed,
  max_len: 1024,
  timeout: 20,
  verbosity: 0,
  use_cmp: 0,
  print_final_stats: 1,
};
const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
execFileSync("build/fuzz/paste_fuzzer", [...flags, "-artifact_prefix=build/fuzz/", CORPUS], { stdio: "inherit" });

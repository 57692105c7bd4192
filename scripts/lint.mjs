import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { buildNative } from "./cmake.mjs";
import { run, runTool, say } from "./shell.mjs";
import { lintEnvironment, wasmEnvironment } from "./toolchain/compilers.mjs";

function cppFiles() {
  const listing = execFileSync("git", ["ls-files", "-co", "--exclude-standard", "*.cpp", "*.hpp"], {
    encoding: "utf8",
  });
  return listing.split("\n").filter(existsSync);
}

export function format() {
  run("clang-format", ["-i", ...cppFiles()], { env: lintEnvironment() });
  runTool("@biomejs/biome/bin/biome", ["check", "--write"]);
}

/**
 * @param {string} folder a build folder, for its compile commands
 * @param {string} pattern which of its files to check
 * @param {string[]} flags
 */
function tidy(folder, pattern, flags = []) {
  const options = ["-quiet", "-j", String(availableParallelism()), ...flags.map((flag) => `-extra-arg=${flag}`)];
  run("run-clang-tidy", [...options, "-p", folder, pattern], { env: lintEnvironment() });
}

/** Expects a finished build: the TypeScript imports the module's generated types. */
export function lint() {
  say("Biome");
  runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  say("tsc");
  for (const project of [".", "scripts"]) runTool("typescript/bin/tsc", ["-p", project]);
  say("clang-format");
  run("clang-format", ["--dry-run", "--Werror", ...cppFiles()], { env: lintEnvironment() });
  say("clang-tidy");
  tidy(buildNative("cpp"), "/cpp/");
  tidy(buildNative("fuzz"), "/tests/fuzz/");
  tidy(buildNative("bench"), "/tests/bench/");
  const target = execFileSync("em++", ["--cflags"], { env: wasmEnvironment(), encoding: "utf8" });
  tidy("build/wasm", "/cpp/bindings/", target.trim().split(/\s+/));
}

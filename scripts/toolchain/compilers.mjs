// Finds or installs what builds and lints the C++. Each function returns the environment to run those tools in, so
// that a toolchain's own `node` never reaches the rest of the build.
import { execSync } from "node:child_process";
import { delimiter, join } from "node:path";
import semver from "semver";
import which from "which";
import { root, run } from "../shell.mjs";
import { cached } from "./cache.mjs";

const EMSCRIPTEN = "4.0.9";
const CLANG = "21";
const windows = process.platform === "win32";

/** @param {string} name */
const find = (name) => which.sync(name, { nothrow: true });
// Where conda is a shell function, a variable names the program. On Windows, the Binaryen that its Emscripten would
// need from npm cannot be started, so emsdk is used there.
const managers = ["micromamba", "mamba", "conda", process.env.MAMBA_EXE, process.env.CONDA_EXE];
const conda = windows ? undefined : managers.map((name) => name && find(name)).find(Boolean);

/**
 * @param {string} program
 * @param {string} range
 */
function onPath(program, range) {
  if (!find(program)) return false;
  const version = /\d+\.\d+\.\d+/.exec(execSync(`${program} --version`, { encoding: "utf8" }));
  return version !== null && semver.satisfies(version[0], range);
}

/**
 * @param {string[]} folders
 * @param {NodeJS.ProcessEnv} [variables]
 * @returns {NodeJS.ProcessEnv}
 */
function environment(folders, variables = {}) {
  // Emscripten calls tsc to write the module's types.
  const path = [...folders, join(root, "node_modules/.bin"), process.env.PATH].join(delimiter);
  return { ...process.env, ...variables, PATH: path };
}

/** @param {string} manager */
function condaPrefix(manager) {
  const packages = [`emscripten=${EMSCRIPTEN}`, `clang-tools=${CLANG}`, "cmake", "ninja", "gtest"];
  return cached(`conda-${EMSCRIPTEN}`, "Emscripten, Clang, CMake and GoogleTest from conda-forge", (folder) =>
    run(manager, ["create", "--yes", "--quiet", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages]),
  );
}

function emsdkFolder() {
  const sdk = cached(`emsdk-${EMSCRIPTEN}`, "Emscripten with emsdk", (folder) => {
    run("git", ["clone", "--depth", "1", "https://github.com/emscripten-core/emsdk.git", folder]);
    for (const action of ["install", "activate"]) run(join(folder, "emsdk"), [action, EMSCRIPTEN], { cwd: folder });
  });
  return join(sdk, "upstream/emscripten");
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
function pipFolder(name, packages) {
  const programs = windows ? "Scripts" : "bin";
  const venv = cached(name, `${packages.join(" and ")} with pip`, (folder) => {
    run(windows ? "python" : "python3", ["-m", "venv", folder]);
    run(join(folder, programs, "pip"), ["install", ...packages]);
  });
  return join(venv, programs);
}

function cmakeFolders() {
  if (onPath("cmake", ">=3.25") && find("ninja")) return [];
  return [conda ? join(condaPrefix(conda), "bin") : pipFolder("cmake", ["cmake", "ninja"])];
}

/** @returns {NodeJS.ProcessEnv} */
export function wasmEnvironment() {
  if (onPath("emcc", `^${EMSCRIPTEN}`)) {
    const sdk = execSync("em-config BINARYEN_ROOT", { encoding: "utf8" }).trim();
    return environment(cmakeFolders(), binaryenFor(sdk));
  }
  if (!conda) return environment([emsdkFolder(), ...cmakeFolders()]);
  const prefix = condaPrefix(conda);
  return environment([join(prefix, "bin")], binaryenFor(prefix));
}

/**
 * conda-forge pairs this Emscripten with a Binaryen too old to link at -O2 and above.
 * @param {string} bundled the root of the Binaryen that Emscripten would use
 * @returns {NodeJS.ProcessEnv}
 */
function binaryenFor(bundled) {
  const version = execSync(`"${join(bundled, "bin/wasm-opt")}" --version`, { encoding: "utf8" });
  return Number(/\d+/.exec(version)?.[0]) >= 123 ? {} : { EM_BINARYEN_ROOT: join(root, "node_modules/binaryen") };
}

/** @returns {NodeJS.ProcessEnv} */
export function nativeEnvironment() {
  if (!conda) return environment(cmakeFolders());
  const prefix = condaPrefix(conda);
  // On Linux, conda's Clang brings a standard library that is sure to know C++23.
  const compiler = process.platform === "linux" ? { CXX: join(prefix, "bin/clang++") } : {};
  return environment([join(prefix, "bin")], { ...compiler, CMAKE_PREFIX_PATH: prefix });
}

/** @returns {NodeJS.ProcessEnv} */
export function lintEnvironment() {
  if (conda) return nativeEnvironment();
  return environment([pipFolder("clang-tools", [`clang-format==${CLANG}.*`, `clang-tidy==${CLANG}.*`])]);
}

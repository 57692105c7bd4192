import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import which from "which";
import { run, say } from "./shell.mjs";
import { nativeEnvironment, wasmEnvironment } from "./toolchain/compilers.mjs";

/**
 * Configures a build folder, anew if it was made for another compiler, and builds it.
 * @param {string} folder
 * @param {string[]} configure the command, without its folders
 * @param {NodeJS.ProcessEnv} env
 * @param {string} compiler
 */
function build(folder, [command, ...args], env, compiler) {
  const stamp = `${folder}/compiler.txt`;
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== compiler) {
    rmSync(folder, { recursive: true, force: true });
    run(command, [...args, "-G", "Ninja", "-S", ".", "-B", folder, "--log-level=WARNING"], { env });
    writeFileSync(stamp, compiler);
  }
  run("cmake", ["--build", folder, "--parallel", String(availableParallelism())], { env });
}

export function buildWasm() {
  const env = wasmEnvironment();
  say("Compiling the C++ to WebAssembly (the first time, Emscripten builds its own libraries too)");
  build("build/wasm", ["emcmake", "cmake", "-DCMAKE_BUILD_TYPE=Release"], env, which.sync("emcc", { path: env.PATH }));
}

/**
 * Builds tests/<purpose> natively.
 * @param {"cpp" | "fuzz" | "bench"} purpose
 * @returns {string} the build folder
 */
export function buildNative(purpose) {
  const env = nativeEnvironment();
  const folder = `build/${purpose}`;
  say(`Compiling tests/${purpose} natively`);
  build(folder, ["cmake", `-DMAZE_PURPOSE=${purpose}`], env, env.CXX ?? "c++");
  return folder;
}

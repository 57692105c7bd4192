import { generateEngineModules } from "./bundle/engine.mjs";
import { bundlePackage } from "./bundle/package.mjs";
import { bundleSite } from "./bundle/site.mjs";
import { buildNative, buildWasm } from "./cmake.mjs";
import { format, lint } from "./lint.mjs";
import { serve } from "./serve.mjs";
import { run, runTool } from "./shell.mjs";
import { installChromium } from "./toolchain/browser.mjs";

async function prepare() {
  buildWasm();
  await generateEngineModules();
  await bundlePackage();
}

async function build() {
  await prepare();
  await bundleSite();
}

/** @param {string[]} args */
function testCpp(args) {
  run(`${buildNative("cpp")}/maze_tests`, ["--gtest_brief=1", ...args], { stdio: "inherit" });
}

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
export const tasks = {
  prepare,
  build,
  format,
  "test-cpp": testCpp,
  async start() {
    await build();
    await serve(Number(process.env.PORT ?? 5173));
  },
  async test(args) {
    await build();
    installChromium();
    if (args.length === 0) testCpp([]);
    runTool("vitest/vitest.mjs", ["run", "--project", "main", ...args], { stdio: "inherit" });
  },
  async lint() {
    await prepare();
    lint();
  },
  async bench(args) {
    await build();
    installChromium();
    buildNative("bench");
    run(process.execPath, ["tests/bench/run.mjs", ...args], { stdio: "inherit" });
  },
  async fuzz(args) {
    await prepare();
    buildNative("fuzz");
    run(process.execPath, ["tests/fuzz/run.mjs", ...args], { stdio: "inherit" });
  },
};

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { javascriptRunner } from "../../../web/check/runners/javascript";
import { pythonRunner } from "../../../web/check/runners/python";
import { runSome } from "../../../web/check/sandbox/batch";
import { findCounterexample } from "../../../web/check/search/find";
import { lab } from "./lab";

/** As in the worker, a program's stray rejection goes to the runner. Vitest would take it for a test's. */
function onRejection(report) {
  process.removeAllListeners("unhandledRejection");
  process.on("unhandledRejection", report);
}

const harness = readFileSync("web/check/runners/harness.py", "utf8");
const runners = { javascript: javascriptRunner(onRejection), python: pythonRunner(await loadPyodide(), harness) };

/** The real engine and runners, on this thread and with no sandbox around them. */
export const toolsFor = (language) => ({
  ask: async (name, args) => lab[name](...args),
  runSome: (jobs) => runSome(runners[language], jobs),
});

/** A whole check, from a page whose problem is `chosen`. */
export const check = ({ language, code, problem }, chosen = problem) =>
  findCounterexample(toolsFor(language), { code, chosen: chosen ?? undefined, seed: 0, onProgress() {} });

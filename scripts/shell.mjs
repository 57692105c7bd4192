import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message */
export function say(message) {
  // Standard output stays clean for `npm pack --json`.
  console.error(`> ${message}`);
}

/**
 * Runs a program to its end, and ends this process too if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  // Windows starts npm and Emscripten through batch files, which need a shell.
  const shell = process.platform === "win32" && !command.endsWith(".exe");
  const quote = (/** @type {string} */ word) => (shell ? `"${word}"` : word);
  const { status, error } = spawnSync(quote(command), args.map(quote), {
    cwd: root,
    stdio: ["ignore", 2, 2],
    shell,
    ...options,
  });
  if (status === 0) return;
  say(`${command} failed${error ? `: ${error.message}` : ""}`);
  process.exit(status ?? 1);
}

/**
 * Runs a command-line tool from node_modules.
 * @param {string} script its path below node_modules
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runTool(script, args, options) {
  run(process.execPath, [`node_modules/${script}`, ...args], options);
}

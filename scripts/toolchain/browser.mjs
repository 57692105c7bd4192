import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";
import { run, runTool, say } from "../shell.mjs";

/** @returns {string | undefined} the Chromium named by CHROMIUM, on the PATH, or installed by Playwright */
export function findChromium() {
  const installed = ["chromium", "google-chrome", "chromium-browser"].map((name) =>
    which.sync(name, { nothrow: true }),
  );
  return (
    [process.env.CHROMIUM, ...installed, chromium.executablePath()].find((path) => path && existsSync(path)) ??
    undefined
  );
}

export function installChromium() {
  if (findChromium()) return;
  say("Installing Chromium for the browser tests (once)");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release")) {
    // Debian's package brings the system libraries too, which a bare container lacks.
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "chromium"]);
  } else {
    runTool("playwright-core/cli.js", ["install", "chromium"]);
  }
}

import { expect, test } from "vitest";
import { gridRelaxJs } from "../learners/program.mjs";
import {
  checkEnded,
  counterexampleOf,
  findButtonOf,
  openCheck,
  reportOf,
  runCheck,
  solutionOf,
} from "./support/check.mjs";
import { escapeAttempts } from "./support/escape-attempts.mjs";
import { useSession } from "./support/session";

const session = useSession();
const open = async () => openCheck(await session.open());

/** A program's findings come back as the message of its exception. */
const findings = (page) => counterexampleOf(page).locator(".code-place p").first().innerText();

test("pasted code reaches neither a server, nor the page, nor storage", async () => {
  const { server, requests, attempts } = await escapeAttempts();
  try {
    const page = await open();
    await runCheck(page, attempts);
    expect(await findings(page)).toBe("Error: origin null, allowed []");

    // Python can run JavaScript, so the same must hold there.
    const python = `from pyodide.ffi import to_js\nto_js([]).constructor.constructor(${JSON.stringify(attempts)})()`;
    await runCheck(page, `import sys\nif sys.stdin.read():\n  ${python.replace("\n", "\n  ")}`);
    expect(await findings(page)).toContain("origin null, allowed []");

    // The server does answer whoever is allowed to ask.
    await page.evaluate((url) => fetch(url), `${server.origin}/from-page`);
    expect(requests).toEqual(["/from-page"]);
  } finally {
    server.close();
  }
});

test.each([
  ["a loop", "while (true) {}", "runs out of time"],
  ["a search that no clock can interrupt", "/(a+)+b/.test('a'.repeat(99)); console.log(0);", "runs out of time"],
  ["recursion", "function f() { f(); }\nf();", "recurses too deeply"],
  ["a flood", "for (;;) console.log('<img src=x>');", "prints without end"],
  [
    "Python's recursion through C",
    "import sys, functools\nsys.setrecursionlimit(10**9)\n@functools.cache\ndef f(n):\n    return f(n + 1)\nf(int(input()))",
    "recurses too deeply",
  ],
])("%s without end is stopped, and the next check works", async (_, code, verdict) => {
  const page = await open();
  await runCheck(page, code);
  expect(await counterexampleOf(page).innerText()).toContain(verdict);
  expect(await counterexampleOf(page).innerText()).not.toContain("behaves like");
  expect(await page.locator(".check-side img").count()).toBe(0);
  await runCheck(page, code.startsWith("import") ? "print(41)" : "console.log(41)");
  expect(await counterexampleOf(page).getByRole("definition").allInnerTexts()).toEqual(["0", "41"]);
});

test("a hang on one case of many is put down to that case", async () => {
  const page = await open();
  await runCheck(page, gridRelaxJs(["const moves", "if (n === 5) /(a+)+b/.test('a'.repeat(99));\nconst moves"]).code);
  expect(await counterexampleOf(page).innerText()).toMatch(/runs out of time.*\n5\n1/s);
});

test("Stop ends a check and its worker at once", async () => {
  const page = await open();
  await solutionOf(page).fill("while (true) {}");
  await findButtonOf(page).click();
  await expect.poll(() => page.frames().length).toBe(2);
  await page.getByRole("button", { name: "Stop" }).click();
  await checkEnded(page);
  expect(await reportOf(page).innerText()).toContain("Stopped before the end");
  expect(page.frames()).toHaveLength(1);
});

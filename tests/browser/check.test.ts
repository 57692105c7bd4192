import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { CORRECT } from "../learners/correct.mjs";
import { WRONG_ANSWERS } from "../learners/known-mistakes.mjs";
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
import { answerOf, axeViolations, PHONE, useSession } from "./support/session";

const session = useSession();
const open = async (options = {}) => openCheck(await session.open(options));
const wrong = (id, language) => WRONG_ANSWERS.find(([name, each]) => name === id && each.language === language)[1].code;
const savedCode = (page) => page.evaluate(() => localStorage.getItem("maze-playground:solution"));

test("a wrong Python solution gets a drawn counterexample, which opens in Steps", async () => {
  const page = await open();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await solutionOf(page).fill(wrong("parallel-roads", "python"));
  expect(requests.filter((url) => url.includes("/check/"))).toEqual([]);
  await findButtonOf(page).click();
  await checkEnded(page);
  expect(requests.filter((url) => /^http/.test(url) && !url.startsWith(session.site.url))).toEqual([]);

  const found = counterexampleOf(page);
  expect(await found.locator("pre").innerText()).toBe("2, 1, 2, [[1, 2, 1], [1, 2, 2]], []");
  expect(await found.getByRole("definition").allInnerTexts()).toEqual(["1", "2"]);
  expect(await found.innerText()).toContain("This behaves like a matrix in which parallel roads overwrite each other");
  expect(await found.getByRole("img").count()).toBe(2);
  expect(await page.locator(".check-side").innerText()).toContain("Checked as Trap maze");
  expect(await axeViolations(page)).toEqual([]);

  await found.getByRole("button", { name: "Step to this moment" }).click();
  await expect.poll(() => answerOf(page).innerText()).toBe("The fastest escape takes 1");
  await expect.poll(() => page.getByRole("slider", { name: "Step", exact: true }).inputValue()).toBe("2");
  await openCheck(page);
  expect(await found.isVisible()).toBe(true);
});

test("an exception shows its message and line, and mended code passes", async () => {
  const page = await open();
  await runCheck(page, wrong("one-cell", "javascript"));
  expect(await counterexampleOf(page).innerText()).toMatch(/TypeError: .*\s+Line 23 return Math\.min/);
  await runCheck(page, gridRelaxJs().code);
  expect(await reportOf(page).innerText()).toMatch(/[\d,]+ cases passed\s+That is no proof/);
  expect(await counterexampleOf(page).count()).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
});

test("the editor keeps code exactly, through a reload, and runs nothing unasked", async () => {
  const page = await open();
  const long = `${CORRECT["a heap class"].code}${"// 주석\n".repeat(600)}`;
  const awkward = '\n\tif (a):\n\t\tb = "<b>&amp;</b>" [ {  \n\n    \n}\n';
  for (const code of [long, awkward, long, "x", "", awkward]) {
    await solutionOf(page).fill(code);
    await expect.poll(() => savedCode(page)).toBe(code);
  }
  await solutionOf(page).fill("print('kept')");
  await page.reload();
  await openCheck(page);
  expect(await solutionOf(page).innerText()).toBe("print('kept')");
  expect(page.frames()).toHaveLength(1);
  expect(page.url()).not.toContain("kept");
});

test("the language is recognised, and can be changed", async () => {
  const page = await open();
  const language = page.getByRole("combobox", { name: "Language" });
  await solutionOf(page).fill("x = [1, 2]\nprint(x[0])");
  await expect.poll(() => language.locator(":checked").innerText()).toBe("Python (recognised)");
  await language.selectOption("JavaScript");
  await solutionOf(page).press("Control+Enter");
  await expect.poll(() => counterexampleOf(page).innerText()).toContain("ReferenceError: print is not defined");
});

test("Java gets the same diagnosis from typed outputs, and a download", async () => {
  const page = await open();
  await solutionOf(page).fill("import java.util.*;\npublic class Main {\n  public static void main(String[] a) {}\n}");
  const rows = page.locator(".telling-cases li");
  await rows.first().waitFor();
  expect(await findButtonOf(page).isDisabled()).toBe(true);

  for (const row of await rows.all()) {
    const [, ...board] = (await row.locator("pre").innerText()).split("\n");
    // Right along the top and then down, as plain BFS goes.
    const walked =
      board[0] +
      board
        .slice(1)
        .map((line) => line.at(-1))
        .join("");
    await row.getByRole("textbox").fill(String(walked.split("0").length - 1));
  }
  await page.getByText("This behaves like plain BFS").waitFor();
  expect(await page.locator(".diagnosis").innerText()).toMatch(/best route goes from \(\d,\s\d\) to \(\d,\s\d\)/);
  expect(await axeViolations(page)).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download test cases" }).click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(new TextDecoder().decode(files["boj-2665/001-samples.out"])).toBe("2\n");
});

test("it fits a phone, in Korean and in the dark", async () => {
  const page = await open({ ...PHONE, locale: "ko-KR", colorScheme: "dark" });
  await runCheck(page, wrong("traps-twice", "javascript"));
  expect(await counterexampleOf(page).innerText()).toContain("함정마다 두 번까지만 들어가는 풀이처럼 동작합니다");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect((await counterexampleOf(page).boundingBox()).y).toBeLessThan(PHONE.viewport.height / 2);
  expect(await axeViolations(page)).toEqual([]);
});

test("a failed download says so, and the next try works", async () => {
  const page = await open();
  await page.route("**/check/javascript.json", (route) => route.abort(), { times: 1 });
  await runCheck(page, wrong("plain-bfs", "javascript"));
  expect(await reportOf(page).innerText()).toContain("could not be loaded");
  await runCheck(page, wrong("plain-bfs", "javascript"));
  expect(await counterexampleOf(page).isVisible()).toBe(true);
});

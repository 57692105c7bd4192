// The main paths once more, in a second browser engine.
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import which from "which";
import { listen, serveSite } from "../browser/support/site.mjs";

const GRAPH = "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]";
const state = {};

beforeAll(async () => {
  const executablePath = which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox");
  const extraPrefsFirefox = { "intl.accept_languages": "en-US" };
  state.browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 100_000 });
});
afterAll(() => state.browser?.close());

beforeEach(async () => {
  // A new port is a new origin, with storage of its own.
  state.site = await serveSite();
  state.errors = [];
  state.page = await state.browser.newPage();
  state.page.on("pageerror", (error) => state.errors.push(error));
  await state.page.setViewport({ width: 1366, height: 768 });
  await state.page.goto(state.site.url);
  await expectText(".answer", "Turn 2 black rooms white");
});
afterEach(async () => {
  await state.page.close();
  state.site.close();
  expect(state.errors).toEqual([]);
});

const read = (selector, property) => state.page.$eval(selector, (element, name) => element[name], property);
const expectText = (selector, text) =>
  expect.poll(() => read(selector, "textContent"), { timeout: 60_000 }).toContain(text);
const click = (text) => state.page.locator(`button::-p-text(${text})`).click();

async function enterGraph() {
  await state.page.locator("textarea").click();
  await state.page.$eval("textarea", (box) => box.select());
  await state.page.keyboard.type(GRAPH);
  await expectText(".answer", "The fastest escape takes 4");
}

test("draw, undo, redo and reload", async () => {
  const { page } = state;
  await expect.poll(() => read("textarea", "value")).toMatch(/^8\n/);
  const before = await read("textarea", "value");
  await page.click("canvas");
  await expect.poll(() => read("textarea", "value")).not.toBe(before);
  const after = await read("textarea", "value");
  await click("Undo");
  await expect.poll(() => read("textarea", "value")).toBe(before);
  await click("Redo");
  await expect.poll(() => read("textarea", "value")).toBe(after);
  await page.reload();
  await expect.poll(() => read("textarea", "value")).toBe(after);
});

test("type a trap maze, step through it, and open its link", async () => {
  const { page } = state;
  await enterGraph();
  await click("Steps");
  for (const _ of [1, 2, 3]) await click("Step forward");
  await expect.poll(() => read("input[type=range]", "value")).toBe("3");
  await click("Share");
  const link = () =>
    page.$$eval("dialog :is(input, textarea)", (boxes) => boxes.find(({ value }) => value.includes("#"))?.value);
  await expect.poll(link).toContain("step=3");
  const address = await link();
  await page.goto("about:blank");
  await page.goto(address);
  await expectText(".answer", "The fastest escape takes 4");
  await expect.poll(() => read("input[type=range]", "value")).toBe("3");
});

test.each([
  ["JavaScript", "const solution = (n, start, end, roads, traps) => 5;"],
  ["Python", "def solution(n, start, end, roads, traps): return 5"],
])("a wrong %s solution gets a counterexample", async (_, code) => {
  await click("Trap maze");
  await click("Check");
  await state.page.locator("[contenteditable]").click();
  await state.page.keyboard.type(code);
  await click("Find a counterexample");
  await state.page.waitForSelector("section canvas", { timeout: 100_000 });
  await expectText("main", "Open in Steps");
});

test("the element solves on another origin", async () => {
  const host = await listen((_, response) => {
    response.setHeader("content-type", "text/html");
    response.end(`<script>addEventListener("solve", ({ detail }) => (document.title = "cost " + detail.cost))</script>
      <script src="${state.site.url}maze-playground.js" defer></script>
      <maze-playground mode="steps"><pre>${GRAPH}</pre></maze-playground>`);
  });
  await state.page.goto(host.origin);
  await expect.poll(() => state.page.title()).toBe("cost 4");
  await expect
    .poll(() => state.page.$$eval("maze-playground >>> input[type=range]", (sliders) => sliders.length))
    .toBe(1);
  host.close();
});

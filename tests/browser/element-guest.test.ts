import { expect, test } from "vitest";
import { maze, TRAPS } from "./support/blog.mjs";
import { useBlog } from "./support/blog-session";
import { answerOf, drawingOf, PHONE, solvedOn } from "./support/session";

const { session, visit } = useBlog();
const TALL = '<div style="height: 3000px"></div>';
const EVERY_MODE =
  maze('mode="edit"') + maze('mode="walk"', TRAPS) + maze('mode="steps" autoplay', TRAPS) + maze("autoplay");

async function allLive(page) {
  for (const part of [".toolbar", ".score"]) await page.locator(part).waitFor();
  await page.getByRole("slider").nth(1).waitFor();
}

test("it leaves the page's globals, styles, storage, address, focus and layout alone", async () => {
  const page = await visit(`<input autofocus><p class="button">Theirs</p>${EVERY_MODE}<footer>End</footer>`, {
    bare: true,
    viewport: { width: 800, height: 2400 },
  });
  await page.locator("input").focus();
  const snapshot = () =>
    page.evaluate(async () => ({
      globals: Object.getOwnPropertyNames(window).filter((name) => !name.startsWith("__playwright")),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      display: getComputedStyle(document.querySelector("p")).display,
      stored: [
        localStorage.length,
        sessionStorage.length,
        document.cookie,
        await indexedDB.databases(),
        await caches.keys(),
      ],
      place: [location.href, history.length, scrollY, document.activeElement.tagName],
    }));
  const before = await snapshot();
  const topAtStart = await page.evaluate(
    (src) =>
      new Promise((resolve) => {
        const onload = () => resolve(document.querySelector("footer").offsetTop);
        document.head.append(Object.assign(document.createElement("script"), { src, onload }));
      }),
    `${session.site.url}maze-playground.js`,
  );
  await allLive(page);
  expect(await snapshot()).toEqual(before);
  expect(await page.locator("footer").evaluate(({ offsetTop }) => offsetTop)).toBe(topAtStart);
});

test("the page's styles do not reach in", async () => {
  const hostile =
    "* { font: italic 40px/3 serif !important; letter-spacing: 9px; text-align: right; text-transform: uppercase; --answer-size: 50px; --route: red }";
  const pictures = [];
  for (const css of ["", hostile]) {
    const page = await visit(`<style>${css} h1 { display: none }</style>${maze('title="Same"')}`);
    await solvedOn(page);
    pictures.push(await page.locator("maze-playground").screenshot());
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test("the wheel and the page's keys stay the page's", async () => {
  const listen =
    "<script>keys = []; addEventListener('keydown', (event) => setTimeout(() => keys.push(event.defaultPrevented)))</script>";
  const page = await visit(listen + maze('mode="edit"') + maze('mode="steps"', TRAPS) + TALL);
  await page.getByRole("slider").waitFor();
  for (const key of ["ArrowRight", "l", "?"]) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => keys)).toEqual([false, false, false]);
  expect(await page.getByRole("slider").inputValue()).toBe("0");

  await drawingOf(page).first().hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test("a finger on a picture scrolls the page", async () => {
  const page = await visit(maze('mode="steps"', TRAPS) + TALL, PHONE);
  await page.getByRole("slider").waitFor();
  const { x, y, width, height } = await drawingOf(page).boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + width / 2, y: y + height - 10 });
  for (const rise of [40, 80, 120]) await touch("touchMove", { x: x + width / 2, y: y + height - rise });
  await touch("touchEnd");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

test("twenty share one module and one worker, and each starts when it comes near", async () => {
  const count =
    "<script>compiled = 0; { const { compile } = WebAssembly; WebAssembly.compile = (bytes) => (compiled++, compile(bytes)); }</script>";
  const page = await visit(count + maze().repeat(20));
  const started = () => page.locator("maze-playground").evaluateAll((all) => all.filter(({ result }) => result).length);
  await expect.poll(started).toBe(3);
  await page.setViewportSize({ width: 800, height: 8000 });
  await expect.poll(started).toBe(20);
  expect(new Set(await answerOf(page).allTextContents())).toEqual(new Set(["Turn 2 black rooms white"]));
  expect([await page.evaluate(() => compiled), page.workers().length]).toEqual([1, 1]);
});

test("memory stays flat over 200 elements added and removed", async () => {
  const page = await visit("<div></div>", { viewport: { width: 320, height: 2400 } });
  const devtools = await page.context().newCDPSession(page);
  async function churn(rounds) {
    await page.evaluate(
      async ([html, rounds]) => {
        const holder = document.querySelector("div");
        const isLive = ({ shadowRoot }) => shadowRoot.querySelector(".toolbar, .score, .transport");
        for (let round = 0; round < rounds; round++) {
          holder.innerHTML = html;
          while (![...holder.children].every(isLive)) await new Promise(requestAnimationFrame);
        }
        holder.replaceChildren();
        await new Promise((resolve) => setTimeout(resolve, 300));
      },
      [EVERY_MODE, rounds],
    );
    for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
    return { ...(await devtools.send("Memory.getDOMCounters")), ...(await devtools.send("Runtime.getHeapUsage")) };
  }
  const [warm, after] = [await churn(10), await churn(50)];
  expect(after.nodes).toBeLessThanOrEqual(warm.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(warm.jsEventListeners);
  // The compiler's own output still grows a little. Two hundred kept elements would be many megabytes.
  expect(after.usedSize - warm.usedSize).toBeLessThan(1_000_000);
});

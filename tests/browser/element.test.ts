import { expect, test } from "vitest";
import { FROZEN, GRID, maze, TRAPS } from "./support/blog.mjs";
import { useBlog } from "./support/blog-session";
import { answerOf, axeViolations, drawingOf, inputOf, solvedOn } from "./support/session";

const { session, visit } = useBlog();
const LISTEN = "<script>solves = []; addEventListener('solve', ({ detail }) => solves.push(detail.cost))</script>";

const elementOf = (page) => page.locator("maze-playground");
const stepOf = (page) => page.getByRole("slider", { name: "Step" }).inputValue();
const expectAnswer = (page, text) => expect.poll(() => answerOf(page).textContent()).toBe(text);

const hasColour = (page, rgb) =>
  drawingOf(page).evaluate((canvas, rgb) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((_, at) => at % 4 === 0 && rgb.every((value, channel) => data[at + channel] === value));
  }, rgb);

test.each([
  ["bare text", `<maze-playground>${TRAPS}<p data-step="1">7, 8</p></maze-playground>`, "The fastest escape takes 4"],
  ["lines that an editor broke with <br>", maze("", GRID.replaceAll("\n", "<br>")), "Turn 2 black rooms white"],
  ["our own format", maze("", JSON.stringify(FROZEN[0].stored)), "Turn 2 black rooms white"],
  ["a named format", maze('format="boj-1261"', "2 2\n01\n10"), "Break 1 wall"],
  ["a link", `<maze-playground link="${FROZEN[0].link}"></maze-playground>`, "Turn 2 black rooms white"],
  ["the page's language", `<div lang="ko-KR">${maze()}</div>`, "검은 방 2개를 흰 방으로 바꾸면 됩니다"],
])("reads %s", async (_, body, answer) => expectAnswer(await visit(body), answer));

test("a bad puzzle shows its error in its own box, and recovers when it is mended", async () => {
  const page = await visit(maze('id="bad" format="boj-2665" lang="ko"', "3\n110\n01\n011") + maze());
  expect(await page.locator("#bad").getByRole("alert").textContent()).toMatch(/^3행 \d열/);
  await expectAnswer(page, "Turn 2 black rooms white");
  await page.locator("#bad pre").evaluate((pre) => (pre.textContent = "2\n10\n01"));
  await expectAnswer(page.locator("#bad"), "검은 방 1개를 흰 방으로 바꾸면 됩니다");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("an edit fires one solve, survives a move in the page, opens in the playground, and is undone by Reset", async () => {
  const page = await visit(LISTEN + maze('mode="edit"', "3\n101\n000\n101"));
  await page.getByRole("button", { name: "Undo" }).waitFor();
  const box = await drawingOf(page).boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2 - 88);
  await expectAnswer(page, "Turn 1 black room white");
  await elementOf(page).evaluate((element) => element.parentNode.prepend(element));

  const [playground] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Open in the playground" }).click(),
  ]);
  await expect.poll(() => inputOf(playground).inputValue()).toBe("3\n111\n000\n101\n");

  await page.getByRole("button", { name: "Reset" }).click();
  await expectAnswer(page, "Turn 2 black rooms white");
  expect(await page.evaluate(() => solves)).toEqual([2, 1, 2]);
});

test("the link of a still picture works on the very first click", async () => {
  const page = await visit(maze("", "2\n10\n01"));
  await solvedOn(page);
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link").dispatchEvent("click");
  const playground = await opened;
  await expect.poll(() => inputOf(playground).inputValue()).toBe("2\n10\n01\n");
});

test("a large graph is answered once, and its layout then settles by itself", async () => {
  const roads = Array.from({ length: 59 }, (_, road) => [road + 1, road + 2, 1]);
  const firstGuess =
    "<script>addEventListener('solve', ({ target }) => requestAnimationFrame(() => (first = target.shadowRoot.querySelector('canvas').toDataURL())))</script>";
  const page = await visit(LISTEN + firstGuess + maze("", `60, 1, 60, ${JSON.stringify(roads)}, []`));
  await page.getByRole("button", { name: "Zoom in" }).waitFor();
  const isRedrawn = (canvas) => canvas.width > 300 && canvas.toDataURL() !== first;
  await expect.poll(() => drawingOf(page).evaluate(isRedrawn)).toBe(true);
  expect(await page.evaluate(() => solves)).toEqual([59]);
});

test("Replay turns a still picture into the player and back", async () => {
  const page = await visit(maze("", TRAPS));
  await page.getByRole("button", { name: "Replay" }).click();
  await expect.poll(() => page.getByRole("slider").inputValue()).not.toBe("0");
  await page.getByRole("button", { name: "Replay" }).click();
  await page.getByRole("slider").waitFor({ state: "detached" });
});

test("steps start where the author says, with their title, captions, algorithm and panels", async () => {
  const attributes = 'mode="steps" step="5" algorithm="dijkstra" panels="queue" title="A &lt;b&gt;title"';
  const page = await visit(maze(attributes, GRID, '<p data-step="6">Later</p><p data-step="2">Sooner</p>'));
  const caption = page.locator(".steps-caption");
  expect([await stepOf(page), await caption.textContent()]).toEqual(["5", "Sooner"]);
  expect(await page.getByText("A <b>title").isVisible()).toBe(true);
  expect(await page.getByRole("combobox", { name: "Algorithm" }).inputValue()).toBe("dijkstra");
  expect(await page.locator(".pane-side").getByRole("region").count()).toBe(1);

  await page.getByRole("button", { name: "Step forward" }).click();
  await expect.poll(() => caption.textContent()).toBe("Later");
  await expect
    .poll(() => page.getByRole("link").getAttribute("href"))
    .toContain("#mode=steps&step=6&algorithm=dijkstra&");
  await page.getByRole("button", { name: "Reset" }).click();
  await expect.poll(() => stepOf(page)).toBe("5");
});

test("autoplay goes round its loop", async () => {
  const page = await visit(maze('mode="steps" loop="4-6" autoplay', TRAPS));
  const seen = await elementOf(page).evaluate(async (element) => {
    const steps = [element.step];
    while (steps.length < 5) {
      await new Promise(requestAnimationFrame);
      if (element.step !== steps.at(-1)) steps.push(element.step);
    }
    return steps;
  });
  expect(new Set(seen)).toEqual(new Set([4, 5, 6]));
});

test("autoplay rests out of sight, and goes on when the reader is back", async () => {
  const context = await session.context();
  await context.clock.install();
  const page = await visit(`${maze('mode="steps" loop="0-18" autoplay', TRAPS)}<p style="height: 5000px">`, {
    context,
  });
  const movesOn = async () => {
    const before = await stepOf(page);
    await context.clock.runFor(3000);
    return (await stepOf(page)) !== before;
  };
  await expect.poll(movesOn).toBe(true);
  await page.evaluate(() => scrollTo(0, 4000));
  await expect.poll(movesOn).toBe(false);
  expect(await movesOn()).toBe(false);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(movesOn).toBe(true);
});

test("a walk can be played to the end", async () => {
  const page = await visit(maze('mode="walk"', TRAPS));
  for (const room of [2, 3, 2, 4]) await page.getByRole("button", { name: `Room ${room},` }).click();
  await expect.poll(() => page.locator(".score dd").allTextContents()).toEqual(["4", "4"]);
});

test("properties work before and after the element is defined", async () => {
  const early = `<script>Object.assign(document.querySelector("maze-playground"), { input: "${TRAPS}", mode: "steps", step: 3 })</script>`;
  const page = await visit(`<maze-playground></maze-playground>${early}`);
  expect(await stepOf(page)).toBe("3");
  const read = await elementOf(page).evaluate((element) => {
    Object.assign(element, { step: 7, captions: [{ step: 7, text: "By script" }] });
    return [element.getAttribute("mode"), element.puzzle.traps, [...element.result.route]];
  });
  expect(read).toEqual(["steps", [2, 3], [1, 2, 3, 2, 4]]);
  await page.getByText("By script").waitFor();
  await elementOf(page).evaluate((element, input) => Object.assign(element, { input, mode: null }), GRID);
  await expectAnswer(page, "Turn 2 black rooms white");
  expect(await page.getByRole("slider").count()).toBe(0);
});

test("it takes the author's colours, and follows the page into the dark", async () => {
  const page = await visit(maze('style="--maze-route: hsl(120 100% 25%)"'));
  await solvedOn(page);
  await expect.poll(() => hasColour(page, [0, 128, 0])).toBe(true);
  expect(await hasColour(page, [0x17, 0x1a, 0x22])).toBe(false);
  await page.evaluate(() => (document.body.style.color = "#eee"));
  await expect.poll(() => hasColour(page, [0x17, 0x1a, 0x22])).toBe(true);
});

test.each([320, 640, 900])("every mode fits %i px, with no axe violation", async (width) => {
  const modes = ['mode="view"', 'mode="edit" theme="dark"', 'mode="walk"', 'mode="steps" step="9" lang="ko"'];
  const body = `<div style="width: ${width}px">${modes.map((mode) => maze(mode, TRAPS)).join("")}</div>`;
  const page = await visit(body, { viewport: { width: 1000, height: 2400 } });
  for (const part of [".toolbar", ".score", ".player-side"]) await page.locator(part).last().waitFor();
  await page.getByRole("slider").waitFor();
  const overflows = await page
    .locator(".embed, .workbench")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
  expect(Math.max(...overflows)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
});

import { expect, test } from "vitest";
import { corridor, JUDGE } from "../bench/solvers/graph-families.mjs";
import {
  button,
  cellOnPage,
  expectSentence,
  expectWords,
  GRID_SAMPLE,
  openOn,
  panel,
  pixelsOf,
  sliderOf,
  TRAP_SAMPLE,
  tab,
  wordsOf,
} from "./support/player";
import { axeViolations, drawingOf, inputOf, PHONE, useSession } from "./support/session";

const session = useSession();

async function openSteps(text, answer, options = {}) {
  const page = await openOn(session, text, answer, options);
  await tab(page, /^(Steps|단계별)$/).click();
  await sliderOf(page).waitFor();
  return page;
}

const settled = (page) => page.locator('.player[aria-busy="false"]').waitFor();

async function seek(page, step) {
  await sliderOf(page).fill(String(step));
  await settled(page);
}

async function everything(page) {
  await settled(page);
  const panels = await page
    .locator(".player-side *")
    .evaluateAll((all) =>
      all.map(({ tagName, attributes, textContent, scrollTop, scrollLeft }) =>
        [
          tagName,
          ...[...attributes].map(({ name, value }) => name + value).sort(),
          textContent,
          scrollTop,
          scrollLeft,
        ].join(),
      ),
    );
  return [await pixelsOf(page), await wordsOf(page.locator(".player")), panels];
}

test("the sentence, queue, table, road case and code move together", async () => {
  const page = await openSteps(TRAP_SAMPLE, "takes 4");
  for (let step = 0; step < 6; step++) await button(page, "Step forward").click();
  await expectSentence(page).toBe(
    "Room 2 is sprung and room 3 is not, so 3 → 2 now runs 2 → 3: 1 + 1 = 2. Room 3 with {2, 3} sprung is new: push it.",
  );
  expect(await sliderOf(page).inputValue()).toBe("6");
  expect(await wordsOf(panel(page, "Heap").getByRole("list"))).toBe("room 1 {2} cost 2 room 3 {2,3} cost 2");
  expect(await wordsOf(page.getByRole("table"))).toBe("room 1 2 3 4 { } 0 ∞ ∞ ∞ {2} 2 1 ∞ ∞ {2,3} ∞ ∞ 2 ∞");
  expect(await wordsOf(panel(page, "Road direction").locator('[aria-current="true"]'))).toBe("3 2 reversed");
  expect(await wordsOf(page.locator("mark").last())).toBe("heappush(heap, (total, to, after))");

  await page.getByLabel("Programming language").selectOption("Java");
  await button(page, "Step back").click();
  await button(page, "Step back").click();
  await expectSentence(page).toContain("2 → 4 now runs 4 → 2: it cannot be taken from here");
  expect(await wordsOf(page.locator("mark"))).toBe("if ((here != there) != backward) continue;");
  expect(await axeViolations(page)).toEqual([]);
});

test.each([
  [TRAP_SAMPLE, "takes 4"],
  [GRID_SAMPLE, "Turn 2"],
])("a step looks the same reached forwards, backwards or by seeking (%#)", async (text, answer) => {
  const page = await openSteps(text, answer);
  for (let step = 0; step < 12; step++) await button(page, "Step forward").click();
  const forwards = await everything(page);
  await seek(page, 13);
  expect(await everything(page)).not.toEqual(forwards);
  await button(page, "Step back").click();
  expect(await everything(page)).toEqual(forwards);
  await seek(page, 0);
  await seek(page, 12);
  expect(await everything(page)).toEqual(forwards);
});

test("the keyboard steps, jumps between pops, changes speed and plays to the end", async () => {
  const page = await openSteps(TRAP_SAMPLE, "takes 4");
  await drawingOf(page).focus();
  const presses = { ArrowRight: 1, "Shift+ArrowRight": 3, End: 18, ArrowLeft: 17, "Shift+ArrowLeft": 15, Home: 0 };
  for (const [key, step] of Object.entries(presses)) {
    await page.keyboard.press(key);
    await expect.poll(() => sliderOf(page).inputValue()).toBe(String(step));
    await settled(page);
  }
  await page.keyboard.press("]");
  await page.keyboard.press("]");
  expect(await page.getByLabel("Speed").inputValue()).toBe("4");
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
  await expectSentence(page).toBe("The exit, room 4, has left the queue: the search ends at cost 4.");
  await button(page, "Play").waitFor();

  await inputOf(page).press("Home");
  expect(await sliderOf(page).inputValue()).toBe("18");
});

test("selecting a state shows its roads and its route", async () => {
  const page = await openSteps(TRAP_SAMPLE, "takes 4");
  await seek(page, 16);
  const before = await pixelsOf(page);
  await page.getByRole("table").getByTitle("Room 2 with {3} sprung").click();
  await expectSentence(page).toBe("The best way so far to room 2 with {3} sprung costs 3: 1 → 2 → 3 → 2.");
  expect(await pixelsOf(page)).not.toBe(before);
  await page.keyboard.press("ArrowUp");
  await expectSentence(page).toContain("room 2 with {2} sprung costs 1");
  await page.keyboard.press("Escape");
  await expectSentence(page).toContain("No better than");
  expect(await pixelsOf(page)).toBe(before);

  await tab(page, "State graph").click();
  await expect.poll(() => page.locator(".copy > text").count()).toBe(4);
  await page.locator(".state", { hasText: /Room 3 with \{2,\s3\} sprung/ }).click();
  await expectSentence(page).toContain("costs 2: 1 → 2 → 3.");
  expect(await axeViolations(page)).toEqual([]);
});

test("a deque shows its two ends, and a cell its route", async () => {
  const page = await openSteps(GRID_SAMPLE, "Turn 2");
  await seek(page, 93);
  const ends = await panel(page, "Deque").locator("[data-end]").allInnerTexts();
  expect(ends.map((text) => text.replace(/\s+/g, " "))).toEqual(["(7, 1) cost 1", "(7, 4) cost 2"]);
  await button(page, "3 more").click();
  await expect.poll(() => panel(page, "Deque").getByRole("listitem").count()).toBe(12);
  await page.mouse.click(...(await cellOnPage(page, 8, 5, 2)));
  await expectSentence(page).toBe("The best way so far to (5, 2) costs 1.");
});

test("an edit traces again, and keeps the step within the search", async () => {
  const page = await openSteps(TRAP_SAMPLE, "takes 4");
  await seek(page, 18);
  await inputOf(page).focus();
  await inputOf(page).evaluate((box) => box.setSelectionRange(6, 7));
  await page.keyboard.type("2");
  await expectSentence(page).toBe("The exit, room 2, has left the queue: the search ends at cost 1.");
  expect(await sliderOf(page).inputValue()).toBe("4");
});

test("Compare says that plain BFS is wrong, and leads to where", async () => {
  const page = await openSteps(GRID_SAMPLE, "Turn 2");
  await tab(page, "Compare").click();
  await expectSentence(page).toContain("Plain BFS is wrong: it ends at cost 7.");
  expect(await wordsOf(panel(page, "0-1 BFS"))).toMatch(/cost 2 .*States settled 44 Pushes 56 Largest queue 20/);
  expect(await page.locator(".contender b").allInnerTexts()).toEqual(["Dijkstra", "0-1 BFS", "A*", "Plain BFS"]);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, "Show me that step").click();
  await expectSentence(page).toMatch(/That would beat \d, but plain BFS has marked .* visited/);
  expect(await page.getByLabel("Algorithm").inputValue()).toBe("bfs");
});

test("at the judge's limits the table is a window that follows the search and the scroll bar", async () => {
  let seed = 5;
  const between = (least, most) => {
    seed = (seed * 48271) % 2147483647;
    return least + (seed % (most - least + 1));
  };
  const { roads, traps } = corridor(JUDGE, between);
  const triples = Array.from({ length: JUDGE.roads }, (_, road) => [...roads.subarray(3 * road, 3 * road + 3)]);
  const page = await openSteps(`1000, 1, 1000, ${JSON.stringify(triples)}, [${traps}]`, "takes 15");
  await sliderOf(page).press("End");
  await expectSentence(page).toContain("The exit, room 1000");
  expect(Number(await sliderOf(page).inputValue())).toBeGreaterThan(1_000_000);
  expect(await page.getByRole("cell").count()).toBeLessThan(1000);
  expect(await wordsOf(page.locator('td [aria-current="true"]'))).toMatch(/^15\d{4}$/);
  await page.locator(".distances").evaluate((box) => box.scrollTo(0, 0));
  await expectWords(page.locator("tbody tr").first()).toMatch(/^0000000000 0 /);
});

test("a search past the limit says so, and still has its answer", async () => {
  const traps = Array.from({ length: 33 }, (_, index) => index + 3);
  const page = await openOn(session, `40, 1, 2, [[1, 2, 987]], [${traps}]`, "takes 987");
  await tab(page, "Steps").click();
  await expectSentence(page).toMatch(/takes 987\. This search is too long to step through.* 32 traps/);
});

test("on a phone, in Korean, the picture and the controls share the screen and a panel folds", async () => {
  const page = await openSteps(TRAP_SAMPLE, "4입니다", { ...PHONE, locale: "ko-KR", colorScheme: "dark" });
  await seek(page, 5);
  await button(page, "다음 단계").tap();
  await expectSentence(page).toContain("2번 방은 발동했고 3번 방은 아니므로 3 → 2 길은 지금 2 → 3 방향입니다.");
  const [picture, control] = [await drawingOf(page).boundingBox(), await button(page, "다음 단계").boundingBox()];
  expect(control.y + control.height - picture.y).toBeLessThan(PHONE.viewport.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  expect(await axeViolations(page)).toEqual([]);
  await panel(page, "거리 배열").getByRole("button", { expanded: true }).tap();
  expect(await page.getByRole("table").count()).toBe(0);
});

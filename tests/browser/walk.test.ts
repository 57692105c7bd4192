import { describe, expect, test } from "vitest";
import {
  button,
  cellOnPage,
  expectSentence,
  expectWords,
  openOn,
  panel,
  pixelsOf,
  sliderOf,
  TRAP_SAMPLE,
  tab,
} from "./support/player";
import { axeViolations, PHONE, useSession } from "./support/session";

const session = useSession();

async function openWalk(text, answer, options = {}) {
  const page = await openOn(session, text, answer, options);
  await tab(page, "Walk").click();
  await expectSentence(page).toContain("Walk to the flag");
  return page;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const expectMask = (page) =>
  expect.poll(() => page.locator(".bit").evaluateAll((bits) => bits.map(({ title }) => title)));

describe("Walk", () => {
  test("by arrow keys costs what the rules say, can be undone, and is scored against the best", async () => {
    const page = await openWalk("3\n100\n110\n001", "Turn 1 black room");
    await press(page, "ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
    await expectSentence(page).toBe("You are out at cost 3. It can be done for 1: try again?");
    await expectWords(panel(page, "Your walk")).toContain("You 3 Best 1");
    await press(page, "Backspace", "Backspace", "Backspace", "h");
    await expectSentence(page).toMatch(/^Go to .* the exit costs 1 more: 1 over the best/);
    await press(page, "Backspace", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowDown");
    await expectSentence(page).toContain("You are out at cost 1, and no way is cheaper.");
    expect(await axeViolations(page)).toEqual([]);
  });

  test("by touch stops at a locked door until its key is held", async () => {
    const page = await openWalk("3 3\n0A1\na##\n###", "takes 4 moves", PHONE);
    const tap = async (row, column) => page.touchscreen.tap(...(await cellOnPage(page, 3, row, column)));
    await tap(0, 1);
    await expectSentence(page).toBe("Right to (0, 1), door A: it stays locked without its key.");
    await tap(1, 0);
    await expectWords(page.locator(".tally")).toBe("Moves 1 Keys a");
    for (const column of [0, 1, 2]) await tap(0, column);
    await expectSentence(page).toContain("You are out at cost 4");
  });

  test("through traps meets the roads as they now point", async () => {
    const page = await openWalk(TRAP_SAMPLE, "takes 4");
    await button(page, "Room 2, +1").click();
    await expectMask(page).toEqual(["Trap 3: not sprung", "Trap 2: sprung"]);
    await press(page, "ArrowRight");
    await expectSentence(page).toBe("The road now runs 4 → 2, against you.");
    expect(await axeViolations(page)).toEqual([]);
    await button(page, "Room 1, +1").click();
    await button(page, "Hint").click();
    await expectSentence(page).toBe("The exit cannot be reached from here.");
    await button(page, "Undo").click();
    for (const room of [3, 2, 4]) await button(page, `Room ${room}, +1`).click();
    await expectSentence(page).toContain("You are out at cost 4");
    await button(page, "Start again").click();
    await expectWords(panel(page, "Your walk")).toContain("You 0 Best 4");
  });
});

describe("Replay", () => {
  test("plays to the exit, with the cost, the mask and the roads keeping pace", async () => {
    const page = await openOn(session, TRAP_SAMPLE, "takes 4", { reducedMotion: "no-preference" });
    await button(page, "Replay").click();
    await page.getByLabel("Speed").selectOption("4");
    await expectSentence(page).toBe("From room 2 to room 4: 3 + 1 = 4. That is the exit.");
    await expectWords(page.locator(".tally")).toContain("Time 4");
    const atTheEnd = await pixelsOf(page);

    await sliderOf(page).fill("2");
    await expectSentence(page).toContain("3 → 2 now lies between two sprung traps: turned twice, it runs as drawn.");
    await expectMask(page).toEqual(["Trap 3: sprung", "Trap 2: sprung"]);
    expect(await pixelsOf(page)).not.toBe(atTheEnd);
    expect(await axeViolations(page)).toEqual([]);
    await sliderOf(page).press("Escape");
    await button(page, "Replay").waitFor();
  });

  test("counts the walls broken, and explains a judge that counts cells", async () => {
    const page = await openOn(session, "1 4 2\n0110", "covers 4 cells");
    await button(page, "Replay").click();
    await expectSentence(page).toContain("That is the exit. The judge counts the start cell too, which makes 4.");
    expect(await sliderOf(page).inputValue()).toBe("3");
    await expectWords(page.locator(".tally")).toBe("Moves 3 Walls broken 2 / 2");
  });

  test("takes more traps than a mask holds", async () => {
    const traps = Array.from({ length: 40 }, (_, index) => index + 2);
    const roads = [[1, 2, 1], ...traps.map((room) => [room + 1, room, 1])];
    const page = await openOn(session, `42, 1, 42, ${JSON.stringify(roads)}, [${traps}]`, "takes 41");
    await button(page, "Replay").click();
    await sliderOf(page).press("End");
    await expectWords(page.locator(".tally")).toContain("Time 41 Mask 40 / 40");
  });
});

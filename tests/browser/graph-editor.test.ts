import { describe, expect, test } from "vitest";
import { button, drag, enter, enterGraph, expectText, fingersOf, mouseOf, press, savedFile } from "./support/hands";
import { answerOf, DESKTOP, drawingOf, PHONE, useSession } from "./support/session";

const session = useSession();
const CORNERS = [
  [0, 0],
  [300, 0],
  [300, 300],
];

describe.each([
  ["mouse", DESKTOP, mouseOf],
  ["touch", PHONE, fingersOf],
])("by %s", (_, device, handOf) => {
  test("the first official sample, drawn", async () => {
    const page = await session.open(device);
    const at = await enterGraph(page, { roads: [], positions: CORNERS });
    const hand = await handOf(page);
    for (const [from, time] of [
      [at(0, 0), "2"],
      [at(300, 300), "3"],
    ]) {
      await drag(hand, from, at(200, 100), at(300, 0));
      await page.getByLabel("Time").fill(time);
      await press(page, "Enter");
    }
    await expect.poll(() => answerOf(page).textContent()).toContain("unreachable");
    await drag(hand, at(300, 0));
    await button(page, "Trap").click();
    await expectText(page, "3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]");
    await expect.poll(() => answerOf(page).textContent()).toBe("The fastest escape takes 5");
  });

  test("add, reverse, set the ends and delete", async () => {
    const page = await session.open(device);
    const at = await enterGraph(page, {
      roads: [
        [1, 2, 4],
        [2, 3, 5],
      ],
      positions: CORNERS,
    });
    const hand = await handOf(page);
    await drag(hand, at(0, 300));
    await expectText(page, "4, 1, 3, [[1, 2, 4], [2, 3, 5]], []");
    await drag(hand, at(150, 0));
    await button(page, "Reverse").click();
    await drag(hand, at(0, 300));
    await button(page, "Exit").click();
    await drag(hand, at(300, 0));
    await button(page, "Start").click();
    await expectText(page, "4, 2, 4, [[2, 1, 4], [2, 3, 5]], []");
    await drag(hand, at(300, 300));
    await button(page, "Delete").click();
    await expectText(page, "3, 2, 3, [[2, 1, 4]], []");
    await button(page, "Erase").click();
    await drag(hand, at(150, 120), at(150, -25));
    await expectText(page, "3, 2, 3, [], []");
  });

  test("a moved room is pinned, and editing the text keeps every place", async () => {
    const page = await session.open(device);
    const at = await enterGraph(page, { roads: [[1, 2, 4]], positions: CORNERS });
    await button(page, "Move").click();
    await drag(await handOf(page), at(300, 0), at(200, 50), at(100, 200));
    await expectText(page, "3, 1, 3, [[1, 2, 4]], []");
    await enter(page, "4, 1, 3, [[1, 2, 4], [2, 4, 1]], []");
    const { graph } = JSON.parse(await savedFile(page));
    expect(graph.pinned).toEqual([2]);
    expect([graph.positions[0], graph.positions[2]]).toEqual([CORNERS[0], CORNERS[2]]);
    expect(Math.hypot(graph.positions[1][0] - 100, graph.positions[1][1] - 200)).toBeLessThan(3);
  });
});

test("by keyboard alone", async () => {
  const page = await session.open();
  await enterGraph(page, { roads: [], positions: CORNERS.slice(0, 2) });
  await drawingOf(page).focus();
  await press(page, "ArrowRight", "c", "ArrowRight", "Enter");
  await expect.poll(() => page.getByLabel("Time").evaluate((field) => field.matches(":focus"))).toBe(true);
  await press(page, "7", "Enter", "ArrowRight", "ArrowRight", "Space", "n", "e");
  await expectText(page, "3, 1, 3, [[1, 2, 7]], [2]");
  await press(page, "ArrowLeft", "s", "o", "r");
  await expectText(page, "3, 2, 3, [[2, 1, 7]], [2]");
  await press(page, "Delete");
  await expectText(page, "3, 2, 3, [], [2]");
});

test("a time that is no whole number changes nothing, and typing one is one history entry", async () => {
  const page = await session.open();
  const at = await enterGraph(page, { roads: [[1, 2, 4]], positions: CORNERS.slice(0, 2) });
  await drag(await mouseOf(page), at(150, 0));
  await page.getByLabel("Time").pressSequentially("1.5");
  await page.getByRole("alert").getByText("whole number").waitFor();
  await expectText(page, "2, 1, 2, [[1, 2, 4]], []");
  await press(page, "Backspace", "Backspace", "2", "3", "Enter");
  await expectText(page, "2, 1, 2, [[1, 2, 123]], []");
  await press(page, "Control+z");
  await expect.poll(() => answerOf(page).textContent()).toBe("The fastest escape takes 4");
});

test("a large graph is laid out while its answer already shows", async () => {
  const page = await session.open();
  const roads = Array.from({ length: 1999 }, (_, room) => [room + 1, room + 2, 1]);
  await enter(page, `2000, 1, 2000, ${JSON.stringify(roads)}, []`);
  await expect.poll(() => answerOf(page).textContent()).toBe("The fastest escape takes 1999");
  await button(page, "Stop").click();
  await page.getByText("Laying out the rooms").waitFor({ state: "hidden" });
});

test("a graph too large to draw says so, and is still answered", async () => {
  const page = await session.open();
  await enter(page, "400000, 1, 400000, [[1, 400000, 1000000000]], []");
  await page.getByText("too large to draw").waitFor();
  expect(await page.locator(".hint-line").innerText()).toContain("paste or open its new text");
  await expect.poll(() => answerOf(page).textContent()).toBe("The fastest escape takes 1000000000");
});

test("a time typed the moment that a road is dropped is kept", async () => {
  const page = await session.open();
  const at = await enterGraph(page, { roads: [], positions: CORNERS.slice(0, 2) });
  await drag(await mouseOf(page), at(0, 0), at(300, 0));
  await page.keyboard.type("42");
  await expectText(page, "2, 1, 2, [[1, 2, 42]], []");
});

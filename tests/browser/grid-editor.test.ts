import { describe, expect, test } from "vitest";
import {
  button,
  cellsOf,
  drag,
  enter,
  expectText,
  fingersOf,
  mouseOf,
  pictureOf,
  press,
  textOf,
} from "./support/hands";
import { answerOf, DESKTOP, drawingOf, PHONE, useSession } from "./support/session";

const session = useSession();
const maze = (rows) => `5\n${rows.replaceAll(" ", "\n")}`;
const WHITE = maze("11111 11111 11111 11111 11111");

async function openWhite(device = DESKTOP) {
  const page = await session.open(device);
  await enter(page, WHITE);
  return { page, cell: await cellsOf(page, 5, 5) };
}

describe.each([
  ["mouse", DESKTOP, mouseOf],
  ["touch", PHONE, fingersOf],
])("by %s", (_, device, handOf) => {
  test("a fast stroke leaves no gap, moves the answer, and is one history entry", async () => {
    const { page, cell } = await openWhite(device);
    const hand = await handOf(page);
    await hand.down(cell(2, 0));
    await hand.move(cell(2, 4));
    await expect.poll(() => answerOf(page).textContent()).toBe("Turn 1 black room white");
    await hand.move(cell(1, 4));
    await hand.up();
    await expectText(page, maze("11111 11110 00000 11111 11111"));

    await drag(hand, cell(2, 1), cell(4, 1));
    await expectText(page, maze("11111 11110 01000 11111 11111"));
    for (const name of ["Undo", "Undo"]) await button(page, name).click();
    await expectText(page, WHITE);
    await button(page, "Redo").click();
    await expectText(page, maze("11111 11110 00000 11111 11111"));
  });

  test("rectangle, line and fill", async () => {
    const { page, cell } = await openWhite(device);
    const hand = await handOf(page);
    await button(page, "Rectangle").click();
    await drag(hand, cell(0, 3), cell(3, 0), cell(1, 4));
    await button(page, "Line").click();
    await drag(hand, cell(3, 0), cell(0, 1), cell(3, 2));
    await expectText(page, maze("11100 11100 11111 00011 11111"));
    await button(page, "Fill").click();
    await drag(hand, cell(0, 4));
    await expectText(page, maze("11111 11111 11111 00011 11111"));
  });

  test("dragging the ends leaves the judge's format, and the page says so", async () => {
    const { page, cell } = await openWhite(device);
    const hand = await handOf(page);
    await drag(hand, cell(0, 0), cell(1, 2));
    await drag(hand, cell(4, 4), cell(3, 0));
    await page.getByText("does not fit the format of Baekjoon 2665").waitFor();
    await expect
      .poll(async () => JSON.parse(await textOf(page)).grid)
      .toMatchObject({ start: [1, 2], exits: [[3, 0]] });
  });
});

test("by keyboard alone", async () => {
  const { page } = await openWhite();
  await drawingOf(page).focus();
  await press(page, "ArrowDown", "Space", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight");
  await expectText(page, maze("11111 01111 00011 11111 11111"));
  await press(page, "Control+z", "r", "Enter", "ArrowUp", "ArrowRight", "Enter");
  await expectText(page, maze("11111 01001 11001 11111 11111"));
  await press(page, "l", "ArrowUp", "Space", "ArrowLeft", "Escape", "f", "ArrowDown", "Space");
  await expectText(page, maze("11111 01111 11111 11111 11111"));
  await press(page, "s", "ArrowDown", "e");
  await expect.poll(() => textOf(page)).toMatch(/"start": \[1,2\],\s+"exits": \[\[2,2\]\]/);
  await press(page, "Shift+Slash");
  await page.getByRole("dialog", { name: "Keyboard shortcuts" }).getByText("Put the exit here").waitFor();
});

test("Escape rolls a stroke back", async () => {
  const { page, cell } = await openWhite();
  const mouse = await mouseOf(page);
  await mouse.down(cell(1, 1));
  await expect.poll(() => textOf(page)).not.toBe(WHITE);
  await press(page, "Escape");
  await mouse.move(cell(3, 3));
  await mouse.up();
  await expectText(page, WHITE);
});

test("a pinch zooms and paints nothing", async () => {
  const { page, cell } = await openWhite(PHONE);
  const fitted = await pictureOf(page);
  const fingers = await fingersOf(page);
  await fingers.down(cell(2, 1));
  await fingers.down(cell(2, 1), cell(2, 3));
  await fingers.move(cell(2, 0), cell(2, 4));
  await fingers.up();
  await expectText(page, WHITE);
  await expect.poll(() => pictureOf(page)).not.toBe(fitted);
  await button(page, "Fit to view").click();
  await expect.poll(() => pictureOf(page)).toBe(fitted);
});

test("after a pan, the brush still paints the cell under it", async () => {
  const { page, cell } = await openWhite();
  const mouse = await mouseOf(page);
  await button(page, "Pan").click();
  await drag(mouse, cell(2, 2), cell(2, 3));
  await button(page, "Brush").click();
  await drag(mouse, cell(1, 3));
  await expectText(page, maze("11111 11011 11111 11111 11111"));
});

test("resize, invert and clear; an absurd size is refused", async () => {
  const page = await session.open();
  await enter(page, "2\n10\n01");
  const openForm = () => page.getByRole("button", { name: /^Size/ }).click();
  await openForm();
  for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("99999");
  await page.getByRole("alert").getByText("too large").waitFor();
  for (const side of ["Width", "Height"]) await page.getByLabel(side).fill("3");
  await button(page, "Apply").click();
  await expectText(page, "3\n101\n011\n111");
  await openForm();
  await button(page, "Invert").click();
  await expectText(page, "3\n110\n100\n001");
  await openForm();
  await button(page, "Clear").click();
  await expectText(page, "3\n111\n111\n111");
});

test("hovering gives the cost to a cell, and the heat map its range", async () => {
  const page = await session.open();
  await enter(page, maze("10101 00101 11101 00001 11111"));
  const cell = await cellsOf(page, 5, 5);
  await (await mouseOf(page)).move(cell(0, 4));
  await page.getByText("To (0, 4): 2").waitFor();
  await button(page, "Heat map").click();
  await expect.poll(() => page.locator(".readout").textContent()).toBe("03");
});

test("the other rules have their own brushes", async () => {
  const page = await session.open();
  const mouse = await mouseOf(page);
  await enter(page, "1 5\n.0..1");
  const cell = await cellsOf(page, 5, 1);
  await button(page, "Door B").click();
  await drag(mouse, cell(0, 3));
  await expect.poll(() => answerOf(page).textContent()).toContain("unreachable");
  await button(page, "Key b").click();
  await drag(mouse, cell(0, 0));
  await expect.poll(() => answerOf(page).textContent()).toContain("5 moves");
  await button(page, "Exit").click();
  await drag(mouse, cell(0, 2));
  await expectText(page, "1 5\nb01B1");

  await enter(page, "2\n3 4\n5 6\n0");
  const cost = await cellsOf(page, 2, 2);
  await button(page, "Cost 0").click();
  await drag(mouse, cost(0, 0));
  await drag(mouse, cost(1, 0));
  await expect.poll(() => answerOf(page).textContent()).toBe("The cheapest route costs 6");
});

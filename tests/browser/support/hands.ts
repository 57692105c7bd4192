// A user's hands: points of the world become points of the screen, and the same drag can be made by mouse or finger.
import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { restore } from "../../../web/document/stored";
import { fitCamera, toScreen } from "../../../web/render/camera";
import { drawingOf, inputOf, solvedOn } from "./site.mjs";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const textOf = async (page) => (await inputOf(page).inputValue()).trim();
export const expectText = (page, text) => expect.poll(() => textOf(page)).toBe(text);

/** Puts text in the Input box and waits until it has been read. */
export async function enter(page, text) {
  await inputOf(page).fill(text);
  await page.getByText(/^Read as|^Maze Playground's own/).waitFor();
  await solvedOn(page);
}

async function locator(page, drawing) {
  await drawingOf(page).scrollIntoViewIfNeeded();
  // The picture follows the text by one solve.
  await page.waitForTimeout(200);
  const box = await drawingOf(page).boundingBox();
  const camera = fitCamera(drawing, box);
  return (x, y) => toScreen({ ...camera, x: camera.x + box.x, y: camera.y + box.y }, { x, y });
}

/** Returns (row, column) => the middle of that cell on the screen. */
export async function cellsOf(page, width, height) {
  const at = await locator(page, { puzzle: { kind: "grid", width, height } });
  return (row, column) => at(column + 0.5, row + 0.5);
}

/** Enters a graph with known positions, and returns (x, y) => that point of the world on the screen. */
export async function enterGraph(page, graph) {
  const fields = { rooms: graph.positions.length, firstRoom: 1, start: 1, exit: graph.positions.length, traps: [] };
  const text = JSON.stringify({ mazePlayground: 1, problem: "programmers-81304", graph: { ...fields, ...graph } });
  await enter(page, text);
  return locator(page, restore(text));
}

export const mouseOf = async (page) => ({
  async down({ x, y }) {
    await page.mouse.move(x, y);
    await page.mouse.down();
  },
  move: ({ x, y }) => page.mouse.move(x, y),
  up: () => page.mouse.up(),
});

export async function fingersOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, points) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
  };
}

/** With one point, a tap. */
export async function drag(hand, first, ...rest) {
  await hand.down(first);
  for (const point of rest) await hand.move(point);
  await hand.up();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const pictureOf = (page) => drawingOf(page).evaluate((canvas) => canvas.toDataURL());

export async function savedFile(page) {
  await button(page, "My mazes").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").click()]);
  await button(page, "Close").click();
  return readFile(await download.path(), "utf8");
}

/** Pastes into whatever has the focus. */
export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

import { expect } from "vitest";
import { fitCamera } from "../../../web/render/camera";
import { answerOf, drawingOf, inputOf } from "./session";

export const TRAP_SAMPLE = "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]";
export const GRID_SAMPLE = "8\n11100110\n11010010\n10011010\n11101100\n01000111\n00110001\n11011000\n11000111";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("tab", { name, exact: true });
export const sliderOf = (page) => page.getByRole("slider", { name: /^(Step|단계)$/ });
export const panel = (page, name) => page.getByRole("region", { name, exact: true });

/** With its white space made plain. */
export const wordsOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();
export const expectWords = (locator) => expect.poll(() => wordsOf(locator));
export const expectSentence = (page) => expectWords(page.locator(".narration-text"));

/** Opens the page on a text and waits for the answer to it. */
export async function openOn(session, text, answer, options = {}) {
  const page = await session.open({ reducedMotion: "reduce", ...options });
  await inputOf(page).fill(text);
  await expectWords(answerOf(page)).toContain(answer);
  return page;
}

/** The picture, once it has been painted. */
export const pixelsOf = (page) =>
  drawingOf(page).evaluate(async (canvas) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });

/** Where on the screen a cell of a square grid is, while the grid is fitted to the picture. */
export async function cellOnPage(page, side, row, column) {
  const { x, y, width, height } = await drawingOf(page).boundingBox();
  const camera = fitCamera({ puzzle: { kind: "grid", width: side, height: side } }, { width, height });
  return [x + camera.x + (column + 0.5) * camera.scale, y + camera.y + (row + 0.5) * camera.scale];
}

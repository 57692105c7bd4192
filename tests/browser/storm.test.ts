import fc from "fast-check";
import { expect, test } from "vitest";
import { button, enter, savedFile } from "./support/hands";
import { drawingOf, useSession } from "./support/session";

const session = useSession();
const KEYS = [
  ..."blrfhmdvtxncose+-7",
  ...["Space", "Enter", "Escape", "Delete", "Control+z", "Control+y", "Shift+ArrowLeft", "Shift+ArrowDown"],
  ...["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
];
const share = fc.integer({ min: 2, max: 98 });
const action = fc.oneof(
  { weight: 3, arbitrary: fc.record({ move: fc.tuple(share, share) }) },
  { weight: 3, arbitrary: fc.constantFrom({ down: true }, { up: true }) },
  { weight: 4, arbitrary: fc.record({ key: fc.constantFrom(...KEYS) }) },
);

test.each([
  ["walls", "4\n1101\n0101\n1100\n0111"],
  ["keys", "3 5\n0.a#1\n.#.#A\n....."],
  ["a graph", "6, 1, 6, [[1, 2, 1], [3, 2, 1], [2, 4, 1], [4, 5, 2], [5, 6, 1], [1, 6, 9], [3, 5, 2]], [2, 3]"],
])("a storm of gestures on %s raises no error, and undoing it restores the start", async (_, text) => {
  const page = await session.open();
  await enter(page, text);
  // A reload leaves this drawing as the bottom of the history.
  const start = await savedFile(page);
  await page.reload();
  const box = await drawingOf(page).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await drawingOf(page).focus();

  for (const { move, down, up, key } of fc.sample(action, { seed: 11, numRuns: 400, unbiased: true })) {
    if (move) await page.mouse.move(box.x + (box.width * move[0]) / 100, box.y + (box.height * move[1]) / 100);
    if (down || up) await page.mouse.up();
    if (down) await page.mouse.down();
    if (key) await page.keyboard.press(key);
  }
  await page.mouse.up();
  expect(await savedFile(page)).not.toBe(start);

  while (await button(page, "Undo").isEnabled()) await button(page, "Undo").click();
  expect(await savedFile(page)).toBe(start);
});

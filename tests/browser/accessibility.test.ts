import { expect, test } from "vitest";
import { enter } from "./support/hands";
import { axeViolations, DESKTOP, drawingOf, inputOf, PHONE, useSession } from "./support/session";

const session = useSession();

test.each([
  ["a desktop, light, in English", { ...DESKTOP }],
  [
    "the narrowest phone, dark, in Korean",
    { ...PHONE, viewport: { width: 360, height: 640 }, colorScheme: "dark", locale: "ko-KR" },
  ],
])("on %s, no view has an axe violation or scrolls sideways", async (_, options) => {
  const page = await session.open(options);
  async function expectSound() {
    await page.waitForTimeout(400);
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
  }

  expect(await page.locator("html").getAttribute("lang")).toBe(options.locale ? "ko" : "en");
  await expectSound();
  for (const name of [/^(Examples|예제)$/, /^(My mazes|내 미로)$/, /^(More|더 보기)$/, /^(Size|크기)/]) {
    await page.getByRole("button", { name }).click();
    await expectSound();
    await page.keyboard.press("Escape");
  }
  for (const text of ["2 2\n01\n10", "2\n1x\n01", "1 5\na0A.1", "3, 1, 3, [[1, 2, 2], [3, 2, 0]], [2]"]) {
    await inputOf(page).fill(text);
    await expectSound();
  }
  await drawingOf(page).focus();
  for (const key of ["ArrowRight", "o", "Shift+Slash"]) {
    await page.keyboard.press(key);
    await expectSound();
  }
});

test("at no width does the header overlap itself, or the page scroll sideways", async () => {
  const page = await session.open();
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "14442" }).click();
  await page.locator(".problem-switch").getByText("14442").waitFor();
  for (const width of [360, 520, 719, 720, 859, 860, 960, 1180]) {
    await page.setViewportSize({ width, height: 700 });
    // The problem switch scrolls within itself where a font is too wide for it.
    const spilling = await page
      .locator("html, .header, .header > :not(.problem-switch)")
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
      );
    expect(spilling, `at ${width} px`).toEqual([]);
  }
});

test("a phone on its side shows the whole drawing without scrolling", async () => {
  const page = await session.open({ ...PHONE, viewport: { width: 844, height: 390 } });
  const { y, height } = await drawingOf(page).boundingBox();
  expect(y + height).toBeLessThanOrEqual(390);
});

test("the language and the theme are remembered", async () => {
  const page = await session.open();
  await enter(page, "1\n1");
  await page.getByRole("button", { name: "Use the dark theme" }).click();
  await page.getByRole("button", { name: "한국어" }).click();
  await page.reload();
  await page.getByRole("button", { name: "밝은 테마" }).waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
});

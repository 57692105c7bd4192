import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadEngine } from "../../web/engine/index";
import { axeViolations, useSession } from "./support/session";

const session = useSession();
const sourceOf = (problem, language) => readFileSync(`public/tutorials/${problem}.${language}.md`, "utf8");

describe.each(["programmers-81304", "boj-2665"])("%s", (problem) => {
  test("both languages show the same mazes, with captions on the same steps", () => {
    const skeleton = (language) =>
      sourceOf(problem, language)
        .match(/<maze-playground.*?<\/maze-playground>/gs)
        .map((element) => element.replace(/ title=".*?"|(?<=data-step="\d+">).*/g, ""));
    expect(skeleton("ko")).toEqual(skeleton("en"));
  });

  test.each(["en", "ko"])("the answers in the table of hard cases are right (%s)", async (language) => {
    const engine = await loadEngine();
    const rows = [...sourceOf(problem, language).matchAll(/^\| `(\d.*?)` +\| (\d+) +\|/gm)];
    expect(rows.length).toBeGreaterThanOrEqual(3);
    for (const [, input, answer] of rows)
      expect(engine.judge(input.replaceAll(" / ", "\n"), { format: problem })).toBe(answer);
  });

  test.each([
    ["en", 1000, "light"],
    ["ko", 360, "dark"],
  ])("is linked from the page, and every picture in it runs (%s, %i px, %s)", async (locale, width, colorScheme) => {
    const page = await session.open({ locale, colorScheme, viewport: { width, height: 800 } });
    if (problem === "programmers-81304") await page.getByRole("button", { name: /^(Trap maze|미로 탈출)/ }).click();
    const address = await page.locator(`a[href*="${problem}.${locale}"]`).evaluate(({ href }) => href);
    await page.goto(address);
    for (const element of await page.locator("maze-playground").all()) {
      await element.scrollIntoViewIfNeeded();
      await expect.poll(() => element.evaluate(({ result }) => result?.status)).toBe("solved");
      const last = await element.evaluate(({ captions }) => captions.at(-1)?.step);
      if (last)
        await expect
          .poll(async () => Number(await element.getByRole("slider").getAttribute("max")))
          .toBeGreaterThanOrEqual(last);
    }
    expect(await page.locator("details").count()).toBe(4);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await axeViolations(page)).toEqual([]);
  });
});

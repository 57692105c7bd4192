import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { firstPicture, firstPictureCases, GRID, maze, postOf, scriptFrom, TRAPS } from "./support/blog.mjs";
import { useBlog } from "./support/blog-session";
import { answerOf } from "./support/session";

const { session, blog, visit } = useBlog();
const STEPS = maze('mode="steps"', TRAPS);

/** Stepping takes the chunks and the second module too. */
async function expectToStep(scope) {
  await scope.getByRole("button", { name: "Step forward" }).click();
  await expect.poll(() => scope.getByRole("slider", { name: "Step" }).inputValue()).toBe("1");
  expect(await answerOf(scope).textContent()).toBe("The fastest escape takes 4");
}

test("from another origin that sends no CORS headers, in a worker, asking no third host", async () => {
  const page = await visit(STEPS);
  await expectToStep(page);
  expect(page.workers()).toHaveLength(1);
  const origins = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).origin),
  );
  expect([...new Set(origins)]).toEqual([session.site.origin]);
});

test("on file://", async () => {
  const folder = mkdtempSync(join(tmpdir(), "maze-post-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "post.html"), postOf(scriptFrom(pathToFileURL("dist/").href) + STEPS));
  const page = await (await session.context()).newPage();
  await page.goto(pathToFileURL(join(folder, "post.html")).href);
  await expectToStep(page);
});

test("in a frame sandboxed down to scripts", async () => {
  const inner = blog.publish(scriptFrom(session.site.url) + STEPS);
  const page = await visit(`<iframe sandbox="allow-scripts" width="720" height="700" src="${inner}"></iframe>`);
  await expectToStep(page.frameLocator("iframe"));
});

const policy = (extra) => ({
  "content-security-policy": `default-src 'none'; script-src ${session.site.origin} ${extra}`,
});

test("under a policy that allows only its host and WebAssembly, styled and on the main thread", async () => {
  const page = await visit(STEPS, { headers: policy("'wasm-unsafe-eval'") });
  await expectToStep(page);
  expect(page.workers()).toEqual([]);
  expect((await page.locator("maze-playground").boundingBox()).height).toBe(560);
});

test("where WebAssembly is refused, the content stays under a line that says why", async () => {
  const page = await visit(maze(), { headers: policy("") });
  expect(await page.getByRole("alert").textContent()).toContain("does not allow WebAssembly");
  expect(await page.locator("pre").innerText()).toContain(GRID);
  expect(await page.locator("pre").isVisible()).toBe(true);
});

test("in a page that is not UTF-8, loaded twice, beside an AMD loader", async () => {
  const amd = "<script>window.define = Object.assign(() => { throw new Error('ours'); }, { amd: {} })</script>";
  const body = amd + scriptFrom(session.site.url) + maze('mode="steps" lang="ko"', TRAPS);
  const page = await visit(body, { headers: { "content-type": "text/html; charset=euc-kr" } });
  await page.getByRole("slider", { name: "단계" }).waitFor();
  expect(await answerOf(page).textContent()).toBe("탈출에 걸리는 최소 시간은 4입니다");
});

test("in a page with no doctype, at its own height or the author's", async () => {
  const page = await visit("", { bare: true });
  await page.setContent(scriptFrom(session.site.url) + maze() + maze('style="height: 250px"'));
  const heights = () => page.locator(".embed").evaluateAll((boxes) => boxes.map((box) => box.offsetHeight));
  await expect.poll(heights).toEqual([380, 250]);
});

test("when a chunk cannot be loaded, the picture stays and the box says so", async () => {
  const context = await session.context();
  await context.route("**/element/steps-*", (route) => route.abort());
  const page = await visit(STEPS, { context });
  expect(await page.getByRole("alert").textContent()).toContain("could not be loaded");
  expect(await page.getByLabel("Drawing").isVisible()).toBe(true);
});

test.each(firstPictureCases)(
  "a reader downloads at most 85 kB before the first solved picture: $name",
  async ({ address }) => {
    const { bytes } = await firstPicture(await session.context(), address(session.site, blog));
    expect(bytes).toBeGreaterThan(40_000);
    expect(bytes).toBeLessThanOrEqual(85_000);
  },
);

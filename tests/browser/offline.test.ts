import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bundleOffline } from "../../scripts/bundle/offline.mjs";
import { FROZEN } from "./support/blog.mjs";
import { counterexampleOf, openCheck, runCheck } from "./support/check.mjs";
import { answerOf, serveSite, solvedOn, useSession } from "./support/session";

const session = useSession();

/** Serves a copy of the site that a test may change or take away, and visits it once. */
async function firstVisit() {
  const folder = mkdtempSync(join(tmpdir(), "maze-site-"));
  cpSync("dist", folder, { recursive: true });
  const site = await serveSite(folder);
  onTestFinished(() => {
    site.close();
    rmSync(folder, { recursive: true });
  });
  const page = await (await session.context({ serviceWorkers: "allow" })).newPage();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return { folder, site, page };
}

async function expectSteps(page) {
  await page.getByRole("tab", { name: "Steps" }).click();
  await page.getByRole("button", { name: "Step forward" }).click();
  await expect.poll(() => page.getByRole("slider", { name: "Step" }).inputValue()).toBe("1");
}

test("after one visit, the page, a tutorial and an embed work with the server gone", async () => {
  const { site, page } = await firstVisit();
  site.close();
  await page.goto(`${site.url}?from=a-post`);
  await expectSteps(page);
  await page.goto(`${site.url}tutorials/boj-2665.ko.html`);
  await solvedOn(page.locator("maze-playground").first());
  await page.goto(`${site.url}embed.html${FROZEN[2].link}`);
  await page.getByRole("button", { name: "Hint" }).waitFor();
  expect(await answerOf(page).textContent()).toBe("The shortest route covers 6 cells");
});

test("once Python has been used, Check works with the server gone", async () => {
  const { site, page } = await firstVisit();
  await runCheck(await openCheck(page), "print(0)");
  site.close();
  await page.reload();
  await runCheck(await openCheck(page), "print(1)");
  expect(await counterexampleOf(page).getByRole("definition").last().innerText()).toBe("1");
});

test("a new release shows on the next visit and then offline, and a page of the old one goes on working", async () => {
  const { folder, site, page: old } = await firstVisit();
  const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
  edit("index.html", (html) => html.replace("<head>", '<head><meta name="release" content="2">'));
  const player = readdirSync(join(folder, "app")).find((name) => name.startsWith("steps-view-"));
  rmSync(join(folder, "app", player));
  await bundleOffline(folder);

  const replaced = old.evaluate(
    () => new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve())),
  );
  const page = await old.context().newPage();
  const release = () => page.locator("meta[name=release]").getAttribute("content");
  await page.goto(site.url);
  expect(await release()).toBe("2");
  await replaced;
  await old.waitForFunction(() => navigator.serviceWorker.controller.state === "activated");
  await expectSteps(old);

  site.close();
  await page.reload();
  expect(await release()).toBe("2");
});

import { FROZEN, firstPicture, firstPictureCases, serveBlog } from "../browser/support/blog.mjs";
import { DESKTOP, launchChromium, serveSite, solvedOn } from "../browser/support/site.mjs";
import { median, printTable } from "./measure.mjs";

const RUNS = 5;

async function firstLoads(browser, site, blog) {
  const rows = [];
  for (const { name, address } of firstPictureCases) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const context = await browser.newContext(DESKTOP);
      runs.push(await firstPicture(context, address(site, blog)));
      await context.close();
    }
    rows.push({
      embed: name,
      "kB gzipped": runs[0].bytes / 1000,
      ms: median(runs.map(({ milliseconds }) => milliseconds)),
    });
  }
  printTable("An embed's first solved picture, with an empty cache, over loopback (at most 85 kB)", rows);
}

/** A judge's input of `side` x `side` rooms, half of them black. */
function noise(side) {
  const room = (_, cell) => (cell === 0 || Math.random() < 0.5 ? 1 : 0);
  return `${side}\n${Array.from({ length: side }, () => Array.from({ length: side }, room).join("")).join("\n")}`;
}

async function exports(browser, site) {
  const rows = [];
  for (const [name, input] of [["the trap sample"], ["50 x 50", noise(50)], ["500 x 500", noise(500)]]) {
    const page = await browser.newPage({ ...DESKTOP, locale: "en-US", serviceWorkers: "block" });
    await page.goto(site.url + (input ? "" : FROZEN[1].link.replace(/#.*&/, "#")));
    await solvedOn(page);
    if (input) {
      await page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      }, input);
      await page
        .getByText(/black rooms? white/)
        .first()
        .waitFor();
    }
    await page.getByRole("button", { name: "Share" }).click();
    const row = {
      drawing: name,
      "link, characters": (await page.getByRole("textbox", { name: "Link" }).inputValue()).length,
    };
    await page.getByRole("button", { name: /^Picture/ }).click();
    for (const format of ["png", "svg", "gif"]) {
      const start = performance.now();
      await page.getByLabel("Format").selectOption(format);
      const label = await page.getByText(new RegExp(`\\.${format} · \\d+ kB`)).textContent({ timeout: 120_000 });
      Object.assign(row, {
        [`${format} ms`]: performance.now() - start,
        [`${format} kB`]: Number(/(\d+) kB/.exec(label)[1]),
      });
    }
    rows.push(row);
    await page.close();
  }
  printTable("Sharing, from the choice of format to the finished file (the dialog first waits 250 ms)", rows);
}

export async function run() {
  const [browser, site, blog] = await Promise.all([launchChromium(), serveSite(), serveBlog()]);
  try {
    await firstLoads(browser, site, blog);
    await exports(browser, site);
  } finally {
    await browser.close();
    site.close();
    blog.close();
  }
}

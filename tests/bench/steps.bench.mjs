// Recording a search at the judges' limits, the slowest of 50 seeks, and the memory of a fresh module after both.
import { randomInt } from "node:crypto";
import { gunzipSync } from "node:zlib";
import glue from "#generated/lab-glue";
import packed from "#generated/lab-wasm";
import { answerOf, DESKTOP, inputOf, launchChromium, serveSite, solvedOn } from "../browser/support/site.mjs";
import { median, printTable, time } from "./measure.mjs";
import { corridor, JUDGE, tour } from "./solvers/graph-families.mjs";
import { lab } from "./solvers/lab.mjs";

const wasm = new WebAssembly.Module(gunzipSync(Buffer.from(packed, "base64")));

async function freshModule() {
  let memory;
  const module = await glue({
    instantiateWasm(imports, ready) {
      const instance = new WebAssembly.Instance(wasm, imports);
      memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
      ready(instance, wasm);
    },
  });
  return { module, megabytes: () => memory.buffer.byteLength / 1e6 };
}

const between = (least, most) => randomInt(least, most + 1);
const noise = (rule, wallPercent, more) => () => ({
  ...lab.generate({ kind: "noise", rule, width: 1000, height: 1000, wallPercent, seed: between(1, 1e9) }),
  ...more,
});

/** Every road touches a trap, and cheaper twins keep coming: the most events and pushes that the judge allows. */
function hubs() {
  const traps = Array.from({ length: JUDGE.traps }, (_, index) => index + 2);
  const roads = Array.from({ length: JUDGE.roads }, (_, index) => {
    const ends = [traps[between(0, traps.length - 1)], (index % (JUDGE.rooms - 1)) + 1];
    return [...(between(0, 1) ? ends : ends.reverse()), JUDGE.roads - index];
  });
  return { ...corridor(JUDGE, between), roads: Int32Array.from(roads.flat()), traps };
}

const CASES = {
  "corridor, judge's limits": () => corridor(JUDGE, between),
  "tour, judge's limits": () => tour(JUDGE, between),
  "every road at a trap, no way out": hubs,
  "fewest walls, 1,000 x 1,000": noise("fewest-breaks", 60),
  "cheapest, 1,000 x 1,000": noise("cheapest", 90),
  "one break, 1,000 x 1,000": noise("fewest-steps", 10, { maxBreaks: 1 }),
  "ten breaks, 1,000 x 1,000": noise("fewest-steps", 10, { maxBreaks: 10 }),
};

const QUERY = {
  numbers: { left: 0, top: 0, width: 128, height: 128 },
  queue: { front: 20, back: 3 },
  table: { width: 33, height: 25 },
};

/** Runs in the page: from moving the slider to the frame that shows the step. */
async function timeSeeks(slider) {
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  const times = [];
  for (let part = 1; part <= 20; part++) {
    const start = performance.now();
    slider.value = Math.floor((slider.max * part) / 20);
    slider.dispatchEvent(new Event("input"));
    do await nextTask();
    while (slider.closest("[aria-busy=true]"));
    await new Promise(requestAnimationFrame).then(nextTask);
    times.push(performance.now() - start);
  }
  return times;
}

async function onThePage() {
  const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
  try {
    const page = await browser.newPage({ ...DESKTOP, locale: "en-US", serviceWorkers: "block" });
    await page.goto(site.url);
    await solvedOn(page);
    await inputOf(page).fill(lab.print(corridor(JUDGE, between), "programmers-81304"));
    await answerOf(page)
      .getByText(/^\d{6}$/)
      .waitFor();
    const slider = page.getByRole("slider", { name: "Step" });
    const ready = await time(
      () =>
        page
          .getByRole("tab", { name: "Steps" })
          .click()
          .then(() => slider.waitFor()),
      1,
    );
    const seeks = await slider.evaluate(timeSeeks);
    const steps = Number(await slider.getAttribute("max"));
    return {
      steps,
      "tab to first step, ms": ready,
      "median seek, ms": median(seeks),
      "slowest seek, ms": Math.max(...seeks),
    };
  } finally {
    await browser.close();
    site.close();
  }
}

export async function run() {
  const rows = [];
  for (const [name, make] of Object.entries(CASES)) {
    const { module, megabytes } = await freshModule();
    const puzzle = make();
    let summary;
    const ready = await time(() => (summary = module.openTrace(1, puzzle, undefined)), 3);
    let seek = 0;
    for (let part = 1; part <= 50 && summary.steps; part++) {
      const step = Math.floor((summary.steps * part) / 50);
      seek = Math.max(seek, await time(() => structuredClone(module.viewTrace(1, { ...QUERY, step })), 3));
    }
    rows.push({
      puzzle: name,
      "states settled": summary.settled ?? "too long",
      pushes: summary.pushes,
      steps: summary.steps,
      "ready, ms": ready,
      "slowest seek, ms": seek,
      "memory, MB": megabytes(),
    });
  }
  printTable("Steps", rows);
  printTable("Steps on the page, corridor at the judge's limits", [await onThePage()]);
}

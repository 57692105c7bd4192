// The page in headless Chromium: loading, pasting, drawing, panning and layout.
import { build } from "esbuild";
import { loadEngine } from "../../lib/index.js";
import { DESKTOP, drawingOf, launchChromium, serveSite, solvedOn } from "../browser/support/site.mjs";
import { median, printTable } from "./measure.mjs";

const engine = await loadEngine();
const below = (count) => Math.floor(Math.random() * count);

function gridText(side) {
  const cells = Uint8Array.from({ length: side * side }, () => (Math.random() < 0.6 ? 1 : 0));
  cells[0] = cells[cells.length - 1] = 0;
  const grid = { kind: "grid", rule: "fewest-breaks", width: side, height: side, cells };
  return engine.print({ ...grid, start: 0, exits: [cells.length - 1] }, "boj-2665");
}

function graphText(rooms) {
  const roads = Array.from({ length: 3 * rooms }, (_, road) => [
    1 + (road < rooms ? road : below(rooms)),
    1 + (road < rooms ? (road + 1) % rooms : below(rooms)),
    1 + below(3000),
  ]);
  const traps = Array.from({ length: Math.min(10, rooms >> 2) }, () => 2 + below(rooms - 2));
  return `${rooms}, 1, ${rooms}, ${JSON.stringify(roads)}, ${JSON.stringify(traps)}`;
}

/** Runs in the page. The events are synthetic so that the driver's round trips are not measured. */
function installProbes() {
  const canvas = () => document.querySelector("canvas");
  const answer = () => document.querySelector(".answer");
  const nextFrame = () => new Promise(requestAnimationFrame);
  const afterPaint = () => nextFrame().then(() => new Promise((resolve) => setTimeout(resolve)));
  const pointer = (type, { x, y }, more) =>
    canvas().dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, pointerId: 1, bubbles: true, ...more }));

  /** Milliseconds from `act` until a new answer is in the document, and until the frame that shows it is painted. */
  async function untilAnswered(act) {
    const before = answer().textContent;
    const changed = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (answer().ariaBusy === "true" || answer().textContent === before) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(answer(), { subtree: true, childList: true, characterData: true });
    });
    await afterPaint();
    const start = performance.now();
    act();
    await changed;
    const answered = performance.now() - start;
    await afterPaint();
    return { answered, painted: performance.now() - start };
  }

  window.probes = {
    paste(text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      return untilAnswered(() => dispatchEvent(new ClipboardEvent("paste", { clipboardData })));
    },
    async stroke(at) {
      const times = await untilAnswered(() => pointer("pointerdown", at));
      pointer("pointerup", at);
      return times;
    },
    async framesPerSecond(kind, from) {
      const frames = 120;
      if (kind !== "zoom") pointer("pointerdown", from, { button: kind === "pan" ? 1 : 0, shiftKey: true });
      const start = performance.now();
      for (let frame = 0; frame < frames; frame++) {
        const to = { x: from.x + 60 * Math.sin(frame / 9), y: from.y + 40 * (1 - Math.cos(frame / 9)) };
        const wheel = { deltaY: frame < frames / 2 ? -20 : 20, clientX: from.x, clientY: from.y, cancelable: true };
        if (kind === "zoom") canvas().dispatchEvent(new WheelEvent("wheel", wheel));
        else pointer("pointermove", to);
        await nextFrame();
      }
      const rate = (1000 * frames) / (performance.now() - start);
      pointer("pointercancel", from);
      return rate;
    },
    async layout() {
      const start = performance.now();
      let [last, longest] = [start, 0];
      do {
        await nextFrame();
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
      } while (document.querySelector(".stage progress"));
      return { total: last - start, longest };
    },
  };
}

const probe = (page, name, ...args) => page.evaluate(([name, args]) => probes[name](...args), [name, args]);

/** The editor's own camera tells where things are. */
async function screenOf(page, drawing) {
  const [code] = (await build({ entryPoints: ["web/render/camera.ts"], bundle: true, format: "esm", write: false }))
    .outputFiles;
  const { fitCamera, toScreen } = await import(`data:text/javascript,${encodeURIComponent(code.text)}`);
  const box = await drawingOf(page).boundingBox();
  const camera = fitCamera(drawing, box);
  return (point) => toScreen({ ...camera, x: camera.x + box.x, y: camera.y + box.y }, point);
}

async function frameRates(page, at) {
  const rates = {};
  for (const kind of ["drag", "pan", "zoom"])
    rates[`${kind}, frames/s`] = await probe(page, "framesPerSecond", kind, at);
  return rates;
}

async function measureGrid(page, side) {
  const text = gridText(side);
  const pasted = await probe(page, "paste", text);
  const { puzzle } = engine.parse(text, { format: "boj-2665" })[0];
  // Whitening a wall of the best route, and blackening it again, changes the answer every time.
  const walls = engine.solve(puzzle).route.filter((cell) => puzzle.cells[cell] === 1);
  const cell = walls[walls.length >> 1];
  const at = (await screenOf(page, { puzzle }))({ x: (cell % side) + 0.5, y: Math.floor(cell / side) + 0.5 });
  const strokes = [];
  for (let stroke = 0; stroke < 15; stroke++) {
    await page.waitForTimeout(side > 100 ? 800 : 100);
    strokes.push(await probe(page, "stroke", at));
  }
  return {
    grid: `${side} x ${side}`,
    "paste to picture, ms": pasted.painted,
    "stroke to answer, ms": median(strokes.map(({ answered }) => answered)),
    "stroke to painted frame, ms": median(strokes.map(({ painted }) => painted)),
    ...(await frameRates(page, at)),
  };
}

async function savedDrawing(page) {
  await page.getByRole("button", { name: "My mazes" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save to a file" }).click(),
  ]);
  await page.keyboard.press("Escape");
  const { graph } = JSON.parse(Buffer.concat(await (await file.createReadStream()).toArray()));
  return {
    puzzle: { ...graph, kind: "graph", roads: Int32Array.from(graph.roads.flat()) },
    positions: graph.positions.flat(),
  };
}

async function measureGraph(page, rooms) {
  const pasted = await probe(page, "paste", graphText(rooms));
  const row = { graph: `${rooms} rooms, ${3 * rooms} roads`, "paste to picture, ms": pasted.painted };
  if (await page.getByText("too large to draw").isVisible()) return row;
  const { total, longest } = await probe(page, "layout");
  const drawing = await savedDrawing(page);
  const at = (await screenOf(page, drawing))({ x: drawing.positions[2], y: drawing.positions[3] });
  return { ...row, "layout, ms": total, "its longest frame, ms": longest, ...(await frameRates(page, at)) };
}

export async function run() {
  const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
  async function onFreshPage(use) {
    const context = await browser.newContext({ ...DESKTOP, locale: "en-US", serviceWorkers: "block" });
    const page = await context.newPage();
    await page.goto(site.url);
    await solvedOn(page);
    const result = await use(page);
    await context.close();
    return result;
  }
  const warm = (measure, size) =>
    onFreshPage(async (page) => {
      await page.evaluate(installProbes);
      await page.waitForTimeout(1000);
      return measure(page, size);
    });

  const loads = [];
  for (let load = 0; load < 5; load++) loads.push(await onFreshPage((page) => page.evaluate(() => performance.now())));
  printTable("The page: first load", [{ "navigation to first answer, ms": median(loads) }]);
  const [grids, graphs] = [[], []];
  for (const side of [20, 50, 1000, 4096]) grids.push(await warm(measureGrid, side));
  printTable("The page: grids, 60% black", grids);
  for (const rooms of [10, 1000, 3000, 10_000, 300_000]) graphs.push(await warm(measureGraph, rooms));
  printTable("The page: random trap graphs", graphs);
  await browser.close();
  site.close();
}

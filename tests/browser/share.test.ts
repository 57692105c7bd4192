import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { marked } from "marked";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { FROZEN } from "./support/blog.mjs";
import { useBlog } from "./support/blog-session";
import { answerOf, axeViolations, drawingOf, inputOf, PHONE, solvedOn } from "./support/session";

const { session, visit } = useBlog();
const TRAP_MAZE = FROZEN[1].link.replace(/#.*&/, "#");
const ESCAPE = "The fastest escape takes 4";
const NASTY = `</script><img src=x onerror="alert(1)"> ]({{ & 'x' }})`;

async function share(page, destination) {
  await page.getByRole("button", { name: /^(Share|공유)$/ }).click();
  const dialog = page.getByRole("dialog");
  if (destination) await dialog.getByRole("button", { name: new RegExp(`^${destination}`) }).click();
  return dialog;
}

/** Shares the trap maze's search from step 9, under a title and a caption that try to be markup. */
async function shareNastily(destination) {
  const dialog = await share(await session.open({ path: TRAP_MAZE }), destination);
  await dialog.getByLabel("Show").selectOption("steps");
  await dialog.getByLabel("From step").fill("9");
  await dialog.getByLabel("Title").fill(NASTY);
  await dialog.getByRole("button", { name: "Add a caption" }).click();
  await dialog.getByRole("textbox", { name: "Caption" }).fill(`Caption ${NASTY}`);
  return dialog;
}

async function expectNastyEmbed(scope) {
  await expect.poll(() => scope.getByRole("slider", { name: "Step" }).inputValue()).toBe("9");
  await expect.poll(() => scope.locator(".steps-caption").textContent()).toBe(`Caption ${NASTY}`);
  expect(await scope.locator(".embed-title").textContent()).toBe(NASTY);
  expect(await scope.locator("img").count()).toBe(0);
}

async function textIn(dialog, name) {
  const box = dialog.getByRole("textbox", { name });
  await expect.poll(() => box.inputValue()).not.toBe("");
  return box.inputValue();
}

async function download(dialog) {
  const [file] = await Promise.all([
    dialog.page().waitForEvent("download"),
    dialog.getByRole("button", { name: "Download" }).click(),
  ]);
  return file;
}

const bytesOf = async (dialog) => readFileSync(await (await download(dialog)).path());

test("the dialog opens on a link to the present step, which is copied and opens there", async () => {
  const page = await session.open({ path: TRAP_MAZE, permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("tab", { name: "Steps" }).click();
  await page.getByRole("slider", { name: "Step" }).fill("6");
  const dialog = await share(page);
  const link = await textIn(dialog, "Link");
  expect(link.startsWith(`${session.site.url}#mode=steps&step=6&`)).toBe(true);
  expect(await page.evaluate(() => document.activeElement.value)).toBe(link);
  expect(await dialog.getByText(/localhost/).isVisible()).toBe(true);
  await dialog.getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const reader = await session.open({ path: link.slice(session.site.url.length) });
  await expect.poll(() => reader.getByRole("slider", { name: "Step" }).inputValue()).toBe("6");
  expect(await answerOf(reader).textContent()).toBe(ESCAPE);
});

test("a link, whole or cut off, leaves the reader's own drawing alone", async () => {
  const page = await session.open();
  await inputOf(page).fill("3\n100\n000\n001\n");
  await expect.poll(() => answerOf(page).textContent()).toBe("Turn 3 black rooms white");
  const context = page.context();
  const reopened = async (path) => answerOf(await session.open({ context, path })).textContent();
  await expect.poll(() => reopened("")).toBe("Turn 3 black rooms white");
  expect(await reopened(TRAP_MAZE)).toBe(ESCAPE);

  const cut = await session.open({ context, path: TRAP_MAZE.slice(0, -9) });
  expect(await cut.getByRole("alert").textContent()).toContain("cut off or damaged");
  expect(await answerOf(cut).textContent()).toBe("Turn 3 black rooms white");
});

test("the element's snippet works in a Markdown post, as its preview does", async () => {
  const dialog = await shareNastily("Element");
  await expectNastyEmbed(dialog);
  const snippet = await textIn(dialog, "HTML");
  expect(snippet).not.toContain("{{");
  await expectNastyEmbed(await visit(marked.parse(`Before\n\n${snippet}\n\nAfter`), { bare: true }));
});

test("a drawing that the judge's format cannot hold goes into the snippet in our own", async () => {
  const page = await session.open();
  const stored = { ...FROZEN[0].stored, grid: { ...FROZEN[0].stored.grid, exits: [[0, 2]] } };
  await inputOf(page).fill(JSON.stringify(stored));
  await expect.poll(() => answerOf(page).textContent()).toBe("Turn 0 black rooms white");
  const post = await visit(await textIn(await share(page, "Element"), "HTML"), { bare: true });
  await solvedOn(post);
  expect(await post.locator("maze-playground").evaluate(({ puzzle }) => puzzle.exits)).toEqual([2]);
});

test("the iframe's snippet works in a post", async () => {
  const post = await visit(await textIn(await shareNastily("Iframe"), "HTML"), { bare: true });
  await expectNastyEmbed(post.frameLocator("iframe"));
  expect(await post.locator("iframe").getAttribute("title")).toBe(NASTY);
});

test.each([
  [720, 480],
  [320, 480],
  [1200, 320],
])("embed.html shows its picture and controls without scrolling at %i x %i", async (width, height) => {
  const page = await session.open({
    path: `embed.html${TRAP_MAZE.replace("#", "#mode=steps&")}`,
    viewport: { width, height },
  });
  for (const part of [page.getByRole("button", { name: "Step forward" }), drawingOf(page)]) {
    const box = await part.boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height);
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
});

test("embed.html follows its fragment, and says what is wrong with a bad one", async () => {
  const page = await session.open({ path: `embed.html${FROZEN[0].link}` });
  for (const [fragment, message] of [
    ["#maze=7.abc", "version 7"],
    [TRAP_MAZE.slice(0, 60), "cut off"],
  ]) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await expect.poll(() => page.getByRole("alert").textContent()).toContain(message);
  }
});

test("the HTML file works with no network", async () => {
  const file = await download(await shareNastily("HTML file"));
  const path = `${await file.path()}.html`;
  await file.saveAs(path);
  const page = await (await session.context({ offline: true })).newPage();
  await page.goto(pathToFileURL(path).href);
  await expectNastyEmbed(page);
});

test("the replay's GIF loops, is small, and the PNG shows the route", async () => {
  const dialog = await share(await session.open({ path: TRAP_MAZE }), "Picture");
  const bytes = await bytesOf(dialog);
  const gif = new GifReader(bytes);
  expect([gif.loopCount(), gif.numFrames()]).toEqual([0, 49]);
  expect(bytes.length).toBeLessThan(400_000);

  await dialog.getByLabel("Format").selectOption("png");
  const png = PNG.sync.read(await bytesOf(dialog));
  expect(png.width / 2).toBe(gif.width / 1.5);
  const routePixels = new Uint32Array(new Uint8Array(png.data).buffer).filter((pixel) => pixel === 0xffe05727);
  expect(routePixels.length).toBeGreaterThan(1000);
});

test("a GIF of a range has a frame a step, and its last is that step with no ghost of the others", async () => {
  const dialog = await shareNastily("Picture");
  async function lastFrame(from, to) {
    await dialog.getByLabel("From step").fill(String(from));
    await dialog.getByLabel("To step").fill(String(to));
    const gif = new GifReader(await bytesOf(dialog));
    expect(gif.numFrames()).toBe(to - from + 1);
    const pixels = new Uint8Array(4 * gif.width * gif.height);
    for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
    return pixels;
  }
  const [built, direct] = [await lastFrame(9, 14), await lastFrame(14, 14)];
  // Only smoothed edges may differ, by their palettes.
  expect(built.filter((value, at) => value !== direct[at]).length / built.length).toBeLessThan(0.01);
});

test("an SVG and its Markdown keep the author's words as text, and link back", async () => {
  const dialog = await shareNastily("Picture");
  await dialog.getByLabel("Format").selectOption("svg");
  const [svg, markdown] = [String(await bytesOf(dialog)), await textIn(dialog, "Markdown")];
  const parsed = await dialog.page().evaluate(
    ([svg, html]) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      const post = new DOMParser().parseFromString(html, "text/html");
      return {
        tags: [...new Set([...picture.querySelectorAll("*")].map(({ tagName }) => tagName))].sort(),
        words: [...picture.querySelectorAll("text")].map(({ textContent }) => textContent).join(" "),
        images: [...post.images].map(({ alt }) => alt),
        link: post.links[0].href,
      };
    },
    [svg, marked.parse(markdown)],
  );
  expect(parsed.tags).toEqual(["path", "svg", "text", "title"]);
  expect(parsed.words).toContain(`${NASTY} Caption ${NASTY}`);
  expect(parsed.images).toEqual([NASTY]);
  expect(parsed.link).toContain(`${session.site.url}#mode=steps&step=9&maze=`);
});

test("a grid's SVG looks like its PNG", async () => {
  const dialog = await share(await session.open(), "Picture");
  async function pixelsAs(format) {
    await dialog.getByLabel("Format").selectOption(format);
    await dialog.getByText(`.${format} ·`).waitFor();
    return dialog.locator("img").evaluate(async (image) => {
      await image.decode();
      const context = new OffscreenCanvas(70, 58).getContext("2d");
      context.drawImage(await createImageBitmap(image), 0, 0, 70, 58);
      return [...context.getImageData(0, 0, 70, 58).data];
    });
  }
  const [png, svg] = [await pixelsAs("png"), await pixelsAs("svg")];
  expect(png.filter((value) => value < 80).length).toBeGreaterThan(1000);
  expect(png.filter((value, at) => Math.abs(value - svg[at]) > 60).length / png.length).toBeLessThan(0.04);
});

test("a long GIF shows its progress, can be cancelled, and can be asked for again", async () => {
  const dialog = await share(await session.open({ path: FROZEN[0].link.replace("#", "#mode=steps&") }), "Picture");
  await dialog.getByLabel("To step").fill("999");
  await expect.poll(() => dialog.getByRole("progressbar").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await dialog.getByRole("button", { name: "Cancel" }).click();
  expect(await dialog.getByRole("button", { name: "Download" }).isDisabled()).toBe(true);
  await dialog.getByRole("button", { name: "Make the picture" }).click();
  await dialog.getByRole("progressbar").waitFor();
});

test("a graph too large to draw gets no picture, and a warning about its link", async () => {
  const page = await session.open();
  const roads = Array.from({ length: 4999 }, (_, road) => [road + 1, road + 2, 1]);
  await inputOf(page).fill(`5000, 1, 5000, ${JSON.stringify(roads)}, []`);
  await expect.poll(() => answerOf(page).textContent()).toBe("The fastest escape takes 4999");
  const dialog = await share(page);
  await dialog.getByText("some services will cut it off").waitFor();
  await dialog.getByRole("button", { name: /^Picture/ }).click();
  await dialog.getByText("too large to draw").waitFor();
  expect(await dialog.getByRole("button", { name: "Download" }).count()).toBe(0);
});

test("the author's words are still there when the dialog is opened again", async () => {
  const page = (await shareNastily("Element")).page();
  await page.keyboard.press("Escape");
  expect(await (await share(page, "Iframe")).getByLabel("Title").inputValue()).toBe(NASTY);
});

test.each([
  ["on a desktop", {}],
  ["on a dark Korean phone", { ...PHONE, locale: "ko-KR", colorScheme: "dark" }],
])("no destination has an axe violation or overflows %s", async (_, options) => {
  const page = await session.open({ path: TRAP_MAZE.replace("#", "#mode=steps&"), ...options });
  const dialog = await share(page);
  await dialog.getByRole("textbox").waitFor();
  for (const destination of await dialog.locator(".share-destinations > button").all()) {
    await destination.click();
    await dialog.locator(".share-preview :is(img, canvas)").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    expect(await dialog.locator(".dialog-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  }
});

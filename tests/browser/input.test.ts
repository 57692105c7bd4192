import { expect, test } from "vitest";
import { tour } from "../bench/solvers/graph-families.mjs";
import { button, enter, expectText, paste, pictureOf, textOf } from "./support/hands";
import { answerOf, inputOf, useSession } from "./support/session";

const session = useSession();
const expectAnswer = (page, text) => expect.poll(() => answerOf(page).textContent()).toBe(text);
const SAMPLE = "3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]";

test("the page opens solved, and contacts no other host", async () => {
  const context = await session.context();
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  const page = await session.open({ context });
  await expectAnswer(page, "Turn 2 black rooms white");
  await expect.poll(() => textOf(page)).toMatch(/^8\n11100110/);
  await expect.poll(() => page.workers().length).toBe(1);
  expect(requested.filter((url) => !url.replace("blob:", "").startsWith(session.site.origin))).toEqual([]);
});

test("bad input names its place in either language, and leaves the drawing alone", async () => {
  const page = await session.open();
  const before = await pictureOf(page);
  await inputOf(page).fill("3\n110\n0x0\n011");
  await page.getByRole("alert").getByText("Line 3, column 2").waitFor();
  expect(await pictureOf(page)).toBe(before);
  await button(page, "Go to it").click();
  expect(await inputOf(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe("x");
  await button(page, "한국어").click();
  await page.getByRole("alert").getByText("3행 2열").waitFor();
  await expectAnswer(page, "검은 방 2개를 흰 방으로 바꾸면 됩니다");
});

test("typing is one history entry, and the text stays as it was typed", async () => {
  const page = await session.open();
  await inputOf(page).clear();
  await inputOf(page).pressSequentially("2\n1 0\n0 1");
  await expectAnswer(page, "Turn 1 black room white");
  await expectText(page, "2\n1 0\n0 1");
  await button(page, "Undo").click();
  await expectAnswer(page, "Turn 2 black rooms white");
  expect(await button(page, "Undo").isDisabled()).toBe(true);
});

test("a table pasted anywhere becomes cases, each beside its expected answer", async () => {
  const page = await session.open();
  await paste(page, "3\t1\t3\t[[1, 2, 3], [3, 2, 4]]\t[2]\t7\n2\t1\t2\t[[1, 2, 3]]\t[]\t9");
  await page.getByText("Read as Programmers 81304").waitFor();
  await page.getByText("Matches the expected 7").waitFor();
  await page.getByLabel("Case").selectOption({ index: 1 });
  await page.getByText("Differs from the expected 9").waitFor();
  await expectAnswer(page, "The fastest escape takes 3");
});

test("an ambiguous text offers its candidates with their answers; the chosen problem then wins", async () => {
  const page = await session.open();
  await inputOf(page).fill("2 2\n01\n10");
  await page.getByRole("button", { name: /Baekjoon 1261.*Break 1 wall/ }).waitFor();
  await page.getByRole("button", { name: /Baekjoon 2206.*3 cells/ }).click();
  await enter(page, "3 3\n010\n010\n010");
  await expectAnswer(page, "The shortest route covers 5 cells");
});

test("a dropped UTF-16 file opens", async () => {
  const page = await session.open();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "input.txt"));
      return transfer;
    },
    [...Buffer.from(`\uFEFF${SAMPLE}\r\n`, "utf16le")],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expectAnswer(page, "The fastest escape takes 5");
});

test("a long text is summed up, with the judge's limits as advice, and the box still takes a paste", async () => {
  const page = await session.open();
  await inputOf(page).focus();
  await paste(page, `400\n${`${"1".repeat(400)}\n`.repeat(400)}`);
  await page.getByText("400 × 400, 160 kB").waitFor();
  await page.getByText("Outside the judge's limits").waitFor();
  await expectText(page, "");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(download.suggestedFilename()).toBe("boj-2665.txt");
  await enter(page, SAMPLE);
  await expectAnswer(page, "The fastest escape takes 5");
});

test("a slow answer never lands on a later drawing", async () => {
  const page = await session.open();
  await answerOf(page).evaluate((answer) => {
    window.seen = new Set();
    new MutationObserver(() => seen.add(answer.textContent)).observe(answer, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await page.evaluate((sample) => {
    for (const text of [`3000\n1${`${"0".repeat(2999)}\n0`.repeat(2999)}${"0".repeat(2998)}1`, sample]) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }
  }, SAMPLE);
  await expectAnswer(page, "The fastest escape takes 5");
  await page.waitForTimeout(1000);
  expect(await page.evaluate(() => [...seen].filter((text) => /\d/.test(text)))).toEqual([
    "The fastest escape takes 5",
  ]);
});

test("a worker that dies is replaced, and the drawing kept", async () => {
  const page = await session.open();
  await enter(page, SAMPLE);
  await page.waitForTimeout(500);
  await page
    .workers()
    .at(-1)
    .evaluate(() => {
      self.onmessage = () => {
        throw new Error("out of order");
      };
    });
  await enter(page, SAMPLE.replace("3]]", "4]]"));
  await expectAnswer(page, "The fastest escape takes 6");
});

test("the picker finds a problem by name and takes one's own maze along", async () => {
  const page = await session.open();
  await enter(page, "3\n110\n010\n011");
  await button(page, "More").click();
  await page.getByRole("searchbox").fill("알고스팟");
  await page.keyboard.press("Enter");
  await expectText(page, "3 3\n001\n101\n100");
  await button(page, "Undo").click();
  await expectText(page, "3\n110\n010\n011");
});

test("a seed always generates the same maze, and an example opens", async () => {
  const page = await session.open();
  const texts = [];
  for (const _ of [1, 2]) {
    await button(page, "Examples").click();
    await page.getByLabel("Seed").fill("7");
    await button(page, "Generate").click();
    await expect.poll(() => textOf(page)).toMatch(/^21\n/);
    texts.push(await textOf(page));
    await button(page, "Undo").click();
    await expect.poll(() => textOf(page)).toMatch(/^8\n/);
  }
  expect(texts[1]).toBe(texts[0]);
  await button(page, "Examples").click();
  await page.getByRole("button", { name: "Official sample 1" }).click();
  await expectText(page, SAMPLE);
});

test("a puzzle past the search's budget says what to do, and is nowhere called solved", async () => {
  const page = await session.open();
  let seed = 1;
  const between = (least, most) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return least + (seed % (most - least + 1));
  };
  const { rooms, start, exit, roads, traps } = tour({ rooms: 200, roads: 600, traps: 30 }, between);
  const triples = Array.from({ length: roads.length / 3 }, (_, road) => [...roads.slice(3 * road, 3 * road + 3)]);
  await inputOf(page).fill(JSON.stringify([rooms, start, exit, triples, [...traps]]).slice(1, -1));
  await page.getByText("With fewer of them").waitFor();
  await page.getByText("at most 10 traps").waitFor();
  await expectAnswer(page, "This puzzle is too large to solve exactly");
  expect(await page.locator("main").innerText()).not.toContain("still solved");
});

test("a solve that does not end can be cancelled, and asked for again", async () => {
  const page = await session.open();
  await expect.poll(() => textOf(page)).not.toBe("");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.name === "answer") Worker.prototype.postMessage = post;
      else post.call(this, request);
    };
  });
  await inputOf(page).fill(SAMPLE);
  await button(page, "Cancel").click();
  await expectAnswer(page, "Not solved");
  expect(await textOf(page)).toBe(SAMPLE);
  await button(page, "Solve again").click();
  await expectAnswer(page, "The fastest escape takes 5");
});

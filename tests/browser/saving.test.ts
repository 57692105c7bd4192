import { expect, test } from "vitest";
import { button, cellsOf, drag, enter, expectText, mouseOf, savedFile } from "./support/hands";
import { answerOf, useSession } from "./support/session";

const session = useSession();
const WHITE = "3\n111\n111\n111";
const GRAPH = "3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]";
const cards = (page) => page.getByRole("dialog").locator(".maze-card");

async function paint(page, row, column) {
  await drag(await mouseOf(page), (await cellsOf(page, 3, 3))(row, column));
}

test("a reload keeps the drawing, and switching kinds loses neither", async () => {
  const page = await session.open();
  await enter(page, GRAPH);
  await enter(page, WHITE);
  await paint(page, 1, 1);
  await expectText(page, "3\n111\n101\n111");
  await page.reload();
  await expectText(page, "3\n111\n101\n111");
  await page.getByRole("button", { name: "Trap maze" }).click();
  await expectText(page, GRAPH);
  await page.reload();
  await expectText(page, GRAPH);
  await page.getByRole("button", { name: "Black rooms" }).click();
  await expectText(page, "3\n111\n101\n111");
  await button(page, "My mazes").click();
  await expect.poll(() => cards(page).count()).toBe(2);
});

test("a crash keeps the drawing", async () => {
  const page = await session.open();
  await enter(page, GRAPH);
  await button(page, "My mazes").click();
  await cards(page).waitFor();
  const devtools = await page.context().newCDPSession(page);
  devtools.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  await expectText(await session.open({ context: page.context() }), GRAPH);
});

test("two tabs that change one drawing each keep their own", async () => {
  const first = await session.open();
  await enter(first, WHITE);
  const second = await session.open({ context: first.context() });
  await expectText(second, WHITE);
  const tabs = [
    [first, 0, 1, "3\n101\n111\n111"],
    [second, 1, 0, "3\n111\n011\n111"],
  ];
  for (const [page, row, column, text] of tabs) {
    await paint(page, row, column);
    await expectText(page, text);
  }
  for (const [page, , , text] of tabs) {
    await page.reload();
    await expectText(page, text);
  }
});

test("a deleted drawing can be restored and opened", async () => {
  const page = await session.open();
  await enter(page, GRAPH);
  await enter(page, WHITE);
  await button(page, "My mazes").click();
  await button(page, "Delete").last().click();
  await button(page, "Restore").click();
  await cards(page).filter({ hasText: "Trap maze" }).click();
  await expectText(page, GRAPH);
  await button(page, "My mazes").click();
  await button(page, "Delete").first().click();
  await button(page, "Restore").waitFor();
  await page.reload();
  await button(page, "My mazes").click();
  await expect.poll(() => cards(page).count()).toBe(1);
});

test.each([
  [
    "refused",
    () => {
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
      }
    },
  ],
  [
    "full",
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
  ],
])("where storage is %s, the page says so and goes on", async (_, breakStorage) => {
  const context = await session.context();
  await context.addInitScript(breakStorage);
  const page = await session.open({ context });
  await enter(page, GRAPH);
  await page.getByRole("alert").getByText("not saving").waitFor();
  await expect.poll(() => answerOf(page).textContent()).toBe("The fastest escape takes 5");
});

test("a saved file opens elsewhere; a newer one is refused by name", async () => {
  const author = await session.open();
  await enter(author, GRAPH);
  const file = await savedFile(author);

  const reader = await session.open();
  const open = async (text) => {
    await button(reader, "My mazes").click();
    await reader
      .locator("input[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  await open(file.replace('"mazePlayground": 1', '"mazePlayground": 7'));
  await reader.getByRole("alert").getByText("version 7").waitFor();
  await open(file);
  await expect.poll(() => answerOf(reader).textContent()).toBe("The fastest escape takes 5");
  expect(await savedFile(reader)).toBe(file);
});

test("a reload keeps a stroke whose save had not yet had its turn", async () => {
  const page = await session.open();
  await enter(page, WHITE);
  await page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  await paint(page, 1, 1);
  await page.reload();
  await expectText(page, "3\n111\n101\n111");
});

test("a link leaves the reader's drawings alone, and becomes theirs once it is changed", async () => {
  const author = await session.open();
  await enter(author, WHITE);
  await button(author, "Share").click();
  const link = author.getByRole("textbox", { name: "Link", exact: true });
  await expect.poll(() => link.inputValue()).toContain("#");
  const address = await link.inputValue();

  const reader = await session.open();
  await enter(reader, GRAPH);
  await reader.goto(address);
  await expectText(reader, WHITE);
  await expectText(await session.open({ context: reader.context() }), GRAPH);
  await paint(reader, 1, 1);
  await expect.poll(() => reader.url()).toBe(session.site.url);
  await reader.reload();
  await expectText(reader, "3\n111\n101\n111");
  await button(reader, "My mazes").click();
  await expect.poll(() => cards(reader).count()).toBe(2);

  await reader.goto(address.slice(0, -4));
  await reader.getByRole("alert").getByText("cut off").waitFor();
  await expectText(reader, "3\n111\n101\n111");
});

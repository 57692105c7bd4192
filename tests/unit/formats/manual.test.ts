import { readFileSync } from "node:fs";
import { marked, type Tokens } from "marked";
import { expect, test } from "vitest";
import { FORMAT_IDS, type FormatId } from "../../../web/engine/format-ids";
import { lab } from "../support/lab";
import { refusal } from "./support";

const tokens = marked.lexer(readFileSync("docs/problems.md", "utf8"));

/** The rows of the table whose last column has this title. */
function table(title: string): string[][] {
  const tables = tokens.filter((token): token is Tokens.Table => token.type === "table");
  const [{ rows }] = tables.filter(({ header }) => header[header.length - 1].text === title);
  return rows.map((row) => row.map(({ text }) => text.replaceAll("`", "").replaceAll("⏎", "\n")));
}

test("the founding problems' examples", () => {
  const [graph, time, grid, rooms] = tokens.filter((token): token is Tokens.Code => token.type === "code");
  expect(lab.judge(graph.text, { format: graph.lang as FormatId })).toBe(time.text);
  expect(lab.judge(grid.text, { format: grid.lang as FormatId })).toBe(rooms.text);
});

test("every format has an example, as `print` writes it", () => {
  expect(table("Gives").map(([format]) => format)).toEqual(FORMAT_IDS);
  for (const [id, , , , example, answer] of table("Gives")) {
    const format = id as FormatId;
    expect(lab.judge(example, { format })).toBe(answer);
    expect(lab.print(lab.parse(example, { format })[0].puzzle, format).trim()).toBe(example);
  }
});

test.each(table("Fits"))("%j fits %s", (text, formats) => {
  const fitting = formats.includes(",") ? refusal(() => lab.parse(text)).candidates : [lab.parse(text)[0].format];
  expect(fitting?.join(", ")).toBe(formats);
});

test.each(table("Expected answer"))("%s", (_, text, expected) => {
  const cases = lab.parse(text);
  expect(cases.map((one) => one.expected ?? "")).toEqual([expected]);
  expect(lab.judge(text)).toBe(cases[0].puzzle.kind === "graph" ? "5" : "1");
});

test.each(table("Error"))("%j is an error", (text, message) => {
  expect(refusal(() => lab.parse(text)).message).toBe(message);
});

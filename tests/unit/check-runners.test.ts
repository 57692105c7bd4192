import { describe, expect, test } from "vitest";
import { recogniseLanguage } from "../../web/check/language";
import { findConvention } from "../../web/check/search/convention";
import { knownCases, Subject } from "../../web/check/search/trial";
import { CORRECT, STYLES } from "../learners/correct.mjs";
import { WRONG_ANSWERS } from "../learners/known-mistakes.mjs";
import { GRID, gridDequePy, gridRelaxJs, TRAPS, trapHeapPy, trapTableJs } from "../learners/program.mjs";
import { check, toolsFor } from "./support/checker";

const PATIENT = 60_000;
const run = async (language, code, limitMs = PATIENT) =>
  (await toolsFor(language).runSome([{ code, input: "1\n1\n", call: false, limitMs }]))[0];

describe("correct code answers every known case, whichever problem the page is on", () => {
  test.each(Object.entries({ ...CORRECT, ...STYLES }))("%s", async (_, { language, code, problem }) => {
    const tools = toolsFor(language);
    for (const chosen of [undefined, TRAPS, GRID]) {
      expect(await findConvention(tools, code, chosen)).toMatchObject({ problem });
    }
    const subject = new Subject(tools, code, await findConvention(tools, code, problem));
    for (const testCase of await knownCases(tools, problem)) {
      expect(await subject.test(testCase, PATIENT)).toMatchObject({ right: true, run: { status: "done" } });
    }
  });
});

describe("code that cannot be judged is not accused", () => {
  const mazeOf1844 = "def solution(maps):\n    return -1";
  const wallsOf1261 = gridDequePy(["n = int(input())", "m, n = map(int, input().split())"]);
  test.each([
    ["invalid", 6, trapHeapPy(["traps):\n    bit", "traps)\n    bit"]), TRAPS],
    ["invalid", 2, trapTableJs(["items = [];", "items = [;"]), TRAPS],
    ["unsupported", 1, trapHeapPy(["import heapq", "import numpy"]), TRAPS],
    ["unsupported", 5, gridRelaxJs(["Number(lines[0])", 'require("lodash").toNumber(lines[0])']), GRID],
    ["unsupported", 5, gridRelaxJs(["Number(lines[0])", "process.hrtime.bigint()"]), GRID],
    ["unsupported", 5, gridRelaxJs(["Number(lines[0])", 'new (require("stream").Readable)()']), GRID],
    ["no-entry", undefined, trapHeapPy(["def solution", "def solve"]), TRAPS],
    ["unrecognised", undefined, { language: "python", code: mazeOf1844 }, null],
    ["unrecognised", 5, wallsOf1261, null],
  ])("%s (line %s)", async (why, line, solution, chosen) => {
    const verdict = await check(solution, chosen);
    expect([verdict.kind, verdict.why, verdict.run.line]).toEqual(["unrunnable", why, line]);
  });
});

describe("a run ends with its cause and line", () => {
  test.each([
    ["python", "x = 1\n[][x]", "error", 2, "IndexError: list index out of range"],
    ["python", "def f():\n    f()\nf()", "error", 2, "RecursionError"],
    ["python", "import sys\nsys.setrecursionlimit(10**9)\ndef f():\n    f()\nf()", "exhausted", 4, "RecursionError"],
    ["python", "open('input.txt')", "error", 1, "FileNotFoundError"],
    ["javascript", "let x;\nx.y;", "error", 2, "TypeError"],
    ["javascript", "const f = () => f();\nf();", "exhausted", 1, "RangeError"],
    ["javascript", "\nrequire('fs').readFileSync('input.txt');", "error", 2, "ENOENT"],
  ])("%s: %j", async (language, code, status, line, message) => {
    expect(await run(language, code)).toMatchObject({ status, line, message: expect.stringContaining(message) });
  });

  test.each([
    ["python", "x = 0\nwhile True: x += 1"],
    ["python", "try:\n    while True: pass\nexcept:\n    print(0)"],
    ["javascript", "let x = 0;\nwhile (true) x++;"],
    ["javascript", "for (;;) try {\n  for (;;);\n} catch {}"],
    ["javascript", "function f(n) { return n && f(n - 1) + f(n - 1); }\nf(99);"],
    ["javascript", "const again = () => setTimeout(again);\nagain();"],
  ])("%s runs out of time: %j", async (language, code) => {
    expect(await run(language, code, 30)).toMatchObject({ status: "timeout" });
    expect(await run(language, language === "python" ? "print(7)" : "console.log(7)")).toMatchObject({ output: "7\n" });
  });

  test.each([
    ["python", "while True: print('x' * 100)"],
    ["javascript", "while (true) console.log('x'.repeat(100));"],
  ])("%s floods", async (language, code) => {
    const { status, output } = await run(language, code);
    expect(status).toBe("flood");
    expect(output.length).toBeLessThan(200_000);
  });
});

test("the language is recognised", () => {
  const solutions = [...Object.values({ ...CORRECT, ...STYLES }), ...WRONG_ANSWERS.map(([, solution]) => solution)];
  const short = [
    { language: "python", code: "print(0)" },
    { language: "python", code: "while True: pass" },
    { language: "python", code: "def solution(n, start, end, roads, traps)\n    return 1" },
    { language: "javascript", code: "console.log(0)" },
    { language: "javascript", code: "while(true){}" },
    { language: "javascript", code: "function solution(n, start, end, roads, traps) {\n  return 1 +;\n" },
    { language: "other", code: "#include <bits/stdc++.h>\nusing namespace std;\nint main() { return 0; }" },
    { language: "other", code: "class Solution {\n    public int solution(int n) {\n        return 0;\n    }\n}" },
  ];
  for (const { language, code } of [...solutions, ...short]) expect(recogniseLanguage(code), code).toBe(language);
});

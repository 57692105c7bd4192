import { describe, expect, test } from "vitest";
import { fill } from "../../../web/engine/fill";
import type { FormatId } from "../../../web/engine/format-ids";
import { REASONS } from "../../../web/engine/reasons";
import { REASONS_KO } from "../../../web/i18n/reasons-ko";
import { lab } from "../support/lab";
import { refusal } from "./support";

/** In each text, ‸ stands just before the place that the error must give. */
const SLIPS: Partial<Record<FormatId, [string, string][]>> = {
  "boj-2665": [
    ["3\n110\n01‸\n011", "ragged-row"],
    ["3\n110\n010‸1\n011", "ragged-row"],
    ["3\n110\n0‸x0\n011", "stray-character"],
    ["3\n110\n0‸20\n011", "bad-cell"],
    ["3\n110\n‸#10\n011", "stray-character"],
    ["3\n110\n‸01 0\n011", "joined-cells"],
    ["3\n110\n010‸\n", "missing-rows"],
    ["3\n110\n010\n011\n‸111", "extra-row"],
    ["3\n110\n010\n011\n‸x11", "stray-character"],
    ["3\n110\n010\n011\n‸abc", "stray-character"],
    ["3\n110\n010\n011\n\n2\n11\n1‸", "ragged-row"],
    ["‸-3\n110", "negative-count"],
    ["‸2.5\n11\n11", "not-whole"],
    ["‸0\n", "empty-grid"],
    ["‸100000\n1\n", "too-many-cells"],
    ["‸4294967299\n110\n010\n011", "too-many-cells"],
    ["‸99999999999999999999999\n1", "number-too-large"],
    ["\uFEFF3\r\n110\r\n\u200B\u00A00‸?0\r\n011", "stray-character"],
    ["3\r110\r0‸😀0\r011", "stray-character"],
    ["예제 입력 1 복사\n3\n１１０\n０‸ｘ０\n011\n예제 출력 1\n1", "stray-character"],
    ["# 3\n# 110\n# 0‸x0\n# 011", "stray-character"],
    ["11100\n1101‸\n10011\n11101\n01001", "ragged-row"],
    ['["110", "0‸x0", "011"]', "stray-character"],
    ['["110", "01‸", "011"]', "ragged-row"],
    ["‸", "no-input"],
    ["‸hello world", "no-input"],
  ],
  "boj-2178": [
    ["2 3\n101\n11‸", "ragged-row"],
    ["2 3\n101\n111\n‸111", "extra-row"],
    ["5000 ‸5000\n1", "too-many-cells"],
  ],
  "boj-14442": [
    ["2 3 ‸-1\n010\n010", "negative-count"],
    ["2 3 ‸4294967297\n010\n010", "too-many-breaks"],
    ["3 3 1\n0 1 0\n0 1 0‸", "missing-rows"],
  ],
  "boj-4485": [
    ["2\n5 4\n3 ‸10\n0", "joined-cells"],
    ["2\n5 4\n‸39\n0", "joined-cells"],
    ["2\n5 4\n3 ‸-1\n0", "stray-character"],
    ["2\n5 4\n3 9\n‸3 9\n0", "extra-row"],
  ],
  "cses-1193": [
    ["2 3\nA.B\n..‸x", "stray-character"],
    ["2 3\nA.B\n...\n‸###", "extra-row"],
    ["2 3\nA.B\n.‸A.", "second-start"],
    ["2 3\nA.B\n.‸B.", "second-exit"],
    ["2 3\n‸A..\n...", "no-exit"],
  ],
  "boj-1194": [
    ["2 3\n0a1\n..‸g", "stray-character"],
    ["2 3\n‸.a1\n...", "no-start"],
  ],
  "boj-1916": [
    ["3\n2\n1 2 5\n2 ‸4 6\n1 3", "room-range"],
    ["3\n2\n1 2 5\n2 3 ‸-6\n1 3", "negative-time"],
    ["3\n2\n1 2 5\n2 3 ‸1000000001\n1 3", "time-too-large"],
    ["3\n2\n1 2 5\n2 3 ‸4294967297\n1 3", "time-too-large"],
    ["3\n2\n1 2 5\n2 3 6‸x\n1 3", "stray-character"],
    ["3\n3\n1 2 5\n2 3 6\n1 3‸", "number-count"],
    ["3\n1\n1 2 5\n2 3 ‸6\n1 3", "number-count"],
    ["3\n2\n1 2 5\n2 3 6‸\n", "missing-line"],
  ],
  "library-checker-shortest-path": [
    ["3 2 0 2\n0 1 5\n1 ‸3 6", "room-range"],
    ["3 2 0 2\n0 1 5‸\n", "missing-roads"],
    ["3 1 0 2\n0 1 5\n‸1 2 6", "extra-road"],
    ["3 ‸1000001 0 2\n0 1 5", "too-many-roads"],
  ],
  "leetcode-2290": [
    ["grid = [[0,1],‸[1]]", "ragged-row"],
    ["grid = [[0,1],[‸2,0]]", "bad-cell"],
    ["grid = [[0,1],[‸256,0]]", "bad-cell"],
    ["grid = [[0,1],[‸-1,0]]", "bad-cell"],
    ["grid = ‸[[0,1],[1,0]", "unclosed-bracket"],
    ["grid = [[0,1],‸1,0]]", "outside-row"],
    ["grid = [[0],x‸[1],[0]]", "stray-character"],
    ["grid = [[0,1,f‸()]]", "stray-character"],
  ],
  "leetcode-1293": [
    ["grid = [[0,1],[1,0]], k = ‸-1", "negative-count"],
    ["grid = [[0,1],[1,0]], k = ‸1.5", "not-whole"],
    ["grid = [[0,1],[1,0]], k = 1 ‸+ 1", "stray-character"],
  ],
  "programmers-81304": [
    ["3, 1, 3, [[1, 2, 3], [3, ‸4, 4]], [2]", "room-range"],
    ["3, ‸0, 3, [[1, 2, 3]], [2]", "room-range"],
    ["3, 1, 3, [[1, 2, 3]], [2, ‸4294967298]", "room-range"],
    ["3, 1, 3, [[1, 2, ‸-3]], [2]", "negative-time"],
    ["3, 1, 3, [[1, 2, ‸−3]], [2]", "negative-time"],
    ["3, 1, 3, [[1, 2, ‸2.5]], [2]", "not-whole"],
    ["3, 1, 3, [[1, 2, ‸.5]], [2]", "not-whole"],
    ["3, 1, 3, [[1, 2, ‸1.000]], [2]", "not-whole"],
    ["3, 1, 3, [[1, 2, ‸1e3]], [2]", "not-whole"],
    ["3, 1, 3, [[1, 2, 0‸x10]], [2]", "stray-character"],
    ["3, 1, 3, [[1, 2, 2‸*3]], [2]", "stray-character"],
    ["3, 1, 3, [[1, 2‸-3]], [2]", "stray-character"],
    ["3, 1, 3, [[1, 2, ‸INF]], [2]", "stray-character"],
    ["3, 1, 3, [[1, 2, abs‸(-3)]], [2]", "stray-character"],
    ["3, 1, 3, [[1, 2,‸, 3]], [2]", "stray-character"],
    ["3, 1, 3, [[1, 2, 3], ‸..., [3, 2, 4]], [2]", "stray-character"],
    ["3, 1, 3, [[1, 2, 3]] ‸* 2, [2]", "stray-character"],
    ["3, 1, 3, [[1, 2, 3]], [2, ‸x]", "stray-character"],
    ["n\tstart\tend\troads\ttraps\n‸#N/A\t1\t2\t[[1,2,3]]\t[]\n2\t1\t2\t[[1,2,3]]\t[]", "stray-character"],
    ["3, 1, 3, ‸@ [[1, 2, 3]], [2]", "stray-character"],
    ["3, 1, ‸x, 3, [[1, 2, 3]], [2]", "stray-character"],
    ["solution(3, 1, ‸end, [[1, 2, 3]], [2])", "unknown-name"],
    ["3, 1, 3, [[1, 2, ‸5000000000]], [2]", "time-too-large"],
    ["‸1000000000, 1, 3, [[1, 2, 3]], [2]", "too-many-rooms"],
    ["3, 1, 3, [[1, 2, 3], ‸[3, 2]], [2]", "road-size"],
    ["3, 1, 3, [‸[1, 2, 1,000]], [2]", "road-size"],
    ["3, 1, 3, [[1, 2, 3], ‸[]], [2]", "road-size"],
    ["3, 1, 3, ‸[[1, 2, 3], [3, 2, 4], [2]", "unclosed-bracket"],
    ["solution(3, 1, 3, ‸[[1, 2, 3], [3, 2, 4], [2])", "unclosed-bracket"],
    ["3, 1, 3, [\n  [1, 2, 3],\n  ‸[3, 2, 4,\n  [2, 1, 1],\n], [2]", "unclosed-bracket"],
    ["3, 1, 3, [[1, 2, 3]], ‸[2", "unclosed-bracket"],
    ["3, 1, 3, [[1, 2, 3]], [2]‸]", "unopened-bracket"],
    ["3, 1, 3, [1, 2, 3], [3, 2, 4]‸], [2]", "unopened-bracket"],
    ["3, 1, 3, [[1, 2, 3]]‸", "missing-traps"],
    ["3, 1, 3, [[1, 2, 3]]‸\n4, 1, 4, [[1, 2, 3]], []", "missing-traps"],
    ["3, 1, ‸[[1, 2, 3]], [2]", "missing-ends"],
    ["3, 1, 3, ‸3, [[1, 2, 3]], [2]", "extra-number"],
    ["3, 1, 3, [[1, 2, 3]], [2], 7, ‸8", "extra-number"],
    ["3, 1, 3, [[1, 2, 3]], [2], ‸[1]", "extra-list"],
    ["3, 1, 3, [[1, 2, 3]], ‸[[3, 2, 1]]", "extra-list"],
    ["3, 1, 3, [[1, 2, 3]], [2], 7\n1, 3, ‸[[1, 2, 3]], [2]", "missing-ends"],
    ["3, 1, 3, {{1, 2, 3}}, vector<int>‸(1, 2)", "stray-character"],
    ["입력값 〉\t3, 1, 3, [[1, 2, 3]], [‸9] # 😀", "room-range"],
    ["/* 😀 */ 3, 1, 3, [[1, 2, 3]], [‸9]", "room-range"],
    [`3, 1, 3, ${"[".repeat(64)}‸${"[".repeat(100_000)}`, "too-deep"],
  ],
};

describe.each(Object.entries(SLIPS))("%s", (id, slips) => {
  const format = id as FormatId;
  test.each(slips.map(([marked, reason]) => [marked.slice(0, 90), reason, marked]))("%j is %s", (_, reason, marked) => {
    const text = marked.replace("‸", "");
    const before = marked.slice(0, marked.indexOf("‸")).split(/\r\n?|\n/);
    const code = reason.includes("too-") ? "too-large" : "malformed";
    const wanted = { code, reason, line: before.length, column: before[before.length - 1].length + 1 };
    for (const error of [refusal(() => lab.parse(text, { format })), refusal(() => lab.read(text, format))]) {
      expect({ ...error }).toMatchObject(wanted);
      expect(error.message + fill(REASONS_KO[error.reason], error.params)).not.toContain("undefined");
    }
    const { line, column } = wanted;
    expect({ ...refusal(() => lab.parse(text)) }).toMatchObject({ code, line, column });
  });
});

test("an error names its place and what stands there", () => {
  expect(refusal(() => lab.parse("2\n11\n1흰")).message).toBe('Line 3, column 2: Unexpected character "흰".');
  expect(refusal(() => lab.parse("2, 1, 2, [[1, 2, 2.5]], []")).params).toEqual({ found: "2.5" });
  expect(refusal(() => lab.parse("2\n11\n1\0")).params).toEqual({ found: "␀" });
});

test("Korean and English use the same params", () => {
  const params = (template: string) => new Set(template.match(/\{\w+\}/g));
  for (const [reason, english] of Object.entries(REASONS)) {
    expect(params(REASONS_KO[reason as keyof typeof REASONS]), reason).toEqual(params(english));
  }
});

describe("a text that fits several formats", () => {
  test.each([
    ["2 2\n01\n00", ["boj-1261", "boj-2206"]],
    ["2\n1 0\n0 1", ["boj-2665", "boj-4485"]],
    ["2\n1 0\n0 1\n0", ["boj-2665", "boj-4485"]],
    ["100\n010\n011", ["boj-2665", "boj-2178"]],
    ["1 2\n01", ["boj-2206", "boj-1194"]],
    ["[[0,1],[1,0]]\t1", ["leetcode-2290", "leetcode-1293"]],
  ] as [string, FormatId[]][])("%j", (text, candidates) => {
    expect({ ...refusal(() => lab.parse(text)) }).toMatchObject({ code: "ambiguous", candidates });
    expect(refusal(() => lab.read(text, "boj-1916")).candidates).toEqual(candidates);
    for (const format of candidates) expect(lab.read(text, format)[0].format).toBe(format);
  });
});

test.each([
  ["2 3\n101\n111", "boj-2178"],
  ["2 3\n001\n111", "boj-2206"],
  ["3 2\n001\n111", "boj-1261"],
  ["[[1,0],[1,1]]", "programmers-1844"],
  ["[[0,0],[1,1]]", "leetcode-2290"],
  ["1\n1", "boj-2665"],
  ["1 3\nA.B", "cses-1193"],
  ["1 4\n0AB1", "boj-1194"],
  [`51\n${`${"1".repeat(51)}\n`.repeat(51)}`, "boj-2665"],
] as [string, FormatId][])("shape and start alone decide: %j", (text, format) => {
  expect(lab.parse(text)[0].format).toBe(format);
  for (const prefer of ["boj-2665", "boj-2178", "leetcode-2290"] as const) {
    expect(lab.read(text, prefer)[0].format).toBe(format);
  }
});

test("a walled start fits nothing, but is read where the format is named or preferred", () => {
  const text = "2\n01\n11";
  expect({ ...refusal(() => lab.parse(text)) }).toMatchObject({ reason: "walled-start", line: 2, column: 1 });
  expect(lab.judge(text, { format: "boj-2665" })).toBe("0");
  expect(lab.read(text, "boj-2665")[0].format).toBe("boj-2665");
});

test("a lone line of digits is no grid without its size", () => {
  expect(refusal(() => lab.parse("1 \n\n00", { format: "boj-2178" })).reason).toBe("missing-rows");
});

import type { FormatId } from "../../../web/engine/format-ids";

/** Each paste holds this boj-2665 grid, whose answer is 1. */
export const GRID = "3\n100\n010\n011";
/** A paste of two cases holds this one second. Its answer is 0. */
export const SECOND_GRID = "2\n11\n01";

const each = (prefix: string, suffix = "") => GRID.replace(/^.*$/gm, `${prefix}$&${suffix}`);

export const BARE: Record<string, string> = {
  plain: GRID,
  CRLF: `${GRID}\n`.replaceAll("\n", "\r\n"),
  CR: GRID.replaceAll("\n", "\r"),
  "BOM and blank lines": `\uFEFF\n\n${GRID}\n\n\n`,
  indented: each("    ", " \t"),
  "non-breaking spaces": each("\u00A0", "\u00A0"),
  "zero-width": each("\u200B", "\u200D"),
  "full-width": "３\n１００\n０１０\n０１１",
  "double spaced": GRID.replaceAll("\n", "\n\n"),
  "on one line": GRID.replaceAll("\n", " "),
  fence: `\`\`\`text\n${GRID}\n\`\`\``,
  tildes: `~~~\n${GRID}\n~~~`,
  quotation: each("> "),
  HTML: `<pre><code>${GRID.replaceAll("\n", "<br>")}</code></pre>`,
  "behind #": each("# "),
  "behind //": each("//"),
  "block comment": `/*\n${GRID}\n*/`,
  docstring: `'''\n${GRID}\n'''`,
  "a string with escapes": JSON.stringify(`${GRID}\n`),
  "a template": `const input = \`${GRID}\`.split("\\n");`,
  StringIO: `sys.stdin = io.StringIO("""${GRID}""")`,
  "joined strings": `String text = "3\\n" +\n  "100\\n" +\n  "010\\n"\n  + "011";`,
  "quoted lines": each('"', '"'),
  "smart quotes": each("“", "”,"),
  "named size": GRID.replace("3", "n = 3"),
  "size and a list of strings": `n = 3\nboard = ["100", "010", "011"]`,
  "lines as a list": JSON.stringify(GRID.split("\n")),
  "comments beside": "3 # n\n100 // top\n# middle\n010\n011  # bottom",
  "a title": `[백준] 2665번: 미로만들기\n${GRID}`,
  "a comment before": `# start at (0, 0)\n${GRID}`,
  "a sentence after": `${GRID}\n\n이 입력에서 틀렸습니다가 나옵니다.`,
  "a heading": `예제 입력 1 복사\n${GRID}`,
  "a problem heading": `문제: 미로만들기\n${GRID}`,
};

export const ANSWERED: Record<string, string> = {
  "after a blank line": `${GRID}\n\n1\n`,
  "right under": `${GRID}\n1`,
  "after an arrow": `${GRID}\n=> 1`,
  "after a rule": `${GRID}\n---\n1`,
  "in a comment": `${GRID}\n// 1`,
  Baekjoon: `예제 입력 1 \n${GRID}\n예제 출력 1 \n1`,
  "with copy buttons": `예제 입력 1  복사\n${GRID}\n\n예제 출력 1  복사\n1\n`,
  "with copy buttons on their own lines": `예제 입력 1\n복사\n${GRID}\n예제 출력 1\n복사\n1\n`,
  "without spaces": `예제입력1복사\n${GRID}\n예제출력1복사\n1`,
  English: `Sample Input 1 Copy\n${GRID}\nSample Output 1 Copy\n1`,
  Markdown: `### 예제 입력 1\n\n\`\`\`\n${GRID}\n\`\`\`\n\n### 예제 출력 1\n\n\`\`\`\n1\n\`\`\`\n`,
  bold: `**Input:**\n${GRID}\n\n**Output:** 1`,
  bracketed: `[입력]\n${GRID}\n[출력]\n1`,
  angled: `<입력>\n${GRID}\n<정답>\n1`,
  short: `${GRID}\nans: 1`,
  assigned: `${GRID}\nanswer = 1`,
  "a Korean sentence": `${GRID}\n답은 1입니다`,
  "a counterexample": `반례입니다.\n\n${GRID}\n\n출력: 2\n정답: 1`,
  "right, then wrong": `입력\n${GRID}\n정답 1\n오답 2\n`,
  commented: `# input\n${each("# ")}\n# output\n# 1`,
  "a whole page": `2665번\n제출\n미로만들기\n시간 제한\t메모리 제한\t제출\n1 초\t128 MB\t12345\n문제\nn×n 바둑판 모양의 방이 있다.\n입력\n첫 줄에는 n(1 ≤ n ≤ 50)이 주어진다.\n0은 검은 방이다.\n출력\n첫 줄에 바꿀 방의 수를 출력한다.\n예제 입력 1 \n${GRID}\n예제 출력 1 \n1\n출처\nOlympiad > 1997 > 2번\n알고리즘 분류\n0-1 너비 우선 탐색`,
};

export const TWO_CASES: Record<string, string> = {
  "after blank lines": `${GRID}\n\n1\n\n${SECOND_GRID}\n\n0`,
  Baekjoon: `예제 입력 1 \n${GRID}\n예제 출력 1 \n1\n예제 입력 2 \n${SECOND_GRID}\n예제 출력 2 \n0`,
  "labelled answers": `${GRID}\n답: 1\n\n${SECOND_GRID}\n답: 0`,

  "numbered with #": `#1\n${GRID}\n답 1\n#2\n${SECOND_GRID}\n답 0`,
  "titled cases": `Case 1:\n${GRID}\n\n1\n\nCase 2:\n${SECOND_GRID}\n\n0`,
};

/** These fit other formats too, or only this one when it is named. */
export const WHEN_NAMED: Record<string, string> = {
  spaced: "3\n1 0 0\n0 1 0\n0 1 1",
  tabs: "3\n1\t0\t0\n0\t1\t0\n0\t1\t1",
  commas: "3,,\n1,0,0\n0,1,0\n0,1,1",
  "no size line": "100\n010\n011",
  "no size line, spaced": "1 0 0\n0 1 0\n0 1 1",
  "no size line, double spaced": "100\n\n010\n\n011",
  "quoted rows": `"100",\n"010",\n"011"`,
  "quoted rows on one line": `'100', '010', '011'`,
  "a list of strings": `["100", "010", "011"]`,
  "Java strings": `String[] rows = {\n  "100",\n  "010",\n  "011"\n};`,
  "Kotlin strings": `listOf("100", "010", "011")`,
  "a table": "[[1,0,0],[0,1,0],[0,1,1]]",
  "a table with its size": "n = 3\nboard = [[1,0,0],[0,1,0],[0,1,1]]",
  "a table of characters": "[['1','0','0'],['0','1','0'],['0','1','1']]",
  "printed rows": "[1, 0, 0]\n[0, 1, 0]\n[0, 1, 1]",
  "a Markdown table": "| 1 | 0 | 0 |\n|---|---|---|\n| 0 | 1 | 0 |\n| 0 | 1 | 1 |",
};

const WALLS = "[[0,1,1],[1,1,0],[1,1,0]]";
const MAPS = "[[1,0,1],[1,1,1]]";
const LABYRINTH = "3 4\n####\n#A.B\n#..#";
const ROADS = "3\n2\n1 2 5\n2 3 6\n1 3";
const EDGES = "3 2 0 2\n0 1 5\n1 2 6";

/** A paste, its format, the plain input of each case, and each expected answer. */
export const NEIGHBOURS: [string, FormatId, string[], (string | undefined)[]][] = [
  [
    `Example 1:\n\nInput: grid = ${WALLS}\nOutput: 2\nExplanation: We can remove the obstacles at (0, 1) and (0, 2).\nIt can be shown that we need 2, so we return 2.\nExample 2:\n\nInput: grid = [[0,0]]\nOutput: 0\n\nConstraints:\n\nm == grid.length\n1 <= m, n <= 105\ngrid[0][0] == grid[m - 1][n - 1] == 0`,
    "leetcode-2290",
    [WALLS, "[[0,0]]"],
    ["2", "0"],
  ],
  [`Input: grid = ${WALLS} Output: 2 Explanation: (0, 1), (0, 2)`, "leetcode-2290", [WALLS], ["2"]],
  [`Input\ngrid =\n${WALLS}\nOutput\n3\nExpected\n2`, "leetcode-2290", [WALLS], ["2"]],
  [`print(Solution().minimumObstacles(${WALLS}), 2)`, "leetcode-2290", [WALLS], ["2"]],
  [`${WALLS}\n[[0,0]]`, "leetcode-2290", [WALLS, "[[0,0]]"], [undefined, undefined]],
  [
    `**Input:** grid = ${WALLS}, k = 2\n**Output:** 4\n**Explanation:** \nThe path is (0,0) -> (0,1) -> (0,2).`,
    "leetcode-1293",
    [`${WALLS}, 2`],
    ["4"],
  ],
  [`Input: \ngrid = \n[[0,1,1],\n [1,1,0],\n [1,1,0]], \nk = 1\nOutput: -1`, "leetcode-1293", [`${WALLS}, 1`], ["-1"]],
  [`Input\ngrid =\n${WALLS}\nk =\n1\nExpected\n−1`, "leetcode-1293", [`${WALLS}, 1`], ["-1"]],
  [`${WALLS}\n1\n[[0,0]]\n3`, "leetcode-1293", [`${WALLS}, 1`, "[[0,0]], 3"], [undefined, undefined]],
  [`${WALLS}, 2, 4`, "leetcode-1293", [`${WALLS}, 2`], ["4"]],
  [`k = 2\ngrid = ${WALLS}`, "leetcode-1293", [`${WALLS}, 2`], [undefined]],
  [`assert s.shortestPath(${WALLS}, 2) == 4`, "leetcode-1293", [`${WALLS}, 2`], ["4"]],
  [`grid\tk\tresult\n${WALLS}\t2\t4`, "leetcode-1293", [`${WALLS}, 2`], ["4"]],
  [`maps\tanswer\n${MAPS}\t4\n[[1,0]]\t-1`, "programmers-1844", [MAPS, "[[1,0]]"], ["4", "-1"]],
  [`입력값 〉\t${MAPS}\n기댓값 〉\t4`, "programmers-1844", [MAPS], ["4"]],
  [`solution(new int[][]{{1,0,1},{1,1,1}}) // 4`, "programmers-1844", [MAPS], ["4"]],
  [
    `Labyrinth\nTime limit: 1.00 s\nInput\nThe first line has two integers n and m.\nOutput\nFirst print "YES" or "NO".\nConstraints\n1 ≤ n,m ≤ 1000\nExample\nInput:\n\n${LABYRINTH}\nOutput:\n\nYES\n2\nRR`,
    "cses-1193",
    [LABYRINTH],
    ["YES\n2\nRR"],
  ],
  [`${LABYRINTH}\n\nYES\n2\nRR\n\n1 3\nA#B\nNO`, "cses-1193", [LABYRINTH, "1 3\nA#B"], ["YES\n2\nRR", "NO"]],
  ["####\n#A.B\n#..#", "cses-1193", [LABYRINTH], [undefined]],
  [`# a labyrinth\n${LABYRINTH}`, "cses-1193", [LABYRINTH], [undefined]],
  [LABYRINTH.replace(/^/gm, "# "), "cses-1193", [LABYRINTH], [undefined]],
  [`["####", "#A.B", "#..#"]`, "cses-1193", [LABYRINTH], [undefined]],
  ["3 4\n# # # #\n# A . B\n# . . #", "cses-1193", [LABYRINTH], [undefined]],
  ["예제 입력 1\n1 7\nf0.F..1\n예제 출력 1\n7", "boj-1194", ["1 7\nf0.F..1"], ["7"]],
  ["2 3\nabc\n0A1\n\n2", "boj-1194", ["2 3\nabc\n0A1"], ["2"]],
  ["3 2\n1.\n0.\n#1", "boj-1194", ["3 2\n1.\n0.\n#1"], [undefined]],
  ["face\n0AB1", "boj-1194", ["2 4\nface\n0AB1"], [undefined]],
  ["f0.F..1", "boj-1194", ["1 7\nf0.F..1"], [undefined]],
  ["N = 2, M = 3\n101\n111", "boj-2178", ["2 3\n101\n111"], [undefined]],
  ["2 2\n01\n00\n\n3 2\n011\n000", "boj-1261", ["2 2\n01\n00", "3 2\n011\n000"], [undefined, undefined]],
  ["2 3 1\n0 1 0\n0 1 0\n\n4", "boj-14442", ["2 3 1\n010\n010"], ["4"]],
  [
    "예제 입력 1\n2\n5 4\n3 9\n2\n1 1\n1 1\n0\n예제 출력 1\nProblem 1: 17\nProblem 2: 3",
    "boj-4485",
    ["2\n5 4\n3 9", "2\n1 1\n1 1"],
    ["Problem 1: 17", "Problem 2: 3"],
  ],
  ["2\n5 4\n3 9\n0\n\nProblem 1: 17", "boj-4485", ["2\n5 4\n3 9"], ["Problem 1: 17"]],
  ["5 5 4\n3 9 1\n3 2 7", "boj-4485", ["3\n5 5 4\n3 9 1\n3 2 7"], [undefined]],
  [`${ROADS}\n\n11\n\n${ROADS}`, "boj-1916", [ROADS, ROADS], ["11", undefined]],
  [ROADS.replace("\n", " "), "boj-1916", [ROADS], [undefined]],
  [`${EDGES}\n\n11 2\n0 1\n1 2`, "library-checker-shortest-path", [EDGES], ["11 2\n0 1\n1 2"]],
  [`#1\n${EDGES}\nOutput\n11 2\n0 1\n1 2\n`, "library-checker-shortest-path", [EDGES], ["11 2\n0 1\n1 2"]],
];

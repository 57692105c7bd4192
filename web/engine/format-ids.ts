export const FORMAT_IDS = [
  "programmers-81304",
  "boj-2665",
  "boj-1261",
  "leetcode-2290",
  "boj-2178",
  "programmers-1844",
  "cses-1193",
  "boj-2206",
  "boj-14442",
  "leetcode-1293",
  "boj-4485",
  "boj-1194",
  "boj-1916",
  "library-checker-shortest-path",
] as const;

export type FormatId = (typeof FORMAT_IDS)[number];

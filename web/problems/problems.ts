import type { FormatId } from "../engine/format-ids";
import type { Catalogue } from "../i18n/words";

type Text = Catalogue<string>;

export interface Problem {
  judge: Text;
  number: string;
  name: Text;
  /** The question, in one sentence. */
  question: Text;
}

const text = (en: string, ko: string): Text => ({ en, ko });

const BAEKJOON = text("Baekjoon", "백준");
const PROGRAMMERS = text("Programmers", "프로그래머스");
const LEETCODE = text("LeetCode", "LeetCode");

const BREAKS = text(
  "How few walls must be broken to reach the exit?",
  "출구까지 가려면 벽을 최소 몇 개 부숴야 할까요?",
);
const CELLS = text("How few cells does a route to the exit cover?", "출구까지 지나야 하는 칸은 최소 몇 개일까요?");
const CHEAPEST = text(
  "What is the cheapest route along the one-way roads?",
  "일방통행 길을 따라가는 최소 비용은 얼마일까요?",
);

export const FOUNDING = ["boj-2665", "programmers-81304"] as const satisfies FormatId[];

export const PROBLEMS: Record<FormatId, Problem> = {
  "boj-2665": {
    judge: BAEKJOON,
    number: "2665",
    name: text("Black rooms", "미로만들기"),
    question: text(
      "Paint the rooms, and see how few black ones must turn white to reach the exit.",
      "방을 칠해 보세요. 출구까지 가려면 검은 방을 최소 몇 개 바꿔야 하는지 바로 나옵니다.",
    ),
  },
  "programmers-81304": {
    judge: PROGRAMMERS,
    number: "81304",
    name: text("Trap maze", "미로 탈출"),
    question: text(
      "Entering a trap turns all its roads around. Change the maze, and see the fastest escape.",
      "함정에 들어가면 연결된 길이 모두 뒤집힙니다. 미로를 바꿔 가며 가장 빠른 탈출로를 확인해 보세요.",
    ),
  },
  "boj-1261": { judge: BAEKJOON, number: "1261", name: text("Algospot", "알고스팟"), question: BREAKS },
  "leetcode-2290": {
    judge: LEETCODE,
    number: "2290",
    name: text("Minimum Obstacle Removal", "장애물 최소 제거"),
    question: BREAKS,
  },
  "boj-2178": { judge: BAEKJOON, number: "2178", name: text("Maze search", "미로 탐색"), question: CELLS },
  "programmers-1844": {
    judge: PROGRAMMERS,
    number: "1844",
    name: text("Game map", "게임 맵 최단거리"),
    question: CELLS,
  },
  "cses-1193": {
    judge: text("CSES", "CSES"),
    number: "1193",
    name: text("Labyrinth", "미궁"),
    question: text("How few moves lead from the start to the exit?", "출발점에서 출구까지 최소 몇 번 움직여야 할까요?"),
  },
  "boj-2206": {
    judge: BAEKJOON,
    number: "2206",
    name: text("Break one wall", "벽 부수고 이동하기"),
    question: text(
      "How few cells does a route cover if it may break one wall?",
      "벽을 하나 부술 수 있다면 최소 몇 칸을 지나야 할까요?",
    ),
  },
  "boj-14442": {
    judge: BAEKJOON,
    number: "14442",
    name: text("Break K walls", "벽 부수고 이동하기 2"),
    question: text(
      "How few cells does a route cover if it may break K walls?",
      "벽을 K개까지 부술 수 있다면 최소 몇 칸을 지나야 할까요?",
    ),
  },
  "leetcode-1293": {
    judge: LEETCODE,
    number: "1293",
    name: text("Obstacles Elimination", "장애물 K개 제거"),
    question: text(
      "How few moves does a route take if it may break K walls?",
      "벽을 K개까지 부술 수 있다면 최소 몇 번 움직여야 할까요?",
    ),
  },
  "boj-4485": {
    judge: BAEKJOON,
    number: "4485",
    name: text("Cheapest cave walk (Zelda)", "녹색 옷 입은 애가 젤다지?"),
    question: text(
      "Every cell has a cost, the first one too. What is the cheapest route?",
      "첫 칸을 포함해 칸마다 비용이 있습니다. 최소 비용은 얼마일까요?",
    ),
  },
  "boj-1194": {
    judge: BAEKJOON,
    number: "1194",
    name: text("Keys and doors", "달이 차오른다, 가자."),
    question: text(
      "A door opens only with its key. How few moves lead to an exit?",
      "문은 열쇠가 있어야 열립니다. 출구까지 최소 몇 번 움직여야 할까요?",
    ),
  },
  "boj-1916": { judge: BAEKJOON, number: "1916", name: text("Least fare", "최소비용 구하기"), question: CHEAPEST },
  "library-checker-shortest-path": {
    judge: text("Library Checker", "Library Checker"),
    number: "",
    name: text("Shortest Path", "최단 경로"),
    question: CHEAPEST,
  },
};

/** "Baekjoon 2665". */
export const problemCode = (id: FormatId, language: keyof Text): string =>
  `${PROBLEMS[id].judge[language]} ${PROBLEMS[id].number}`.trim();

/** Every word of the query must occur in the id, the number or a name in either language. */
export function matchesProblem(id: FormatId, query: string): boolean {
  const { judge, name } = PROBLEMS[id];
  const known = [id, judge.en, judge.ko, name.en, name.ko].join("|").replaceAll(" ", "").toLowerCase();
  return (query.toLowerCase().match(/\d+|\p{L}+/gu) ?? []).every((word) => word === "번" || known.includes(word));
}

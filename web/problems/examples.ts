import type { FormatId } from "../engine/format-ids";
import type { Catalogue } from "../i18n/words";

export interface Example {
  problem: FormatId;
  title: Catalogue<string>;
  /** In the problem's own format. */
  text: string;
}

function example(problem: FormatId, en: string, ko: string, ...lines: string[]): Example {
  return { problem, title: { en, ko }, text: lines.join("\n") };
}

const rows = (text: string): string[] => text.split(" ");

/** A problem's first example is the one that it opens on. The official samples are the judges' own. */
export const EXAMPLES: Example[] = [
  example(
    "boj-2665",
    "Official sample",
    "공식 예제",
    "8",
    ...rows("11100110 11010010 10011010 11101100 01000111 00110001 11011000 11000111"),
  ),
  example(
    "boj-2665",
    "The long way round is free",
    "돌아가면 공짜",
    "7",
    ...rows("1011111 1010001 1010111 1010100 1010111 1010001 1110001"),
  ),
  example(
    "boj-2665",
    "Find where the wall is thin",
    "벽이 얇은 곳 찾기",
    "7",
    ...rows("1110111 1110001 1100001 1100011 1000011 1000111 1000111"),
  ),
  example(
    "programmers-81304",
    "Official sample 2",
    "공식 예제 2",
    "4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]",
  ),
  example("programmers-81304", "Official sample 1", "공식 예제 1", "3, 1, 3, [[1, 2, 2], [3, 2, 3]], [2]"),
  example(
    "programmers-81304",
    "Even a plain room is visited twice",
    "보통 방도 두 번 지난다",
    "5, 1, 4, [[1, 2, 1], [2, 3, 1], [3, 2, 2], [3, 4, 1], [1, 5, 6], [5, 4, 6]], [3]",
  ),
  example(
    "programmers-81304",
    "Go round to reset the trap",
    "한 바퀴 돌아 함정 되돌리기",
    "5, 1, 5, [[1, 2, 2], [3, 2, 1], [3, 4, 2], [2, 4, 3], [2, 5, 1]], [2]",
  ),
  example(
    "programmers-81304",
    "Two sprung ends cancel out",
    "양 끝이 모두 발동하면 제자리",
    "6, 1, 6, [[1, 2, 1], [3, 2, 2], [2, 4, 1], [4, 6, 2], [5, 3, 4], [5, 6, 7]], [2, 3]",
  ),
  example(
    "programmers-81304",
    "Parallel roads",
    "같은 두 방을 잇는 여러 길",
    "3, 1, 3, [[1, 2, 3], [1, 2, 7], [2, 3, 1], [3, 2, 4]], [2]",
  ),
  example("programmers-81304", "A trap with no way on", "나갈 길이 없는 함정", "3, 1, 3, [[1, 2, 1], [2, 3, 1]], [2]"),
  example("boj-1261", "Width comes first", "가로가 먼저", "8 4", ...rows("00110010 10110110 10010100 11011100")),
  example(
    "leetcode-2290",
    "Two rings of obstacles",
    "두 겹의 장애물",
    "grid = [[0,0,1,0,1,0],[0,1,1,0,1,0],[1,1,0,0,1,0],[0,0,0,1,1,0]]",
  ),
  example(
    "boj-2178",
    "Plain BFS is enough",
    "BFS만으로 충분",
    "5 9",
    ...rows("111011111 001010001 111010111 100010100 111110111"),
  ),
  example(
    "programmers-1844",
    "Two ways, one shorter",
    "두 갈래 중 짧은 길",
    "[[1,1,1,0,1,1,1],[1,0,1,0,1,0,1],[1,0,1,1,1,0,1],[1,0,0,0,1,0,1],[1,1,1,1,1,0,1]]",
  ),
  example(
    "cses-1193",
    "Start anywhere",
    "어디서든 출발",
    "5 9",
    ...rows("....#.... .##.#.##. .#A.#.B#. .####.##. ........."),
  ),
  example(
    "boj-2206",
    "Save the break for the last wall",
    "부수기는 마지막 벽에",
    "5 7",
    ...rows("0100010 0101010 0101010 0101010 0001010"),
  ),
  example(
    "boj-14442",
    "Spend K where it saves most",
    "K번을 가장 이득인 곳에",
    "5 9 2",
    ...rows("010001010 010101010 010101010 010101010 000100010"),
  ),
  example(
    "leetcode-1293",
    "Moves, not cells",
    "칸 수가 아니라 이동 횟수",
    "grid = [[0,1,0,0,0],[0,1,1,1,0],[0,0,1,1,1],[1,0,0,1,0]], k = 1",
  ),
  example(
    "boj-4485",
    "Follow the valley",
    "낮은 곳을 따라서",
    "6",
    "1 9 2 1 1 2",
    "1 9 1 8 9 1",
    "2 8 1 9 9 0",
    "1 9 2 9 1 1",
    "0 1 1 9 1 9",
    "7 8 9 9 2 1",
    "0",
  ),
  example(
    "boj-1194",
    "Go back for the key",
    "열쇠를 가지러 되돌아가기",
    "5 9",
    ...rows("a..#b.#.1 ##.##.#.# ..0.A.B.. .######.# ....#1#.#"),
  ),
  example(
    "boj-1916",
    "More roads can cost less",
    "여러 번 갈아타는 쪽이 싸다",
    "5",
    "7",
    "1 2 2",
    "2 3 1",
    "3 4 2",
    "4 5 1",
    "1 5 9",
    "1 3 4",
    "3 5 5",
    "1 5",
  ),
  example(
    "library-checker-shortest-path",
    "Rooms count from 0",
    "방 번호는 0부터",
    "5 6 0 4",
    "0 1 4",
    "0 2 1",
    "2 1 0",
    "1 3 2",
    "2 3 5",
    "3 4 3",
  ),
];

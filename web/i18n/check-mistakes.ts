import type { ModelledMistake } from "../engine/checking";
import { defineWords } from "./words";

/** What each mistake is called, then two sentences: why it goes wrong, and the cure. */
type Explanations = Record<ModelledMistake | "dict-in-heap", [name: string, explanation: string]>;

const en: Explanations = {
  "visited-per-room": [
    "a search that keeps visited per room",
    "Coming back to a room with other traps sprung is a new situation, but it is thrown away as already seen. Keep visited and the distances per (room, mask of sprung traps), and toggle a trap's bit at every entry.",
  ],
  "visited-per-own-flag": [
    "a search that keeps visited per room and that room's own trap flag",
    "Which way a road points also depends on the traps in other rooms, so two different situations are taken for one. Keep the whole mask of sprung traps in the state.",
  ],
  "only-traps-revisited": [
    "a search in which only traps may be revisited",
    "The best route may pass a plain room twice, with different traps sprung each time. Keep visited per (room, mask) for every room, trap or not.",
  ],
  "current-room-alone": [
    "a search that takes a road's direction from the current room alone",
    "Both ends of a road can turn it, and two sprung ends cancel. A road runs backwards exactly when one end, not both, is a sprung trap.",
  ],
  "all-roads-turn": [
    "a search in which any trap turns every road around",
    "A trap turns only the roads that touch it, and the rest stay as they were. Decide each road's direction from its own two ends.",
  ],
  "shared-graph": [
    "a search that flips one shared graph in place",
    "The queue holds many routes at once, and a trap sprung on one of them turns the roads for all the others. Leave the graph alone, and carry a mask of sprung traps in each queue entry.",
  ],
  "parallel-roads": [
    "a matrix in which parallel roads overwrite each other",
    "Two rooms may be joined by several roads, and only the last one listed survives. Keep the least time for each pair, or use adjacency lists.",
  ],
  "traps-twice": [
    "a search that enters each trap at most twice",
    "The best route may need the same trap three times or more, with other traps changed in between. Drop the count: visited per (room, mask) is enough to end the search.",
  ],
  "no-visited": [
    "a search with no visited check",
    "It goes round every cheap circle again and again before it tries a dear road. Skip a (room, mask) that has already been reached as cheaply.",
  ],
  "dict-in-heap": [
    "a heap whose tuples hold a dict",
    "When two costs tie, Python goes on to compare the rest of the tuples, and dicts cannot be ordered. Keep the sprung traps as an integer bitmask instead.",
  ],
  "plain-bfs": [
    "plain BFS with a visited array",
    "BFS reaches each room first by the fewest moves, which need not be by the fewest black rooms. Use 0-1 BFS (white to the front of a deque, black to the back) or Dijkstra.",
  ],
  "right-and-down": [
    "a search that moves only right and down",
    "A detour up or left through white rooms is free, and can save a black room. Try all four directions, with 0-1 BFS or Dijkstra rather than one pass over a table.",
  ],
  "swapped-colours": [
    "a solution that reads 0 and 1 the wrong way round",
    "In this problem 1 is a white room and 0 a black one, unlike in most mazes. Entering a 0 costs 1, and entering a 1 is free.",
  ],
  "zero-distances": [
    "a search whose distances start at 0",
    "A room reached for free also has distance 0, so it cannot be told from an unvisited one. Fill the table with infinity or -1, and set only the start to 0.",
  ],
  "one-cell": [
    "a solution that mishandles n = 1",
    "With a single room the start is already the exit, and the answer is 0. Test for the exit when a room leaves the queue, not only among its neighbours.",
  ],
};

const ko: Explanations = {
  "visited-per-room": [
    "방문 여부를 방 번호로만 기록하는 풀이",
    "발동된 함정이 다르면 같은 방이라도 새로운 상황인데, 이미 방문했다며 버립니다. 방문 여부와 거리를 (방, 함정 비트마스크)마다 기록하고, 함정에 들어갈 때마다 그 비트를 뒤집으세요.",
  ],
  "visited-per-own-flag": [
    "방문 여부를 방과 그 방의 함정 상태로만 기록하는 풀이",
    "길의 방향은 다른 방의 함정에도 달려 있어서, 서로 다른 두 상황을 하나로 취급하게 됩니다. 모든 함정의 상태를 비트마스크로 담으세요.",
  ],
  "only-traps-revisited": [
    "함정 방만 다시 방문할 수 있는 풀이",
    "최적 경로는 함정 상태를 바꿔 가며 일반 방을 두 번 지나기도 합니다. 함정이든 아니든 모든 방의 방문 여부를 (방, 비트마스크)마다 기록하세요.",
  ],
  "current-room-alone": [
    "길의 방향을 현재 방만 보고 정하는 풀이",
    "길은 양 끝의 함정 모두에 영향을 받고, 둘 다 발동되면 원래 방향으로 돌아옵니다. 양 끝 중 정확히 하나만 발동됐을 때 뒤집으세요.",
  ],
  "all-roads-turn": [
    "함정을 밟으면 모든 길을 뒤집는 풀이",
    "함정은 자기와 연결된 길만 뒤집고 나머지 길은 그대로 둡니다. 길마다 양 끝 방을 보고 방향을 정하세요.",
  ],
  "shared-graph": [
    "그래프 하나를 탐색 도중에 직접 뒤집는 풀이",
    "큐에는 여러 경로가 함께 들어 있어서, 한 경로가 밟은 함정이 다른 경로의 길까지 뒤집습니다. 그래프는 그대로 두고 큐의 원소마다 함정 비트마스크를 담으세요.",
  ],
  "parallel-roads": [
    "인접 행렬에서 중복된 길을 덮어쓰는 풀이",
    "두 방 사이에 길이 여러 개일 수 있는데 마지막 길만 남습니다. 가장 짧은 시간을 남기거나 인접 리스트를 쓰세요.",
  ],
  "traps-twice": [
    "함정마다 두 번까지만 들어가는 풀이",
    "최적 경로는 다른 함정을 바꿔 가며 같은 함정을 세 번 이상 밟기도 합니다. 횟수 제한 없이 (방, 비트마스크)마다 방문 여부만 기록해도 탐색은 끝납니다.",
  ],
  "no-visited": [
    "방문 확인이 없는 풀이",
    "오래 걸리는 길을 시도하기 전에 짧은 순환을 끝없이 맴돕니다. 이미 같거나 더 짧은 시간에 도달한 (방, 비트마스크)는 건너뛰세요.",
  ],
  "dict-in-heap": [
    "힙의 튜플에 dict를 넣은 풀이",
    "비용이 같으면 Python은 튜플의 다음 원소를 비교하는데, dict는 크기를 비교할 수 없습니다. 함정 상태를 정수 비트마스크로 담으세요.",
  ],
  "plain-bfs": [
    "방문 배열만 쓰는 일반 BFS 풀이",
    "BFS는 이동 횟수가 가장 적은 길로 먼저 도착할 뿐, 그 길의 검은 방이 가장 적다는 보장은 없습니다. 0-1 BFS(흰 방은 덱의 앞, 검은 방은 뒤)나 다익스트라를 쓰세요.",
  ],
  "right-and-down": [
    "오른쪽과 아래로만 움직이는 풀이",
    "위나 왼쪽의 흰 방으로 돌아가면 비용 없이 검은 방을 피할 수 있습니다. 표를 한 번 채우는 대신 0-1 BFS나 다익스트라로 네 방향을 모두 살피세요.",
  ],
  "swapped-colours": [
    "0과 1을 반대로 읽은 풀이",
    "이 문제에서는 1이 흰 방, 0이 검은 방입니다. 0에 들어갈 때 비용이 1이고 1에 들어갈 때는 0입니다.",
  ],
  "zero-distances": [
    "거리 배열을 0으로 초기화한 풀이",
    "비용 없이 도착한 방도 거리가 0이어서 아직 방문하지 않은 방과 구별되지 않습니다. 배열을 무한대나 -1로 채우고 시작 방만 0으로 두세요.",
  ],
  "one-cell": [
    "n = 1을 처리하지 못하는 풀이",
    "방이 하나뿐이면 시작 방이 곧 끝 방이고 답은 0입니다. 이웃을 볼 때만이 아니라 큐에서 꺼낼 때 끝 방인지 확인하세요.",
  ],
};

export const mistakeWords = defineWords(
  {
    explanations: en,
    behavesLike: (name: string) => `This behaves like ${name}`,
    parting: "Where it parts from the right search",
    room: (room: number) => `room ${room}`,
    atStart: "At the start",
    after: (moves: number, cost: number) => `After move ${moves}, at a cost of ${cost}`,
    sprung: (rooms: number[]) =>
      rooms.length > 0 ? ` and with ${rooms.length > 1 ? "traps" : "trap"} ${rooms.join(", ")} sprung` : "",
    missed: (from: string, to: string) =>
      `the best route goes from ${from} to ${to}. A search with this mistake never carries on that way.`,
    forbidden: (from: string, to: string) =>
      `a search with this mistake takes the marked road from ${from} to ${to}, but it points the other way.`,
    mispriced: (from: string, to: string, counted: number, cost: number) =>
      `a search with this mistake counts ${counted} for going from ${from} to ${to}, which costs ${cost}.`,
    openThere: "Step to this moment",
  },
  {
    explanations: ko,
    behavesLike: (name) => `${name}처럼 동작합니다`,
    parting: "올바른 탐색과 갈라지는 곳",
    room: (room) => `${room}번 방`,
    atStart: "출발할 때",
    after: (moves, cost) => `${moves}번 이동해 비용이 ${cost}일 때`,
    sprung: (rooms) => (rooms.length > 0 ? `(${rooms.join(", ")}번 함정 발동)` : ""),
    missed: (from, to) =>
      `최적 경로는 ${from}에서 ${to}까지 이동합니다. 이 실수가 있는 탐색은 그 길로 이어 가지 못합니다.`,
    forbidden: (from, to) =>
      `이 실수가 있는 탐색은 표시된 길로 ${from}에서 ${to}까지 이동하지만, 그 길은 반대 방향입니다.`,
    mispriced: (from, to, counted, cost) =>
      `이 실수가 있는 탐색은 ${from}에서 ${to}까지 갈 때 비용을 ${counted}만큼 더하지만, 실제 비용은 ${cost}입니다.`,
    openThere: "이 순간을 단계별로 보기",
  },
);

import { defineWords } from "./words";

export type QueueEnd = "front" | "back" | undefined;

const endKo = (end: QueueEnd): string => (end ? `덱의 ${end === "front" ? "앞" : "뒤"}에 ` : "큐에 ");

/** One sentence for each event of the search. */
export const sentenceWords = defineWords(
  {
    start: (state: string) => `The search begins with one entry in the queue: ${state}, at cost 0.`,
    popLeast: (state: string, cost: number) =>
      `Pop ${state}. Nothing in the heap is cheaper, so its cost, ${cost}, is final.`,
    popEstimated: (state: string, sum: string) => `Pop ${state}: cost plus estimate, ${sum}, is the least in the heap.`,
    popFront: (state: string, cost: number) => `Pop ${state} from the front, at cost ${cost}.`,
    stale: (state: string, cost: number, known: number) =>
      `Skip ${state} at cost ${cost}: the entry is stale, because a way that costs ${known} was found after it.`,
    goal: (place: string, cost: number) => `The exit, ${place}, has left the queue: the search ends at cost ${cost}.`,
    wrongGoal: "But a cheaper way exists: plain BFS is wrong here.",
    exhausted: "The queue is empty and the exit was never reached: there is no way out.",
    road: (road: string) => `Road ${road}`,
    loop: (road: string) => `The loop ${road} is always open`,
    neitherSprung: (road: string) => `Neither end is sprung, so ${road} runs as drawn`,
    oneSprung: (sprung: number, other: number, road: string, now: string) =>
      `Room ${sprung} is sprung and room ${other} is not, so ${road} now runs ${now}`,
    bothSprung: (road: string) => `Both ends are sprung, so ${road} has turned twice and runs as drawn`,
    first: (state: string, end: QueueEnd) => `${state} is new: push it${end ? ` at the ${end}` : ""}.`,
    better: (state: string, known: number, end: QueueEnd) =>
      `That beats ${known} for ${state}: push it again${end ? `, at the ${end}` : ""}.`,
    notBetter: (state: string, known: number) => `No better than the ${known} known for ${state}.`,
    refused: (state: string, known: number) => `That would beat ${known}, but plain BFS has marked ${state} visited.`,
    selected: (state: string, cost: number, route: string) =>
      `The best way so far to ${state} costs ${cost}${route && `: ${route}`}.`,
  },
  {
    start: (state) => `${state}을 비용 0으로 큐에 넣고 탐색을 시작합니다.`,
    popLeast: (state, cost) => `${state}을 꺼냅니다. 힙에 더 싼 항목이 없으므로 비용은 ${cost}, 이대로 확정됩니다.`,
    popEstimated: (state, sum) => `${state}을 꺼냅니다. 비용과 추정값의 합(${sum})이 힙에서 가장 작습니다.`,
    popFront: (state, cost) => `맨 앞에서 ${state}을 꺼냅니다. 비용은 ${cost}입니다.`,
    stale: (state, cost, known) =>
      `비용이 ${cost}인 ${state}은 건너뜁니다. 큐에 넣은 뒤에 비용이 ${known}인 길을 찾았기 때문입니다.`,
    goal: (place, cost) => `출구인 ${place}을 꺼냈으므로 탐색을 마칩니다. 비용은 ${cost}입니다.`,
    wrongGoal: "하지만 더 싼 길이 있습니다. 일반 BFS는 여기서 틀립니다.",
    exhausted: "출구에 닿지 못한 채 큐가 비었습니다. 탈출할 수 없습니다.",
    road: (road) => `${road} 길입니다`,
    loop: (road) => `제자리로 돌아오는 ${road} 길은 언제나 열려 있습니다`,
    neitherSprung: (road) => `양쪽 모두 발동하지 않아 ${road} 길은 원래 방향입니다`,
    oneSprung: (sprung, other, road, now) =>
      `${sprung}번 방은 발동했고 ${other}번 방은 아니므로 ${road} 길은 지금 ${now} 방향입니다`,
    bothSprung: (road) => `양쪽 모두 발동해 ${road} 길은 두 번 뒤집혀 원래 방향입니다`,
    first: (state, end) => `${state}은 처음이므로 ${endKo(end)}넣습니다.`,
    better: (state, known, end) => `${state}의 기존 비용 ${known}보다 싸므로 ${endKo(end)}다시 넣습니다.`,
    notBetter: (state, known) => `${state}의 기존 비용 ${known}보다 싸지 않습니다.`,
    refused: (state, known) => `${known}보다 싸지만, 일반 BFS는 이미 방문한 ${state}을 다시 보지 않습니다.`,
    selected: (state, cost, route) => `${state}까지 지금 아는 최소 비용은 ${cost}입니다${route && `: ${route}`}.`,
  },
);

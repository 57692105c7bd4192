import type { Algorithm } from "../engine/algorithms";
import { defineWords } from "./words";

export const compareWords = defineWords(
  {
    settled: "States settled",
    pushes: "Pushes",
    largestQueue: "Largest queue",
    cost: (cost: number) => `cost ${cost}`,
    wrong: (cost: number) => `${cost}: wrong`,
    unreachable: "no way out",
    tooLong: "Too long to step through",
    watch: (name: string) => `Watch ${name}`,
    agree: "All find the same cost. The bars show the work that each did to find it.",
    exhausted: "There is no way out, so each has to try every state that it can reach.",
    incomplete: "Some of these searches are too long to record.",
    lucky: "Plain BFS is right on this drawing, but that is guaranteed only when every move costs the same.",
    refused: (found: number, state: string, kept: number, best: number) =>
      `Plain BFS is wrong: it ends at cost ${found}. It first reaches ${state} at cost ${kept} and marks it visited, so it turns down a later way that costs ${best}.`,
    stoppedEarly: (found: number, best: number) =>
      `Plain BFS is wrong: it stops at the exit at cost ${found}, by the fewest moves, while a longer way that costs ${best} is still in the queue.`,
    showFlaw: "Show me that step",
    differences: "One search, four queues",
    counting: "V counts states and E the moves between them.",
    ideas: {
      dijkstra: "A heap hands back the cheapest entry. Right for any costs of 0 or more.",
      "zero-one-bfs": "A free move goes to the front of a deque and a paid one to the back, which keeps it sorted.",
      "a-star": "Dijkstra, ordered by cost plus an estimate of what is left that is never too high.",
      bfs: "First in, first out, and the first visit is final. It finds the fewest moves, whatever they cost.",
    } satisfies Record<Algorithm, string>,
    needsZeroOne: "Not run here: it needs every move to cost 0 or 1.",
    needsEstimate: "Not run here: a graph without traps offers no estimate short of the answer itself.",
  },
  {
    settled: "확정한 상태",
    pushes: "넣은 횟수",
    largestQueue: "큐 최대 크기",
    cost: (cost) => `비용 ${cost}`,
    wrong: (cost) => `${cost}: 오답`,
    unreachable: "탈출 불가",
    tooLong: "너무 길어 볼 수 없습니다",
    watch: (name) => `${name} 단계별로 보기`,
    agree: "모두 같은 비용을 찾습니다. 막대는 각 알고리즘이 한 일의 양입니다.",
    exhausted: "탈출할 수 없으므로 모두 갈 수 있는 상태를 전부 살펴봅니다.",
    incomplete: "너무 길어 기록하지 못한 탐색이 있습니다.",
    lucky: "이 그림에서는 일반 BFS도 맞지만, 모든 이동의 비용이 같을 때만 정답이 보장됩니다.",
    refused: (found, state, kept, best) =>
      `일반 BFS의 답은 ${found}, 오답입니다. ${state}에 비용이 ${kept}인 길로 먼저 도착해 방문 표시를 했기 때문에, 나중에 찾은 비용 ${best}의 길을 버립니다.`,
    stoppedEarly: (found, best) =>
      `일반 BFS의 답은 ${found}, 오답입니다. 이동 횟수가 가장 적은 길로 출구에 닿자마자 멈추지만, 비용이 ${best}인 더 긴 길이 아직 큐에 남아 있습니다.`,
    showFlaw: "그 단계 보기",
    differences: "탐색은 하나, 큐는 넷",
    counting: "V는 상태의 수, E는 상태 사이의 이동 수입니다.",
    ideas: {
      dijkstra: "힙에서 가장 싼 항목부터 꺼냅니다. 비용이 0 이상이면 언제나 맞습니다.",
      "zero-one-bfs": "비용이 0인 이동은 덱의 앞에, 1인 이동은 뒤에 넣어 정렬된 순서를 지킵니다.",
      "a-star": "지금까지의 비용에, 실제보다 크지 않은 남은 비용의 추정값을 더해 꺼내는 다익스트라입니다.",
      bfs: "먼저 넣은 것부터 꺼내고 첫 방문을 그대로 확정합니다. 비용과 상관없이 이동 횟수가 가장 적은 길을 찾습니다.",
    },
    needsZeroOne: "여기서는 쓸 수 없습니다. 모든 이동의 비용이 0 또는 1이어야 합니다.",
    needsEstimate: "여기서는 쓰지 않습니다. 함정이 없는 그래프에는 답 자체 말고는 쓸 만한 추정값이 없습니다.",
  },
);

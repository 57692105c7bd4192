import type { Solved } from "../document/solved";
import { pictureWords } from "../i18n/picture";
import type { Language } from "../i18n/words";

/** The answer in words, in the judge's way of counting. */
export function answerSentence({ drawing, solution, judged, failure }: Solved, language: Language): string {
  const words = pictureWords[language];
  if (!solution) return failure ? words.stopped : words.solving;
  if (solution.status === "unreachable") return words.unreachable;
  if (solution.status === "too-large") return words.searchTooLarge;

  const { puzzle, problem } = drawing;
  const answer = judged ?? solution.cost;
  if (puzzle.kind === "graph") return problem === "programmers-81304" ? words.escape(answer) : words.cheapest(answer);
  if (puzzle.rule === "cheapest") return words.cheapest(answer);
  if (puzzle.rule === "fewest-breaks") return problem === "boj-2665" ? words.blackRooms(answer) : words.walls(answer);
  return answer === solution.cost ? words.moves(answer) : words.cells(answer);
}

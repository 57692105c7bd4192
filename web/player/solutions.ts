// Complete solutions of the two founding problems. Each pops the same states in the same order as the trace.
import type { FormatId } from "../engine/format-ids";
import type { Algorithm } from "./options";
import dequeJs from "./solutions/deque.js.txt";
import gridCpp from "./solutions/grid.cpp.txt";
import gridJava from "./solutions/grid.java";
import gridJs from "./solutions/grid.js.txt";
import gridPython from "./solutions/grid.py";
import heapJs from "./solutions/heap.js.txt";
import trapCpp from "./solutions/trap-dijkstra.cpp.txt";
import trapJava from "./solutions/trap-dijkstra.java";
import trapJs from "./solutions/trap-dijkstra.js.txt";
import trapPython from "./solutions/trap-dijkstra.py";

export { default as PSEUDOCODE } from "./solutions/pseudocode.txt";

export const CODE_LANGUAGES = ["Python", "C++", "Java", "JavaScript"] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
type Sources = Record<CodeLanguage, string>;

const grid = (queueJs: string): Sources => ({
  Python: gridPython,
  "C++": gridCpp,
  Java: gridJava,
  JavaScript: `${queueJs}\n${gridJs}`,
});

export const SOLUTIONS: Partial<Record<FormatId, Partial<Record<Algorithm, Sources>>>> = {
  "programmers-81304": {
    dijkstra: { Python: trapPython, "C++": trapCpp, Java: trapJava, JavaScript: `${heapJs}\n${trapJs}` },
  },
  "boj-2665": { dijkstra: grid(heapJs), "zero-one-bfs": grid(dequeJs) },
};

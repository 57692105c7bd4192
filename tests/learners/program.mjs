import { readFileSync } from "node:fs";

/** One of programs/, as a function that applies `[text, replacement]` edits to it. Each text must be there. */
function program(file, problem) {
  const source = readFileSync(new URL(`programs/${file}`, import.meta.url), "utf8");
  const language = file.endsWith(".py") ? "python" : "javascript";
  return (...edits) => ({
    problem,
    language,
    code: edits.reduce((code, [text, replacement]) => {
      if (!code.includes(text)) throw new Error(`${file} has no ${text}`);
      return code.replaceAll(text, replacement);
    }, source),
  });
}

export const TRAPS = "programmers-81304";
export const GRID = "boj-2665";

export const trapHeapPy = program("trap-heap.py", TRAPS);
export const trapMatrixPy = program("trap-matrix.py", TRAPS);
export const trapTableJs = program("trap-table.js.txt", TRAPS);
export const trapSweepJs = program("trap-sweep.js.txt", TRAPS);
export const gridDequePy = program("grid-deque.py", GRID);
export const gridRecursivePy = program("grid-recursive.py", GRID);
export const gridRelaxJs = program("grid-relax.js.txt", GRID);

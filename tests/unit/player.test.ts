import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { replayFilm, stepsFilm } from "../../web/player/film";
import { isLit, listing, ruleOf } from "../../web/player/listing";
import { Naming } from "../../web/player/naming";
import { openTrace } from "../../web/player/open-trace";
import { ALGORITHMS, captionAt } from "../../web/player/options";
import { eventSentence } from "../../web/player/step-sentence";
import { puzzles } from "./support/arbitraries";
import { lab } from "./support/lab";
import { traceOf } from "./support/trace";

// The real engine, on this thread instead of a worker.
vi.mock("../../web/engine/worker/client", () => ({ askLab: async (name, args) => lab[name](...args) }));

function solvedFrom(text) {
  const [{ format, puzzle }] = lab.parse(text);
  return { drawing: { problem: format, puzzle }, solution: lab.solve(puzzle) };
}

const SAMPLE = solvedFrom("4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3]");
const framesOf = (film) => Promise.all(Array.from({ length: film.length }, (_, index) => film.frame(index)));

test("every event of every rule lights a line of pseudocode, and has its numbers in both languages", () => {
  const pseudocode = readFileSync("web/player/solutions/pseudocode.txt", "utf8");
  const seen = new Set();
  const property = fc.property(puzzles, fc.constantFrom(...ALGORITHMS), (puzzle, algorithm) => {
    const trace = traceOf(puzzle, algorithm);
    const lines = listing(pseudocode, trace.algorithm, ruleOf(puzzle));
    for (const event of trace.events().slice(-40)) {
      seen.add(event.kind);
      expect(lines.some((line) => isLit(line, event))).toBe(true);
      for (const language of ["en", "ko"] as const) {
        const sentence = eventSentence(
          event,
          trace,
          new Naming({ problem: "boj-1261", puzzle }, language, trace.traps),
        );
        expect(sentence).not.toMatch(/undefined|NaN/);
        if (event.move && !event.move.obstacle) expect(sentence).toContain(`=\u00a0${event.total}`);
      }
    }
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
  expect(seen.size).toBe(8);
});

test("a caption lasts until the next, in whatever order they are listed", () => {
  const captions = [
    { step: 5, text: "" },
    { step: 2, text: "Look" },
  ];
  expect([1, 2, 4, 5].map((step) => captionAt(captions, step))).toEqual(["", "Look", "Look", ""]);
});

test("a trace that the engine has dropped is recorded again", async () => {
  const large = lab.generate({ kind: "noise", rule: "cheapest", width: 150, height: 150, wallPercent: 50, seed: 5 });
  const trace = await openTrace(large);
  const before = await trace.view({ step: 999 });
  await openTrace(SAMPLE.drawing.puzzle);
  expect((await trace.view({ step: 999 })).event).toEqual(before.event);
});

describe("a film", () => {
  test("of the replay swings a road round once for each trap entered at its ends", async () => {
    const frames = await framesOf(await replayFilm(SAMPLE, "en"));
    const turns = frames.map(({ scene }) => scene.roadTurn(1));
    expect(turns).toEqual(turns.toSorted((a, b) => a - b));
    expect([...new Set(turns.filter(Number.isInteger))]).toEqual([0, 1, 2, 3]);
    expect(turns.some((turn) => turn > 1 && turn < 2)).toBe(true);
    expect([frames[0].caption, frames.at(-1).caption]).toEqual(["Start at room 1.", "The fastest escape takes 4"]);
  });

  test("of a long route skips moves, but ends at the exit", async () => {
    const film = await replayFilm(solvedFrom(`1 500\n${"1".repeat(500)}`), "ko");
    expect([film.length, (await film.frame(film.length - 1)).scene.route.route.at(-1)]).toEqual([121, 499]);
  });

  test("without a route is one still", async () => {
    const [only, ...rest] = await framesOf(await replayFilm(solvedFrom("2, 1, 2, [[2, 1, 1]], []"), "en"));
    expect([only.caption, rest]).toEqual(["No route: the exit is unreachable", []]);
  });

  test("of steps keeps within the trace, under the author's caption or its own sentence", async () => {
    const range = { from: 17, to: 99, captions: [{ step: 18, text: "Out!" }] };
    const frames = await framesOf(await stepsFilm(SAMPLE, range, "en"));
    expect(frames.map(({ caption }) => caption)).toEqual([expect.stringMatching(/^Pop room 4/), "Out!"]);
    expect([...frames[1].scene.route.route]).toEqual([1, 2, 3, 2, 4]);
  });
});

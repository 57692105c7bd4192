import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { adviceFor } from "../../web/check/advice";
import { caseArchive } from "../../web/check/case-archive";
import { findConvention } from "../../web/check/search/convention";
import { findCounterexample } from "../../web/check/search/find";
import { observe, Subject } from "../../web/check/search/trial";
import { CHECKED_PROBLEMS, STAGES } from "../../web/engine/checking";
import { CORRECT } from "../learners/correct.mjs";
import { SLOW_OR_RAISING, WRONG_ANSWERS } from "../learners/known-mistakes.mjs";
import { BUGS_AT_SCALE, SMALL_BUGS } from "../learners/other-bugs.mjs";
import { GRID, gridRelaxJs, TRAPS, trapHeapPy, trapMatrixPy } from "../learners/program.mjs";
import { check, toolsFor } from "./support/checker";
import { lab } from "./support/lab";
import { naiveCost } from "./support/naive";
import { rewalk } from "./support/rewalk";

const sideOrRooms = (puzzle) => (puzzle.kind === "grid" ? puzzle.width : puzzle.rooms);

/** The text is the puzzle, the judge could give it, and the answer shown is the naive solver's. */
function expectFair(problem, { puzzle, input, answer }) {
  expect(lab.parse(input, { format: problem })[0].puzzle).toEqual(puzzle);
  expect(lab.advise(puzzle, problem)).toEqual([]);
  if (sideOrRooms(puzzle) <= 10) expect(answer).toBe(naiveCost(puzzle));
}

async function counterexampleOf(solution) {
  const verdict = await check(solution);
  expect(verdict.kind).toBe("failed");
  const { testCase, right } = verdict.failure;
  expectFair(solution.problem, testCase);
  expect(right).toBe(false);
  expect(rewalk(testCase.puzzle, verdict.route)).toBe(testCase.answer);
  return { ...verdict, size: sideOrRooms(testCase.puzzle) };
}

test.each(CHECKED_PROBLEMS)("the cases of %s are fair, and reach the judge's limits", (problem) => {
  const cases = STAGES.flatMap((stage) => lab.testCases(problem, stage, 0, 100, 3));
  for (const testCase of cases) expectFair(problem, testCase);
  expect(Math.max(...cases.map(({ puzzle }) => sideOrRooms(puzzle)))).toBe(problem === GRID ? 50 : 1000);
});

describe("a known mistake", () => {
  test.each([...WRONG_ANSWERS, ...SLOW_OR_RAISING])(
    "%s gets a small counterexample and its name",
    async (id, solution) => {
      const { mistake, size } = await counterexampleOf(solution);
      expect(mistake).toBe(id);
      expect(size).toBeLessThanOrEqual(5);
    },
  );

  test.each(WRONG_ANSWERS)(
    "%s is named from the short set's outputs alone",
    async (id, { language, code, problem }) => {
      const tools = toolsFor(language);
      const subject = new Subject(tools, code, await findConvention(tools, code, problem));
      const observations = [];
      for (const testCase of lab.tellingCases(problem)) observations.push(observe(await subject.test(testCase, 400)));
      expect(lab.diagnose(problem, observations)?.mistake).toBe(id);
    },
  );
});

describe("a bug that is on no list", () => {
  test.each(Object.entries(SMALL_BUGS))("%s", async (_, solution) => {
    expect((await counterexampleOf(solution)).size).toBeLessThanOrEqual(6);
  });

  test.each(["room and mask are glued into one string", "rows are read as numbers"])("%s", async (name) => {
    const { size, mistake } = await counterexampleOf(BUGS_AT_SCALE[name]);
    expect(size).toBeLessThan(20);
    expect(mistake).toBeUndefined();
  });

  test.each(["the exit is taken to be room n", "it never moves up", "it tries every route"])(
    "is given no name: %s",
    async (name) => expect((await check(SMALL_BUGS[name] ?? BUGS_AT_SCALE[name])).mistake).toBeUndefined(),
  );
});

describe("correct code", () => {
  test.each(["a heap class", "0-1 BFS", "deep recursion, open(0) and exit()"])("%s passes", async (name) => {
    expect(await check(CORRECT[name])).toMatchObject({ kind: "passed" });
  });

  /** A check in which runs that `takesTooLong` come back as timeouts. */
  function checkWithTimeouts(takesTooLong) {
    const tools = toolsFor("javascript");
    const runSome = async ([job]) =>
      takesTooLong(job) ? [{ status: "timeout", output: "", readInput: true, ms: job.limitMs }] : tools.runSome([job]);
    return findCounterexample(
      { ...tools, runSome },
      { code: gridRelaxJs().code, chosen: GRID, seed: 0, onProgress() {} },
    );
  }

  test("that is slow on large cases gets only advice", async () => {
    const verdict = await checkWithTimeouts(({ input }) => input.startsWith("50\n"));
    expect(verdict).toMatchObject({ kind: "passed", unfinished: { testCase: { puzzle: { width: 50 } } } });
    expect(adviceFor(verdict, "", "en")).toEqual([expect.stringContaining("50 × 50")]);
  });

  test("is not accused when the machine stalls", async () => {
    let runs = 0;
    expect(await checkWithTimeouts(({ limitMs }) => ++runs % 500 > 400 && limitMs < 1000)).toMatchObject({
      kind: "passed",
    });
  });

  test("that searches the list of traps is told so, if it is slow", () => {
    const slow = { kind: "passed", cases: 1, slowestMs: 2000 };
    expect(adviceFor(slow, trapMatrixPy().code, "en")).toEqual([expect.stringContaining("in traps")]);
    expect(adviceFor({ ...slow, slowestMs: 20 }, trapMatrixPy().code, "en")).toEqual([]);
    expect(adviceFor(slow, trapHeapPy(["in enumerate(traps)", "in traps"]).code, "en")).toEqual([]);
  });
});

test("each .out of the download is the answer to its .in", async () => {
  const files = unzipSync(await caseArchive(toolsFor("python").ask, TRAPS));
  const inputs = Object.keys(files).filter((name) => name.endsWith(".in"));
  expect(inputs.length).toBeGreaterThan(200);
  for (const name of inputs) {
    expect(`${lab.judge(strFromU8(files[name]))}\n`).toBe(strFromU8(files[name.replace(/in$/, "out")]));
  }
});

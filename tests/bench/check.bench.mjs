// From pressing "Find a counterexample" to the verdict, in Chromium, once the language has loaded.
import {
  checkEnded,
  counterexampleOf,
  findButtonOf,
  openCheck,
  runCheck,
  solutionOf,
} from "../browser/support/check.mjs";
import { DESKTOP, launchChromium, serveSite } from "../browser/support/site.mjs";
import { CORRECT } from "../learners/correct.mjs";
import { SLOW_OR_RAISING, WRONG_ANSWERS } from "../learners/known-mistakes.mjs";
import { BUGS_AT_SCALE, SMALL_BUGS } from "../learners/other-bugs.mjs";
import { GRID } from "../learners/program.mjs";
import { median, printTable, time } from "./measure.mjs";

async function measure(page, [name, { code, language, problem }]) {
  await page.getByRole("button", { name: problem === GRID ? "2665" : "81304" }).click();
  await solutionOf(page).fill(code);
  const ms = await time(async () => {
    await findButtonOf(page).click();
    await checkEnded(page);
  }, 1);
  const found = counterexampleOf(page);
  if (!(await found.isVisible())) return { name, language, ms };
  const size = Number.parseInt(await found.locator("pre").innerText(), 10);
  const named = (await found.locator(`[data-mistake="${name}"]`).count()) > 0;
  return { name, language, ms, size, named };
}

function summary(label, results) {
  const sizes = results.flatMap(({ size }) => size ?? []);
  return {
    Solutions: label,
    Tried: results.length,
    "Counterexample found": sizes.length,
    "Median rooms or side": median(sizes),
    "Median ms": median(results.map(({ ms }) => ms)),
    "Slowest ms": Math.max(...results.map(({ ms }) => ms)),
  };
}

function byMistake(results) {
  return [...new Set(results.map(({ name }) => name))].map((mistake) => {
    const own = results.filter(({ name }) => name === mistake);
    const slowest = (wanted) =>
      own.flatMap(({ language, ms }) => (language === wanted ? ms : [])).sort((a, b) => b - a)[0];
    return {
      Mistake: mistake,
      "Rooms or side": Math.max(...own.map(({ size }) => size)),
      Named: `${own.filter(({ named }) => named).length} of ${own.length}`,
      "Python ms": slowest("python"),
      "JavaScript ms": slowest("javascript"),
    };
  });
}

export async function run() {
  const [browser, site] = await Promise.all([launchChromium(), serveSite()]);
  try {
    const page = await browser.newPage({ ...DESKTOP, locale: "en-US", serviceWorkers: "block" });
    await page.goto(site.url);
    await openCheck(page);
    printTable("Check: the first run of a language, served from this machine", [
      { Language: "JavaScript", ms: await time(() => runCheck(page, "console.log(9)"), 1) },
      { Language: "Python", ms: await time(() => runCheck(page, "print(9)"), 1) },
    ]);

    async function measureAll(solutions) {
      const results = [];
      for (const solution of solutions) results.push(await measure(page, solution));
      return results;
    }
    printTable("Check: known mistakes", byMistake(await measureAll([...WRONG_ANSWERS, ...SLOW_OR_RAISING])));
    printTable("Check: other solutions", [
      summary("Bugs on no list", await measureAll(Object.entries(SMALL_BUGS))),
      summary("Bugs that need a larger case", await measureAll(Object.entries(BUGS_AT_SCALE))),
      summary("Correct", await measureAll(Object.entries(CORRECT))),
    ]);
  } finally {
    await browser.close();
    site.close();
  }
}

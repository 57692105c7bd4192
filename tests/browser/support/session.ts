import axeCore from "axe-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { DESKTOP, launchChromium, serveSite, solvedOn } from "./site.mjs";

export * from "./site.mjs";

/** One browser and one site for a test file. A test fails if any of its pages throws. */
export function useSession() {
  const contexts = [];
  const errors = [];
  const session = {
    browser: undefined,
    site: undefined,

    /** A new visitor, with storage of their own. */
    async context(options = {}) {
      const context = await session.browser.newContext({
        ...DESKTOP,
        locale: "en-US",
        serviceWorkers: "block",
        ...options,
      });
      context.on("weberror", (error) => errors.push(error.error()));
      contexts.push(context);
      return context;
    },

    /** Opens the page, for a new visitor unless given a context, and waits for its first answer. */
    async open({ path = "", context = undefined, ...options } = {}) {
      const page = await (context ?? (await session.context(options))).newPage();
      await page.goto(session.site.url + path);
      await solvedOn(page);
      return page;
    },
  };

  beforeAll(async () => {
    [session.browser, session.site] = await Promise.all([launchChromium(), serveSite()]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await session.browser?.close();
    session.site?.close();
  });
  return session;
}

export async function axeViolations(page) {
  await page.evaluate(axeCore.source);
  const { violations } = await page.evaluate(() => axe.run());
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

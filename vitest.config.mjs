import { defineConfig } from "vitest/config";

const project = (name, folders) => ({
  extends: true,
  test: { name, include: [`tests/{${folders}}/**/*.test.{ts,mjs}`] },
});

export default defineConfig({
  test: {
    // Generous, so that a busy machine fails nothing. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
    // "extra" needs Firefox, Python, g++ and a JDK, which .ci/run installs.
    projects: [project("main", "unit,browser,package"), project("extra", "firefox,solutions")],
  },
});

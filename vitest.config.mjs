import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Generous, so that a busy machine fails nothing. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    include: ["tests/**/*.test.{ts,mjs}"],
    maxWorkers: 2,
  },
});

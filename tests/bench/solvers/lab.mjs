// The whole engine, for its generators and heat maps. The package exports only the core.
import { build } from "esbuild";

const outfile = "build/bench/lab.mjs";
await build({ entryPoints: ["tests/unit/support/lab.ts"], bundle: true, format: "esm", outfile });

export const { lab } = await import(`../../../${outfile}`);

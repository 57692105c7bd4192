import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { store } from "../../web/document/stored";
import { InputError } from "../../web/engine/input-error";
import { isLink, readLink, writeLink } from "../../web/share/link";
import frozen from "./frozen/links.json";
import { puzzles } from "./support/arbitraries";

// By hand: FUZZ_SECONDS=900 npx vitest run tests/unit/links.test.ts -t fuzzing
const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const SEEDED = { seed: 6, numRuns: 300 };
const FUZZING = seconds ? { numRuns: Infinity, interruptAfterTimeLimit: (seconds * 1000) / 3 } : SEEDED;

const drawings = puzzles.map((puzzle) => ({ problem: puzzle.kind === "grid" ? "boj-2665" : "boj-1916", puzzle }));
const text = fc.string({ unit: "binary", minLength: 1 });
const shareds = fc.record(
  {
    drawing: drawings,
    mode: fc.constantFrom("view", "edit", "steps", "walk"),
    step: fc.integer({ min: 1, max: 10_000_000 }),
    algorithm: fc.constantFrom("dijkstra", "zero-one-bfs", "a-star", "bfs"),
    panels: fc.subarray(["queue", "table", "code"]),
    loop: fc.constantFrom([0, 0], [3, 19]),
    autoplay: fc.constant(true),
    lang: fc.constantFrom("en", "ko"),
    theme: fc.constantFrom("light", "dark"),
    title: text,
    captions: fc.array(fc.record({ step: fc.nat(), text }), { minLength: 1, maxLength: 3 }),
  },
  { requiredKeys: ["drawing", "mode"] },
);

const linkOf = (...parts) =>
  `#maze=1.${deflateSync(Buffer.concat(parts.map((part) => Buffer.from(part)))).toString("base64url")}z`;

const reasonOf = (link) =>
  readLink(link).then(
    () => "read",
    (error) => (error instanceof InputError ? error.reason : Promise.reject(error)),
  );

const noise = (seed) => ({
  problem: "boj-2665",
  puzzle: {
    ...{ kind: "grid", rule: "fewest-breaks", width: 50, height: 50, start: 0, exits: [2499] },
    cells: Uint8Array.from(fc.sample(fc.noBias(fc.nat(1)), { seed, numRuns: 2500 })),
  },
});

test("a link gives back all that went in", () =>
  fc.assert(
    fc.asyncProperty(shareds, async (shared) => {
      expect(await readLink(`https://example.org/a/${await writeLink(shared)}`)).toEqual(shared);
    }),
    SEEDED,
  ));

test.each([1, 2, 3])("the whole address of a random 50 x 50 maze is under 600 characters (seed %i)", async (seed) => {
  const fragment = await writeLink({ drawing: noise(seed), mode: "steps", step: 12345, algorithm: "zero-one-bfs" });
  expect(`https://some-long-user-name.github.io/maze-playground/${fragment}`.length).toBeLessThan(600);
});

test.each(frozen)("a published link still reads: $name", async ({ link, stored, settings }) => {
  const { drawing, ...rest } = await readLink(link);
  expect(JSON.parse(store(drawing))).toEqual(stored);
  expect(rest).toEqual(settings);
});

test("a link cut anywhere is refused as damaged", async () => {
  const link = await writeLink({ drawing: noise(1), mode: "steps", step: 120 });
  for (let length = 2; length < link.length; length++) {
    expect(isLink(link.slice(0, length))).toBe(true);
    expect(await reasonOf(link.slice(0, length))).toBe("link-corrupt");
  }
  expect([isLink(""), isLink("#")]).toEqual([false, false]);
});

test.each([
  ["link-newer", "#mode=tour&maze=2.whatever"],
  ["link-corrupt", "#maze=0.eJwDAAAAAAEz"],
  ["link-corrupt", frozen[0].link.replace("#", "#step=1.5&")],
  ["read", frozen[0].link.replace("#", "#utm_source=blog&")],
  ["document-newer", linkOf('[{"mazePlayground":2}]\n')],
  ["link-corrupt", linkOf('[["boj-2665",0,3,3,[0,0],[[2,2]]]]\n', [0])],
  ["link-corrupt", linkOf('[["boj-2665",0,0,4000000000,[0,0],[[0,0]]]]\n')],
  ["link-too-large", linkOf('[["boj-2665",0,5000,5000,[0,0],[[2,2]]]]\n', Buffer.alloc(3_125_000))],
])("%s: case %#", async (reason, link) => expect(await reasonOf(link)).toBe(reason));

test("inflating stops at the limit, short of the link's end", async () => {
  const bomb = linkOf(Buffer.alloc(100 * 2 ** 20));
  // Were the end reached, its damage would be the reason.
  expect(await reasonOf(`${bomb.slice(0, -100)}z`)).toBe("link-too-large");
});

describe("fuzzing", { timeout: seconds * 1000 + 120_000 }, () => {
  test("a changed character never gives another maze", () =>
    fc.assert(
      fc.asyncProperty(drawings, fc.nat(), fc.string({ maxLength: 2 }), async (drawing, at, inserted) => {
        const link = await writeLink({ drawing, mode: "view" });
        const place = 1 + (at % (link.length - 1));
        const outcome = await readLink(link.slice(0, place) + inserted + link.slice(place + 1)).catch((error) => error);
        if (!(outcome instanceof InputError)) expect(outcome.drawing).toEqual(drawing);
      }),
      FUZZING,
    ));

  test("any text or bytes get an InputError", () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(
          text,
          text.map((data) => `#maze=1.${data}z`),
          fc.uint8Array().map(linkOf),
        ),
        async (link) => {
          expect(await reasonOf(link)).toBe("link-corrupt");
        },
      ),
      FUZZING,
    ));

  test("a well-packed link with any one value replaced is refused, or is a drawing that can be shared again", () => {
    const headers = [
      [["boj-2206", 1, 4, 2, [0, 0], [[1, 3]], 1], "title", [{ step: 1, text: "a" }]],
      ...frozen.map(({ stored }) => [stored]),
    ];
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 9 }), fc.maxSafeInteger());
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...headers), fc.nat(40), values, async (header, target, value) => {
        let index = 0;
        const link = linkOf(`${JSON.stringify(header, (_, old) => (index++ === target ? value : old))}\n`, [6]);
        if ((await reasonOf(link)) !== "read") return;
        const shared = await readLink(link);
        expect((await readLink(await writeLink(shared))).drawing.puzzle).toEqual(shared.drawing.puzzle);
      }),
      FUZZING,
    );
  });
});

import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { examplesIn } from "../browser/support/examples";
import { serveSite, useSession } from "../browser/support/session";

const session = useSession();

// Installing from git builds the last commit from nothing, which takes minutes: INSTALL_FROM_GIT=1 asks for it.
describe.each(process.env.INSTALL_FROM_GIT ? ["tarball", "git"] : ["tarball"])("installed from a %s", (source) => {
  let app = "";
  const inApp = (command) => execSync(command, { cwd: app, encoding: "utf8" });
  const write = (name, text) => writeFileSync(join(app, name), text);

  beforeAll(() => {
    app = mkdtempSync(join(tmpdir(), "maze-app-"));
    write("package.json", '{ "type": "module" }');
    if (source === "tarball") execSync(`npm pack --ignore-scripts --silent --pack-destination "${app}"`);
    const tarball = readdirSync(app).find((name) => name.endsWith(".tgz"));
    inApp(`npm install --no-audit --no-fund ${tarball ? `./${tarball}` : `git+${pathToFileURL(".")}`}`);
  }, 1_200_000);
  afterAll(() => rmSync(app, { recursive: true }));

  test("it brings no other package and nothing to compile", () => {
    expect(readdirSync(join(app, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["maze-playground"]);
    expect(readdirSync(join(app, "node_modules/maze-playground"))).not.toContain("cpp");
  });

  test.each(examplesIn("api.md", "js"))("the reference's example %# prints in Node what its comments say", (code) => {
    write("example.js", `import "maze-playground/element";\n${code}`);
    expect(inApp("node example.js").trimEnd().split("\n")).toEqual(code.match(/(?<=; \/\/ ).*/g));
  });

  test.each(["nodenext", "preserve"])("its types hold under module %s", (module) => {
    write("element.ts", `${examplesIn("api.md", "ts")[0]}\n// @ts-expect-error\nmaze.mode = "dance";`);
    write("engine.ts", `${examplesIn("api.md", "js")[0]}\n// @ts-expect-error\nengine.print(puzzle, "boj-1");`);
    const tsc = resolve("node_modules/typescript/bin/tsc");
    expect(inApp(`node "${tsc}" --noEmit --strict --target es2022 --module ${module} element.ts engine.ts`)).toBe("");
  });

  test("it embeds in a Vite app", async () => {
    write("main.ts", examplesIn("api.md", "ts")[0]);
    write("index.html", '<!doctype html><html lang="en"><script type="module" src="./main.ts"></script></html>');
    await build({ root: app, base: "./", configFile: false, logLevel: "error" });
    const site = await serveSite(join(app, "dist"));
    onTestFinished(site.close);
    const page = await (await session.context()).newPage();
    await page.goto(site.url);
    await page.getByRole("slider", { name: "Step" }).fill("2");
    await page.getByText("The trap springs.").waitFor();
    expect([await page.title(), page.workers().length]).toEqual(["Escaped in 5", 1]);
  });
});

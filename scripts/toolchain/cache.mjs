import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { say } from "../shell.mjs";

const cache =
  process.env.MAZE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "maze-playground");

/**
 * A folder of the per-user cache, filled on first use. An interrupted install starts again from nothing.
 * @param {string} name
 * @param {string} description
 * @param {(folder: string) => void} install
 * @returns {string}
 */
export function cached(name, description, install) {
  const folder = join(cache, name);
  const stamp = `${folder}.installed`;
  if (!existsSync(stamp) || !existsSync(folder)) {
    say(`Installing ${description} into ${folder} (once)`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(dirname(folder), { recursive: true });
    install(folder);
    writeFileSync(stamp, "");
  }
  return folder;
}

// Minifying strips the libraries' licence comments, so their licences travel in a file beside the code.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const bundled = new Set();

/** @type {import("esbuild").Plugin} */
export const noteLibraries = {
  name: "note-libraries",
  setup(build) {
    build.onLoad({ filter: /node_modules/ }, ({ path }) => {
      bundled.add(/^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0]);
      return undefined;
    });
  },
};

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, homepage = "" } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [
    `${name} ${version} (${license}) ${homepage}`,
    ...files.map((file) => readFileSync(`${folder}/${file}`, "utf8")),
  ];
}

/**
 * Lists every library bundled so far.
 * @param {string} folder
 * @param {string[]} copied the folders of packages that are served as they come
 */
export function writeNotices(folder, copied = []) {
  const notices = [...[...bundled].sort(), ...copied].map((library) => noticeOf(library).join("\n\n"));
  writeFileSync(`${folder}/THIRD-PARTY.txt`, notices.join(`\n${"-".repeat(80)}\n\n`));
}

// Solutions that a judge accepts, in the styles that people write.
import {
  gridDequePy,
  gridRecursivePy,
  gridRelaxJs,
  trapHeapPy,
  trapMatrixPy,
  trapSweepJs,
  trapTableJs,
} from "./program.mjs";

export const CORRECT = {
  "a heap and a dict": trapHeapPy(),
  "a matrix, tabs, prints, a global and trailing tests": trapMatrixPy(),
  "a heap class": trapTableJs(),
  "no heap, an implicit global and a trailing test": trapSweepJs(),
  "0-1 BFS": gridDequePy(),
  "deep recursion, open(0) and exit()": gridRecursivePy(),
  "relaxing from a plain queue": gridRelaxJs(),
};

const readsPy = (lines) => gridDequePy(["input = sys.stdin.readline", lines]);
const printsPy = (lines) => gridDequePy(["print(dist[n - 1][n - 1])", `answer = dist[-1][-1]\n${lines}`]);
const appended = (solution, text) => ({ ...solution, code: solution.code + text });
const indented = (code) => code.replace(/^(?=.)/gm, "    ");
const wrapped = (before, after) => ({ ...gridDequePy(), code: `${before}\n${indented(gridDequePy().code)}\n${after}` });
const mainJs = (lines) =>
  gridRelaxJs([
    'const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n");\nconsole.log(fewest(lines));',
    lines,
  ]);
const READLINE = 'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });';

/** The same algorithms, meeting the judge in other ways. */
export const STYLES = {
  "input()": readsPy(""),
  "sys.stdin.buffer": readsPy("input = lambda: sys.stdin.buffer.readline().decode()"),
  "sys.stdin.read": readsPy("input = iter(sys.stdin.read().split()).__next__"),
  "open('/dev/stdin')": readsPy("input = open('/dev/stdin').readline"),
  "os.read and os.fstat": readsPy(
    "import io, os\ninput = io.StringIO(os.read(0, os.fstat(0).st_size).decode()).readline",
  ),
  "a replaced sys.stdin": readsPy("import io\nsys.stdin = io.TextIOWrapper(sys.stdin.detach())"),
  "os.fdopen, which closes the descriptor": readsPy("import os\ninput = os.fdopen(0).readline"),
  "a raised stack limit": readsPy("import resource\nresource.setrlimit(resource.RLIMIT_STACK, (1 << 29, -1))"),
  fileinput: readsPy("import fileinput\ninput = fileinput.FileInput().readline"),
  "sys.stdout.write, and noise on stderr": printsPy("print(dist, file=sys.stderr)\nsys.stdout.write(str(answer))"),
  "sys.stdout.buffer": printsPy("sys.stdout.buffer.write(b'%d\\n' % answer)\nsys.stdout.close()"),
  "open(1) and quit()": printsPy("out = open(1, 'w')\nout.write(f'{answer}\\n')\nquit()"),
  "os.write and os._exit": printsPy("import os\nos.write(1, str(answer).encode())\nos._exit(0)"),
  "io.FileIO(1)": printsPy("import io\nio.FileIO(1, 'w').write(b'%d' % answer)"),
  atexit: printsPy("import atexit\natexit.register(print, answer)"),
  "a solution() that reads for itself": wrapped("def solution():", "if __name__ == '__main__':\n    solution()"),
  "a thread": wrapped(
    "import threading\ndef main():",
    "threading.stack_size(1 << 26)\nthreading.Thread(target=main).start()",
  ),
  "all indented, as copied from a post": wrapped("", ""),
  "Windows line ends and Korean comments": gridDequePy(["queue = ", "# 흰 방은 앞에 넣는다\nqueue = "], ["\n", "\r\n"]),
  "a dataclass, types and a float": trapHeapPy(
    [
      "INF =",
      "from dataclasses import dataclass\nfrom typing import List\n@dataclass\nclass Unused:\n    cost: 'int'\nINF =",
    ],
    ["traps):\n    bit", "traps: List[int]) -> int:\n    bit"],
    ["(0, start, 0)", "(0.0, start, 0)"],
  ),
  "tests under __main__": appended(trapHeapPy(), "if __name__ == '__main__':\n    print(solution(*eval(input())))"),
  "a reader of its own": appended(trapHeapPy(), "print(solution(*eval(input())))"),
  "a mutable default": trapHeapPy(["traps):\n    bit", "traps, best={}):\n    bit"], ["    best = {}\n", ""]),

  "readFileSync(0)": mainJs(
    'const fs = require("node:fs");\nconsole.log(fewest(fs.readFileSync(0, "utf8").trim().split("\\n")));',
  ),
  "a path by platform": mainJs(
    'const path = process.platform === "linux" ? "/dev/stdin" : __dirname + "/input.txt";\nrequire("path").basename(__dirname);\nprocess.stdout.write(fewest((require("fs").readFileSync(path) + "").trim().split(/\\s+/)) + "\\n");',
  ),
  "readline events": mainJs(
    `${READLINE}\nconst all = [];\nrl.on("line", (line) => all.push(line)).on("close", () => { console.log(fewest(all)); process.exit(); });`,
  ),
  "a readline that is never used": gridRelaxJs(["const lines = req", `${READLINE}\nconst lines = req`]),
  "tests that use assert": appended(
    trapTableJs(),
    'require("assert").strictEqual(solution(2, 1, 2, [[1, 2, 1]], []), 1);',
  ),
  "readline closed early": mainJs(
    `${READLINE}\nconst all = [];\nrl.on("line", function (line) { if (all.push(line) > +all[0]) rl.close(); });\nrl.on("close", () => console.log(fewest(all)));`,
  ),
  "for await": mainJs(
    `${READLINE}\n(async () => { const all = []; for await (const line of rl) all.push(line); console.log(fewest(all)); process.exit(0); })();`,
  ),
  "stdin events": mainJs(
    'let text = "";\nprocess.stdin.resume();\nprocess.stdin.setEncoding("utf8");\nprocess.stdin.on("data", (chunk) => (text += chunk));\nprocess.stdin.on("end", () => console.log("%d", fewest(text.trim().split("\\n"))));',
  ),
  "a module with a shebang": mainJs(
    '#!/usr/bin/env node\nimport { readFileSync as read } from "fs";\nimport * as unused from "http";\nconsole.log(fewest(read(process.stdin.fd).toString().trim().split("\\n")));',
  ),
  "strict, with require.main": mainJs(
    '"use strict";\nconst process = require("process");\nif (require.main === module) console.log(fewest(require("fs").readFileSync(0).toString().trim().split("\\n")));',
  ),
  "a function of the grid": gridRelaxJs(
    ['const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n");\n', ""],
    ["console.log(fewest(lines));", "const solution = (n, board) => fewest([n, ...board.map((row) => row.join(''))]);"],
  ),
  "an export and a failing test": appended(
    trapTableJs(["function solution", "export default function solution"]),
    'if (solution(2, 1, 2, [[1, 2, 1]], []) !== 2) throw new Error("test");',
  ),
  "a method added to arrays": trapTableJs(
    ["class Heap", "Array.prototype.runs = (Array.prototype.runs ?? -1) + 1;\nclass Heap"],
    ["return cost;", "return cost + [].runs;"],
  ),
};

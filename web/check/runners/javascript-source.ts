// Rewrites a learner's JavaScript into the body of a function. Every line keeps its number.
import { type AnyNode, type ImportDeclaration, type Node, type Program, parse } from "acorn";

/** Names that the rewritten code expects from whoever runs it. */
export const HOOKS = { tick: "$$tick", found: "$$found" } as const;
const REAL_SOLUTION = "$$solution";

type Splice = [start: number, end: number, text: string];

function* descendants(node: Node): Generator<AnyNode> {
  yield node as AnyNode;
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === "string") yield* descendants(child);
  }
}

/** Each turn of a loop and each call asks the clock, so that an endless program ends itself and names its line. */
function* watchClock(program: Program): Generator<Splice> {
  for (const node of descendants(program)) {
    const { body } = node as Node & { body: Node };
    const tick = `${HOOKS.tick}(${node.loc?.start.line});`;
    if (/^(While|DoWhile|For|ForOf)Statement$/.test(node.type)) {
      yield [body.start, body.start, `{${tick}`];
      yield [body.end, body.end, "}"];
    } else if (node.type.includes("Function") && body.type === "BlockStatement") {
      yield [body.start + 1, body.start + 1, tick];
    }
  }
}

function asRequire({ specifiers, source }: ImportDeclaration): string {
  const bindings = specifiers.map((specifier) => {
    const { imported } = specifier as { imported?: { name: string } };
    return `const ${specifier.local.name} = require(${source.raw})${imported ? `.${imported.name}` : ""};`;
  });
  return bindings.join(" ");
}

function* dropModuleSyntax(program: Program, code: string): Generator<Splice> {
  for (const node of program.body) {
    const lineBreaks = code.slice(node.start, node.end).replace(/[^\n]/g, "");
    if (node.type === "ImportDeclaration") yield [node.start, node.end, asRequire(node) + lineBreaks];
    if (node.type !== "ExportNamedDeclaration" && node.type !== "ExportDefaultDeclaration") continue;
    yield node.declaration ? [node.start, node.declaration.start, ""] : [node.start, node.end, lineBreaks];
  }
}

/** Where the top level declares `solution`. */
function solutionNames(program: Program): Node[] {
  return program.body.flatMap((statement) => {
    const node = ("declaration" in statement && statement.declaration) || statement;
    const declared = node.type === "VariableDeclaration" ? node.declarations : [node];
    return declared.flatMap((each) =>
      "id" in each && each.id?.type === "Identifier" && each.id.name === "solution" ? [each.id] : [],
    );
  });
}

/**
 * Throws acorn's SyntaxError. With `call`, the declaration of `solution` gets another name, so that the program's own
 * test calls go to a `solution` of the runner's.
 */
export function rewrite(code: string, call: boolean): string {
  const program = parse(code, {
    ecmaVersion: "latest",
    locations: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
  });
  const renamed = call ? solutionNames(program) : [];
  const splices = [
    ...dropModuleSyntax(program, code),
    ...renamed.map(({ start, end }): Splice => [start, end, REAL_SOLUTION]),
    ...watchClock(program),
  ];
  let body = "";
  let done = 0;
  for (const [start, end, text] of splices.sort(([a], [b]) => a - b)) {
    body += code.slice(done, start) + text;
    done = end;
  }
  body = (body + code.slice(done)).replace(/^#!/, "//");
  const strict = program.body.some((node) => "directive" in node && node.directive === "use strict");
  const name = renamed.length > 0 ? REAL_SOLUTION : "solution";
  return `${strict ? '"use strict";' : ""}${HOOKS.found}(() => ${name});${body}`;
}

import packed from "#generated/core-wasm";
import { startCore } from "./core";
import { compile } from "./wasm";

export { InputError } from "./input-error";

export async function loadEngine() {
  return startCore(await compile(packed));
}

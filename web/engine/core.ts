import glue, { type MainModule } from "#generated/core-glue";
import { formats } from "./formats";
import { solving } from "./solving";
import { instantiate } from "./wasm";

export const coreOf = (module: MainModule) => ({ ...formats(module), ...solving(module) });

/** What a first answer needs: reading, solving and printing. */
export type Core = ReturnType<typeof coreOf>;

export async function startCore(wasm: WebAssembly.Module): Promise<Core> {
  return coreOf(await instantiate(glue, wasm));
}

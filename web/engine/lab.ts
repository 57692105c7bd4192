import glue, { type MainModule } from "#generated/lab-glue";
import { advising } from "./advising";
import { checking } from "./checking";
import { distances } from "./distances";
import { formats } from "./formats";
import { generating } from "./generating";
import { solving } from "./solving";
import { tracing } from "./tracing";
import { instantiate } from "./wasm";

const labOf = (module: MainModule) => ({
  ...formats(module),
  ...solving(module),
  ...advising(module),
  ...distances(module),
  ...tracing(module),
  ...generating(module),
  ...checking(module),
});

/** The whole engine: the core, and everything that loads on demand. */
export type Lab = ReturnType<typeof labOf>;

export async function startLab(wasm: WebAssembly.Module): Promise<Lab> {
  return labOf(await instantiate(glue, wasm));
}

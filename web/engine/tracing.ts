import type { MainModule } from "#generated/lab-glue";

export function tracing(_module: MainModule) {
  return {};
}

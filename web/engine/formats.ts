import type { MainModule } from "#generated/core-glue";

export function formats(_module: MainModule) {
  return {};
}

import type { MainModule } from "#generated/lab-glue";

export function generating(_module: MainModule) {
  return {};
}

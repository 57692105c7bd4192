import type { MainModule } from "#generated/lab-glue";

export function checking(_module: MainModule) {
  return {};
}

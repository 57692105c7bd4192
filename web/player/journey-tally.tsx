import type { VNode } from "preact";
import type { Journey } from "./journey";
import type { Naming } from "./naming";
import { Tally } from "./tally";

export function JourneyTally({ journey, naming, time }: { journey: Journey; naming: Naming; time: number }): VNode {
  const stop = journey.stopAt(time);
  const { costs, memories } = journey.walk;
  return <Tally naming={naming} cost={costs[stop]} memory={memories[stop]} sprung={journey.sprungAt(stop)} />;
}

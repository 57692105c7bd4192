import { transportWords } from "../i18n/steps";
import { placeWords } from "../i18n/steps-places";
import { walkWords } from "../i18n/walk";
import type { Journey } from "./journey";
import type { Naming } from "./naming";
import type { Remark } from "./walker";

function remarkSentence(remark: Remark, { walk, moves }: Journey, naming: Naming, best?: number): string {
  const words = walkWords[naming.language];
  const { explained, obstacles } = placeWords[naming.language];
  if ("failed" in remark) return transportWords[naming.language].failed;
  if ("noRoadTo" in remark) return words.noRoad(remark.noRoadTo);
  if ("blocked" in remark) {
    const { place, obstacle = "wall" } = remark.blocked;
    if (obstacle === "road-points-away") return words.pointsAway(place, walk.places[moves]);
    return `${explained(naming.gridMove(remark.blocked), obstacles[obstacle])}.`;
  }
  const { hint } = remark;
  if (hint.status !== "solved") return hint.status === "unreachable" ? words.hintNone : words.hintTooLarge;
  const advice = words.hintNext(naming.place(hint.route[1]), hint.cost);
  if (best === undefined) return `${advice}.`;
  const over = walk.costs[moves] + hint.cost - best;
  return explained(advice, over > 0 ? words.offTrack(over) : words.onTrack);
}

/** What to tell someone who has walked this far. `best` is the least cost, once it is known. */
export function walkSentence(journey: Journey, remark: Remark | undefined, naming: Naming, best?: number): string {
  const words = walkWords[naming.language];
  const { walk, moves } = journey;
  const cost = walk.costs[moves];
  if (remark) return remarkSentence(remark, journey, naming, best);
  if (walk.arrived && best === undefined) return words.out(cost);
  if (walk.arrived) return best !== undefined && cost > best ? words.beatable(cost, best) : words.perfect(cost);
  if (moves === 0) return naming.drawing.puzzle.kind === "grid" ? words.gridHelp : words.graphHelp;
  const stuck = walk.moves.every(({ obstacle }) => obstacle);
  return `${journey.sentence(naming, moves)} ${stuck ? words.stuck : ""}`.trim();
}

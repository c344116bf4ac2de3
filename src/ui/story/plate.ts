/** Lays wounds on the figure in `plate.hbs`, which faces the reader with its middle at x = 0. */
import { hasFalseArm, isFalseArm, walksOnAFalseLeg } from "../../rules/mechanics/false-limbs.ts";
import { type Limb, LIMBS } from "../../rules/mechanics/hands.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { isInHand } from "../../rules/model/item.ts";
import type { LimbView, MarkView, PlateView } from "../contexts/story.ts";
import { PARTINGS, type Wound } from "./wounds.ts";

/** Each place, and how its scar lies. A limb's is on the reader's right, which is the off side. */
const SITES: Partial<Record<string, readonly [x: number, y: number, angle: number]>> = {
  head: [-5, 35, -28],
  neck: [3, 76, 10],
  shoulder: [40, 103, -95],
  chest: [-15, 103, 32],
  heart: [11, 111, -50],
  ribs: [-21, 135, 24],
  torso: [15, 146, -38],
  arm: [53, 158, -18],
  stomach: [-7, 170, 10],
  hip: [22, 233, -14],
  groin: [-5, 209, 30],
  knee: [23, 296, 0],
};
const ON_A_LIMB: readonly (string | undefined)[] = Object.values(PARTINGS).flat();
/** Later scars in one place lie a little apart. */
const SCATTER = [
  [0, 0, 0],
  [5, 7, 55],
  [-3, 11, -20],
  [6, -5, 100],
  [-4, -6, 70],
] as const;
/** How much wider than a knee a limb is where it parts. */
const GIRTHS: Partial<Record<string, number>> = { shoulder: 1.4, arm: 0.85, hip: 1.65 };
const MARGIN = 108;
const LINE = 19;

function mirrorOf(side: Limb | undefined): number {
  return side === "primary" ? -1 : 1;
}

function spotOf({ site, side }: Wound): string {
  return ON_A_LIMB.includes(site) ? `${site ?? ""} ${mirrorOf(side)}` : (site ?? "");
}

/** Blank for a place that the figure does not have. Wounds in one place share a letter. */
export function letterOf(wound: Wound, wounds: readonly Wound[]): string {
  const spots = [...new Set(wounds.filter(({ site }) => site).map(spotOf))];
  return wound.site ? String.fromCharCode("a".charCodeAt(0) + spots.indexOf(spotOf(wound))) : "";
}

function pointOf({ site, side }: Wound): { x: number; y: number; angle: number } {
  const [x, y, angle] = SITES[site ?? ""] ?? [0, 0, 0];
  const mirror = ON_A_LIMB.includes(site) ? mirrorOf(side) : 1;
  return { x: x * mirror, y, angle: angle * mirror };
}

function shapeOf({ state, entry }: Wound): MarkView["shape"] {
  if (state === "lost" || state === "regrown") return state === "lost" ? "stump" : "seam";
  return entry?.damageType === "piercing" || entry?.damageType === "blunt" ? entry.damageType : "cutting";
}

function markOf(wound: Wound, earlier: readonly Wound[]): MarkView {
  const { x, y, angle } = pointOf(wound);
  const shape = shapeOf(wound);
  const nth = shape === "stump" || shape === "seam" ? 0 : earlier.filter((one) => spotOf(one) === spotOf(wound)).length;
  const [right, down, turn] = SCATTER[nth % SCATTER.length] ?? SCATTER[0];
  const girth = shape === "stump" || shape === "seam" ? (GIRTHS[wound.site ?? ""] ?? 1) : 1;
  const transform = `translate(${x + right} ${y + down}) rotate(${angle + turn}) scale(${girth} 1)`;
  return { shape, transform, isOpen: wound.state === "open" || wound.state === "fatal" };
}

/** Each goes in the nearer margin, below the one before. */
function labelsOf(wounds: readonly Wound[]): PlateView["labels"] {
  const points = [...new Map(wounds.map((wound) => [letterOf(wound, wounds), pointOf(wound)]))];
  const lowest = new Map<number, number>();
  return points
    .sort(([, a], [, b]) => a.y - b.y)
    .map(([letter, point]) => {
      const side = Math.sign(point.x);
      const y = Math.max(point.y - 14, (lowest.get(side) ?? 0) + LINE);
      lowest.set(side, y);
      const leader = `M${point.x + side * 5} ${point.y - 1}L${side * (MARGIN - 26)} ${y}H${side * (MARGIN - 9)}`;
      return { letter, x: side * MARGIN, y, leader };
    });
}

export function plateOf(wounds: readonly Wound[], creature: Creature): Pick<PlateView, "sides" | "marks" | "labels"> {
  const placed = wounds.filter(({ site }) => site);
  const isLost = (site: string, side: Limb): boolean =>
    placed.some((wound) => wound.state === "lost" && wound.site === site && wound.side === side);
  const spare = {
    armLost: Math.max(creature.items.filter(isInHand).filter(isFalseArm).length, Number(hasFalseArm(creature))),
    legLost: Number(walksOnAFalseLeg(creature)),
  };
  const limbOf = (loss: keyof typeof PARTINGS, side: Limb): LimbView => {
    const [whole, joint] = PARTINGS[loss];
    const upper = !isLost(whole, side);
    const lower = upper && !isLost(joint, side);
    return { upper, lower, isFalse: !lower && spare[loss]-- > 0 };
  };
  // A scar goes with the limb that bore it.
  const isOnTheBody = ({ site, side = "off", state }: Wound): boolean =>
    state === "lost" ||
    !Object.values(PARTINGS).some(([whole, joint]) => site === joint && (isLost(whole, side) || isLost(joint, side)));
  return {
    sides: LIMBS.toReversed().map((side) => ({
      mirror: mirrorOf(side),
      arm: limbOf("armLost", side),
      leg: limbOf("legLost", side),
    })),
    marks: placed.filter(isOnTheBody).map((wound, index, all) => markOf(wound, all.slice(0, index))),
    labels: labelsOf(placed),
  };
}

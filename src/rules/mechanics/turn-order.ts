import type { Creature } from "../model/creature.ts";
import type { Profile } from "../model/profile.ts";

export interface Ranked extends Pick<Creature, "initiative" | "initiativeLot" | "initiativeRoll"> {
  readonly profile: Pick<Profile, "initiativeBonus" | "side">;
}

/**
 * A side's lot on one occasion. It is a hash and no die, so that a tie costs the table no throw and a scenario no face.
 * An action's id is random in play, so no name is luckier than another.
 */
export function lotOf(occasion: string, side: string): number {
  const text = `${side} ${occasion}`;
  let hash = 0;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
  }
  return hash >>> 9;
}

/** Highest total first, then the higher modifier, the higher roll and the luckier side. Names sort only the unrolled. */
export function byInitiative(a: Ranked, b: Ranked): number {
  return (
    (b.initiative ?? -Number.MAX_VALUE) - (a.initiative ?? -Number.MAX_VALUE) ||
    b.profile.initiativeBonus - a.profile.initiativeBonus ||
    (b.initiativeRoll ?? 0) - (a.initiativeRoll ?? 0) ||
    (b.initiativeLot ?? 0) - (a.initiativeLot ?? 0) ||
    (a.profile.side < b.profile.side ? -1 : Number(a.profile.side > b.profile.side))
  );
}

import type { Id } from "../../engine/values.ts";
import { usableOf } from "../../rules/abilities/usable.ts";
import { type Encounter, kindsIn, type Member, SIDE_NAMES } from "./encounter.ts";

export const UNPLAYED_REASONS = [
  /** It is only words: the rules do nothing with it. */
  "described",
  /** Tried against these creatures, it changes nothing that the forecast counts. */
  "noUse",
  /** The GM says whom it takes, or it only follows from a casting. */
  "forTheGm",
  /** The rules refuse it: none is left, or it is broken or not in hand. */
  "notReady",
  /** Only Foundry can roll its dice. */
  "formula",
  /** A missile or a charge, when the sides start together. */
  "noDistance",
  /** Turning with the Turn Undead packet off, when the GM reads it from a table. */
  "turningTable",
  "surprise",
  "backstab",
  "maneuver",
] as const;

/** Something that one kind of creature has and never uses. The member is the first of that kind. */
export interface Unplayed extends Member {
  /** Null for what belongs to no item, which the reason then names. */
  readonly item: Id | null;
  /** The name of one ability, when the rest of the item is played or has another reason. */
  readonly ability?: string;
  readonly reason: (typeof UNPLAYED_REASONS)[number];
}

export function unplayedIn(encounter: Encounter): Unplayed[] {
  return SIDE_NAMES.flatMap((side) =>
    [...new Set(kindsIn(encounter[side]))].flatMap((index) =>
      (encounter[side][index]?.items ?? [])
        .filter((item) => usableOf(item).length)
        .map(({ id }): Unplayed => ({ side, index, item: id, reason: "noUse" })),
    ),
  );
}

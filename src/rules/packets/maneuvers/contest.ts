import type { Action } from "../../../engine/action.ts";
import type { Block } from "../../../engine/block.ts";
import { SIZE_MODIFIER } from "../../base/scales.ts";
import type { Damage } from "../../mechanics/resistance.ts";
import type { Creature, MutableCreature } from "../../model/creature.ts";
import { type Degree, type Modifier, sumOf } from "../../model/events.ts";
import type { IntentOf } from "../../model/intent.ts";
import type { Weapon } from "../../model/item.ts";
import type { Trait } from "../../model/profile.ts";
import { SIZES } from "../../model/stature.ts";

export interface Contest {
  readonly action: Action;
  readonly by: MutableCreature;
  readonly target: MutableCreature;
  readonly weapon: Weapon;
  readonly intent: IntentOf<"maneuver">;
  /** The weapon's, by whichever rules of damage are in force. */
  readonly rollDamage: () => Damage;
}

/** One row of the maneuver table. */
export interface Maneuver {
  /** Whether the weapon in hand takes part; if not, it is made unarmed. */
  readonly usesWeapon?: true;
  /** `unarmed`: only when made unarmed without Improved Unarmed Strike. */
  readonly provokes: "always" | "unarmed" | "never";
  /** The feat that prevents the attack of opportunity. */
  readonly feat?: Trait;
  /** Made from inside a grapple, with no −4 for it. */
  readonly isGrappleCheck?: true;
  readonly block: (contest: Contest) => Block["reason"] | null;
  readonly modifiers?: (contest: Contest) => Modifier[];
  readonly dcModifiers?: (contest: Contest) => Modifier[];
  readonly success: (contest: Contest, degree: Degree, margin: number) => void;
  readonly failure?: (contest: Contest, degree: Degree) => void;
}

/** CMB = base attack bonus + STR + size, unless it is typed. */
export function cmbParts({ profile: { cmb, attackBonus, str, size } }: Creature): Modifier[] {
  if (cmb !== null) return [{ source: "cmb", value: cmb }];
  const parts: Modifier[] = [
    { source: "base", value: attackBonus },
    { source: "str", value: str },
    { source: "size", value: SIZE_MODIFIER[size] },
  ];
  return parts.filter(({ value }) => value);
}

export function cmbOf(creature: Creature): number {
  return sumOf(cmbParts(creature));
}

export function sizesLarger({ by, target }: Pick<Contest, "by" | "target">): number {
  return SIZES.indexOf(target.profile.size) - SIZES.indexOf(by.profile.size);
}

export function sizeBlock(contest: Contest): "tooLarge" | null {
  return sizesLarger(contest) > 1 ? "tooLarge" : null;
}

export function isSteady({ profile: { legs, traits } }: Creature): boolean {
  return legs >= 4 || traits.includes("stability");
}

export function when(applies: boolean, source: Modifier["source"], value: number): Modifier[] {
  return applies ? [{ source, value }] : [];
}

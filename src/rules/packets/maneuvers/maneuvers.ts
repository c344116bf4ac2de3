import * as v from "valibot";
import { type Id, IdSchema, PlaceSchema, Whole } from "../../../engine/values.ts";
import { addDefenceConditions } from "../../mechanics/armor-class.ts";
import { addAttackerConditions, addAttackModifiers, addTargetConditions } from "../../mechanics/attack-bonus.ts";
import { degreeOf } from "../../mechanics/degrees.ts";
import { isUnarmed } from "../../mechanics/hands.ts";
import { add } from "../../mechanics/modifiers.ts";
import type { Creature } from "../../model/creature.ts";
import { type Declarations, EVERYTHING, onIn, withDetails } from "../../model/declarations.ts";
import type { Rules } from "../../model/declared.ts";
import { type AttackDie, type Degree, type Modifier, sumOf } from "../../model/events.ts";
import { ADJUSTABLE, BLOW, Direction } from "../../model/intent.ts";
import type { Weapon } from "../../model/item.ts";
import { rollAttackDie } from "../roll-to-hit.ts";
import { cmbOf, cmbParts, type Contest, type Maneuver } from "./contest.ts";
import { cling, drag, escape, grapple, hold, isHeldAlready, pin } from "./grapple.ts";
import { disarm, sunder } from "./held-items.ts";
import { bullRush, overrun } from "./rush.ts";
import { trip } from "./trip.ts";

export const MANEUVERS = ["bullRush", "disarm", "grapple", "overrun", "sunder", "trip", "cling"] as const;
export const GRAPPLE_CHECKS = ["escape", "pin", "drag"] as const;
export const MANEUVER_NAMES = [...MANEUVERS, ...GRAPPLE_CHECKS] as const;

export interface ManeuverRoll {
  readonly other: Id;
  readonly maneuver: (typeof MANEUVERS | typeof GRAPPLE_CHECKS)[number];
  readonly die: AttackDie;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
  readonly defence: readonly Modifier[];
  readonly degree: Degree;
}

export const COMBAT_MANEUVERS = {
  author: "d20house",
  settings: { maneuvers: onIn("d20house", "combined") },
  conditions: {
    grappling: {
      icon: "grab leather",
      forbids: ["move"],
      modifiers: { attack: -4 },
      noDex: true,
      notAgainstPartner: true,
      tied: true,
    },
    pinned: {
      icon: "weight-crush leather",
      forbids: EVERYTHING,
      countsAs: "grappling",
      modifiers: { ac: -4 },
      noDex: true,
      notAgainstPartner: true,
      tied: true,
    },
    clinging: { icon: "mountain-climbing leather", tied: true },
  },
  intents: {
    maneuver: {
      /** `toward` is where a grapple is dragged; by default away from the one held. */
      fields: { ...BLOW, target: IdSchema, maneuver: v.picklist(MANEUVER_NAMES), toward: Direction },
      gmFields: { ...ADJUSTABLE, dcModifier: v.exactOptional(Whole) },
      askedBy: "owner",
      takesAction: true,
      awaitsApply: true,
      retargets: true,
      hasOwnDamage: true,
    },
    snatch: {
      fields: { by: IdSchema, target: IdSchema, item: IdSchema, skill: Whole },
      askedBy: "owner",
      takesAction: true,
      awaitsApply: true,
    },
    letGo: { fields: { by: IdSchema }, askedBy: "owner" },
    /** A bull rusher goes after its push. */
    follow: { fields: { by: IdSchema, from: PlaceSchema, to: PlaceSchema }, askedBy: "gm" },
  },
  dice: { snatch: { read: "check" } },
  events: {
    maneuverRolled: withDetails<ManeuverRoll>(),
    sundered: { toldTo: "owner" },
    followed: {},
    steppedAside: { toldTo: "owner" },
    passedThrough: {},
    crowded: {},
    dragged: { toldTo: "owner" },
  },
  questions: { stepAside: { usual: false } },
  blocks: [
    "tooLarge",
    "notLargeEnough",
    "nothingHeld",
    "untrippable",
    "armorSunder",
    "notAccessible",
    "notGrappling",
    "movedSince",
    "offMap",
  ],
  modifiers: ["itemSize", "cmb", "unarmed", "oneHanded", "stability", "manyLegs", "twoHands", "attached", "ride", "dc"],
} as const satisfies Declarations;

const BASE_DC = 10;
const ROWS = { bullRush, disarm, grapple, overrun, sunder, trip, cling, escape, pin, drag };

export function rowFor(by: Creature, target: Creature, name: ManeuverRoll["maneuver"]): Maneuver {
  return name === "grapple" && isHeldAlready(by, target) ? hold : ROWS[name];
}

/** An unarmed attack gives its target an attack of opportunity, unless the attacker has the feat. */
export function provokesUnarmed({ maneuvers }: Rules, by: Creature, weapon: Weapon): boolean {
  return maneuvers && isUnarmed(weapon) && !by.profile.traits.includes("improvedUnarmedStrike");
}

export function provokes({ action, by, weapon }: Contest, { provokes: when, feat }: Maneuver): boolean {
  if (when === "never" || (feat && by.profile.traits.includes(feat))) return false;
  return when === "always" || provokesUnarmed(action.rules, by, weapon);
}

/** The attack die + CMB against DC 10 + the target's CMB, read in degrees. */
export function rollManeuver(contest: Contest, row: Maneuver): { degree: Degree; margin: number } {
  const { action, by, target, intent } = contest;
  const all = [...cmbParts(by), ...(row.modifiers?.(contest) ?? [])];
  addAttackerConditions(all, action, by, false);
  addTargetConditions(all, action, target, false);
  addAttackModifiers(all, intent);
  const modifiers = row.isGrappleCheck ? all.filter(({ source }) => source !== "grappling") : all;

  const defence: Modifier[] = [{ source: "dc", value: BASE_DC }];
  add(defence, "cmb", cmbOf(target));
  defence.push(...(row.dcModifiers?.(contest) ?? []));
  addDefenceConditions(defence, action, target, by);
  add(defence, "situational", intent.dcModifier ?? 0);

  const die = rollAttackDie(action, by);
  const total = die.natural + sumOf(modifiers);
  const margin = total - sumOf(defence);
  const degree = degreeOf(die.natural, margin);
  action.tell({
    type: "maneuverRolled",
    on: by.id,
    other: target.id,
    maneuver: intent.maneuver,
    die,
    modifiers,
    total,
    defence,
    degree,
  });
  return { degree, margin };
}

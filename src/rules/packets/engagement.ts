import type { Action } from "../../engine/action.ts";
import { firstNamed, has, shed } from "../../engine/conditions.ts";
import { including, without } from "../../engine/lists.ts";
import { type Id, IdSchema } from "../../engine/values.ts";
import { captivityBlock } from "../mechanics/captives.ts";
import { can, isBoundTo, isHelpless } from "../mechanics/condition-effects.ts";
import { ADJACENT, isWithin } from "../mechanics/distance.ts";
import { add } from "../mechanics/modifiers.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { type Declarations, oneOf, onIn } from "../model/declarations.ts";
import type { Modifier, Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";

export const ENGAGEMENT = {
  author: "glory",
  settings: {
    engagement: onIn("glory", "combined"),
    engagedMissiles: oneOf("forbidden", "penalty"),
    freeAttacks: oneOf("automatic", "offered"),
    spellsResolve: oneOf("endOfRound", "nextTurn"),
  },
  conditions: {
    engaged: { icon: "crossed-swords", endsOn: ["combatEnd"], tied: true },
    /** Its `lapses` is the round in which the spell was begun. */
    casting: { icon: "magic-swirl sky", awaitsRuleAfter: "lapses", tied: true },
  },
  intents: { release: { fields: { by: IdSchema, target: IdSchema }, askedBy: "gm" } },
  events: {
    engaged: {},
    released: {},
    disengaged: {},
    declined: {},
    moveStopped: { tone: "bad", toldTo: "owner" },
    spellBegun: {},
    spellDropped: { toldTo: "owner" },
    spellInterrupted: { tone: "bad", toldTo: "owner" },
  },
  questions: { engage: { usual: true }, freeAttack: { usual: true } },
  blocks: ["tooClose", "engagedMissile", "engagedSpell", "alreadyCasting", "notEngaging"],
  modifiers: ["free", "engagedMissile"],
} as const satisfies Declarations;

export const FREE_ATTACK_BONUS = 1;
const ENGAGED_MISSILE_PENALTY = -4;

/** The condition stands alone only when a scenario or the GM put it there, with no engager. */
export function isEngaged(creature: Creature): boolean {
  return creature.engagedBy.length > 0 || has(creature, "engaged");
}

export function eitherEngages(a: Creature, b: Creature): boolean {
  return a.engaging.includes(b.id) || b.engaging.includes(a.id);
}

export function release(action: Action, engagerId: Id, foeId: Id): void {
  const engager = action.drafts.take(engagerId)?.creature;
  const foe = action.drafts.take(foeId)?.creature;
  if (engager) engager.engaging = without(engager.engaging, foeId);
  if (foe) foe.engagedBy = without(foe.engagedBy, engagerId);
  if (engager && foe) action.tell({ type: "released", on: engagerId, other: foeId });
}

function holds(action: Action, engager: Creature | undefined, foe: Creature | undefined): boolean {
  if (!engager || !foe) return false;
  if (engager.conditions.length || foe.conditions.length) {
    if (isHelpless(action, foe) || !can(action, engager, "attack")) return false;
    if (has(foe, "fled") || isBoundTo(engager, "heldAtBay", foe) || captivityBlock(engager, foe)) return false;
  }
  return isWithin(action.field, engager, foe, ADJACENT);
}

/** A melee attack or maneuver within 5 ft engages, hit or miss. Going over the limit releases the first engaged. */
export function engage(action: Action, by: MutableCreature, foe: MutableCreature): void {
  if (!action.rules.engagement || !action.clock?.round || !by.profile.engagementLimit) return;
  if (by.engaging.includes(foe.id) || !holds(action, by, foe)) return;
  if (!action.ask({ ask: "engage", by: by.id, other: foe.id })) return;
  by.engaging = including(by.engaging, foe.id);
  foe.engagedBy = including(foe.engagedBy, by.id);
  action.tell({ type: "engaged", on: by.id, other: foe.id });
  for (const first of by.engaging) if (by.engaging.length > by.profile.engagementLimit) release(action, by.id, first);
}

/** Ends those of a creature's engagements, either way, that no longer hold; or all of them. */
export function settleEngagements(action: Action, creature: Creature, endAll: boolean): void {
  for (const foe of creature.engaging) {
    if (endAll || !holds(action, creature, action.peek(foe))) release(action, creature.id, foe);
  }
  for (const engager of creature.engagedBy) {
    if (endAll || !holds(action, action.peek(engager), creature)) release(action, engager, creature.id);
  }
}

export function breakEngagement(action: Action, { by, target }: IntentOf<"release">): Result {
  if (!action.creature(by).engaging.includes(target)) action.refuse({ reason: "notEngaging", on: by, other: target });
  release(action, by, target);
  return "done";
}

/** Brings these foes' lists of who engages them into line with the engager's own. */
export function indexEngagements(action: Action, engager: Creature, foes: readonly Id[]): void {
  for (const foe of action.creatures(foes)) {
    const others = foe.engagedBy.filter((id) => id !== engager.id);
    foe.engagedBy = engager.engaging.includes(foe.id) ? [...others, engager.id] : others;
  }
}

/** An engaged creature cannot shoot or throw, or where the GM prefers does so at a penalty. */
export function hinderMissile(action: Action, by: Creature, modifiers: Modifier[]): void {
  if (!action.rules.engagement || !isEngaged(by)) return;
  if (action.rules.engagedMissiles === "penalty") add(modifiers, "engagedMissile", ENGAGED_MISSILE_PENALTY);
  else action.forbid({ reason: "engagedMissile", on: by.id });
}

/** An interrupted spell does not resolve and is not expended. */
export function interruptSpell(action: Action, caster: MutableCreature): void {
  const casting = firstNamed(caster, "casting");
  if (!casting) return;
  shed(caster, "casting");
  action.tell({ type: "spellInterrupted", on: caster.id, ...(casting.item ? { item: casting.item } : {}) });
}

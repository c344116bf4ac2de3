import type { Action } from "../../engine/action.ts";
import { endOn, has } from "../../engine/conditions.ts";
import { altered } from "../../engine/records.ts";
import { hasReached } from "../../engine/values.ts";
import { exert } from "../combat/exertion.ts";
import { settle } from "../combat/settle.ts";
import { unarmedBlow, wieldBlock } from "../mechanics/hands.ts";
import { wasPushed } from "../mechanics/push.ts";
import type { MutableCreature } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import type { Weapon } from "../model/item.ts";
import { FREE_ATTACK_BONUS } from "../packets/engagement.ts";
import { isGrappling } from "../packets/maneuvers/grips.ts";
import { hostilityBlock, meleeBlock, usableMeleeWeapon } from "./reach.ts";
import { type Strike, strike } from "./strike.ts";

/** A single plain melee attack, which its owner may be allowed to decline. Says whether it was made. */
function strikeFreely(action: Action, attack: Strike, target: MutableCreature): boolean {
  const { by } = attack;
  if (action.rules.freeAttacks === "offered" && !action.ask({ ask: "freeAttack", by: by.id, other: target.id })) {
    action.tell({ type: "declined", on: by.id });
    return false;
  }
  endOn(action, by, "attack");
  action.purposePrefix = "free.";
  strike(action, attack, target);
  action.purposePrefix = "";
  if (has(by, "disabled")) exert(action, by);
  settle(action);
  return true;
}

/** An engager with no usable melee weapon strikes unarmed. */
export function freeAttack(action: Action, by: MutableCreature, mover: MutableCreature, adjust?: Adjustment): void {
  const weapon = usableMeleeWeapon(action, by, mover) ?? unarmedBlow(action.rules);
  strikeFreely(
    action,
    { by, weapon, reason: "free", modifiers: [{ source: "free", value: FREE_ATTACK_BONUS }], adjust },
    mover,
  );
}

/** They are counted by the round, and until a combat begins there is none. */
function opportunitiesMade({ clock }: Action, { memory: { opportunities } }: MutableCreature): number {
  return clock?.round && opportunities && hasReached(opportunities.at, clock) ? opportunities.made : 0;
}

export function countOpportunity(action: Action, by: MutableCreature): void {
  if (!action.clock?.round) return;
  const { combat, round } = action.clock;
  by.memory = altered(by.memory, { opportunities: { at: { combat, round }, made: opportunitiesMade(action, by) + 1 } });
}

function opportunityWeapon(action: Action, by: MutableCreature, provoker: MutableCreature): Weapon | undefined {
  if (
    hostilityBlock(action, by, provoker) ||
    isGrappling(by) ||
    opportunitiesMade(action, by) >= by.profile.opportunitiesPerRound
  )
    return undefined;
  const fist = unarmedBlow(action.rules);
  const canPunch = by.profile.traits.includes("improvedUnarmedStrike") && !meleeBlock(action, by, provoker, fist);
  return usableMeleeWeapon(action, by, provoker) ?? (canPunch ? fist : undefined);
}

/** Gives the target its attack of opportunity, and says whether the provoker can go on. */
export function provoke(action: Action, provoker: MutableCreature, target: MutableCreature, wielded: Weapon): boolean {
  const weapon = opportunityWeapon(action, target, provoker);
  if (!weapon || !strikeFreely(action, { by: target, weapon, reason: "opportunity", modifiers: [] }, provoker))
    return true;
  countOpportunity(action, target);
  const now = provoker.items.find(({ id }) => id === wielded.id) ?? wielded;
  const outOfReach =
    wasPushed(action, provoker) && (!provoker.at || meleeBlock(action, provoker, target, wielded) !== null);
  return (
    !outOfReach && !hostilityBlock(action, provoker, null) && !(now.type === "weapon" && wieldBlock(provoker, now))
  );
}

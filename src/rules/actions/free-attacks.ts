import { isGrappling } from "../base/condition-effects.ts";
import { unarmedBlow, wieldBlock } from "../base/hands.ts";
import { wasPushed } from "../base/push.ts";
import { settle } from "../base/settle.ts";
import { exert } from "../base/vitality.ts";
import type { Fight } from "../fight.ts";
import { type Fighter, has } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import type { Weapon } from "../model/item.ts";
import { hasReached } from "../model/values.ts";
import { FREE_ATTACK_BONUS } from "../packets/engagement.ts";
import { hostilityBlock, meleeBlock, usableMeleeWeapon } from "./reach.ts";
import { type Strike, strike } from "./strike.ts";

/** A single plain melee attack, which its owner may be allowed to decline. Says whether it was made. */
function strikeFreely(fight: Fight, attack: Strike, target: Fighter): boolean {
  const { by } = attack;
  if (fight.packets.freeAttacks === "offered" && !fight.ask({ ask: "freeAttack", by: by.id, other: target.id })) {
    fight.tell({ type: "declined", on: by.id });
    return false;
  }
  fight.purposePrefix = "free.";
  strike(fight, attack, target);
  fight.purposePrefix = "";
  if (has(by, "disabled")) exert(fight, by);
  settle(fight);
  return true;
}

/** An engager with no usable melee weapon strikes unarmed. */
export function freeAttack(fight: Fight, by: Fighter, mover: Fighter, adjust?: Adjustment): void {
  const weapon = usableMeleeWeapon(fight, by, mover) ?? unarmedBlow(fight.packets);
  strikeFreely(
    fight,
    { by, weapon, reason: "free", modifiers: [{ source: "free", value: FREE_ATTACK_BONUS }], adjust },
    mover,
  );
}

function opportunitiesMade({ clock }: Fight, { memory: { opportunities } }: Fighter): number {
  return clock && opportunities && hasReached(opportunities.at, clock) ? opportunities.made : 0;
}

export function countOpportunity(fight: Fight, by: Fighter): void {
  if (!fight.clock) return;
  const { combat, round } = fight.clock;
  by.memory = { ...by.memory, opportunities: { at: { combat, round }, made: opportunitiesMade(fight, by) + 1 } };
}

function opportunityWeapon(fight: Fight, by: Fighter, provoker: Fighter): Weapon | undefined {
  if (hostilityBlock(by, provoker) || isGrappling(by) || opportunitiesMade(fight, by) >= by.opportunitiesPerRound)
    return undefined;
  const fist = unarmedBlow(fight.packets);
  const canPunch = by.traits.includes("improvedUnarmedStrike") && !meleeBlock(fight, by, provoker, fist);
  return usableMeleeWeapon(fight, by, provoker) ?? (canPunch ? fist : undefined);
}

/** Gives the target its attack of opportunity, and says whether the provoker can go on. */
export function provoke(fight: Fight, provoker: Fighter, target: Fighter, wielded: Weapon): boolean {
  const weapon = opportunityWeapon(fight, target, provoker);
  if (!weapon || !strikeFreely(fight, { by: target, weapon, reason: "opportunity", modifiers: [] }, provoker))
    return true;
  countOpportunity(fight, target);
  const now = provoker.items.find(({ id }) => id === wielded.id) ?? wielded;
  const outOfReach =
    wasPushed(fight, provoker) && (!provoker.at || meleeBlock(fight, provoker, target, wielded) !== null);
  return !outOfReach && !hostilityBlock(provoker, null) && !(now.type === "weapon" && wieldBlock(provoker, now));
}

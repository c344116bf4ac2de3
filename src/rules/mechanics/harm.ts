import type { Action } from "../../engine/action.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Resistance } from "../model/events.ts";
import type { Adjustment } from "../model/intent.ts";
import type { Weapon } from "../model/item.ts";
import { endAll, shed } from "./conditions.ts";
import type { Damage } from "./damage-roll.ts";
import { settleVitality } from "./vitality.ts";

export interface Source {
  /** Null for a spell, a trap or a number typed in. */
  readonly weapon: Weapon | null;
  readonly type: string;
  readonly adjust?: Adjustment | undefined;
}

export function adjusted(amount: number, adjust: Adjustment | undefined): number {
  if (!adjust) return amount;
  return "total" in adjust ? adjust.total : Math.floor(amount * adjust.scale);
}

/** Magic gets past whatever silver does. */
function counts(weapon: Weapon, as: string): boolean {
  if (as === "silver" && weapon.traits.includes("silver")) return true;
  return as === "silver" || as === "magic" ? weapon.plus > 0 : as === weapon.damageType;
}

function afterType(target: Creature, type: string, amount: number, resisted: Set<Resistance>): number {
  const resistance = target.immunities.includes(type) ? "immune" : target.halves.includes(type) ? "halved" : null;
  if (!resistance) return amount;
  resisted.add(resistance);
  return resistance === "immune" ? 0 : Math.floor(amount / 2);
}

/** Immunities, then halving, then damage reduction. */
export function resist(target: Creature, { total, extras }: Damage, { weapon, type }: Source): [number, Resistance[]] {
  if (weapon && target.harmedBy !== "anything" && !counts(weapon, target.harmedBy)) return [0, ["immune"]];
  if (!target.reduction && !target.immunities.length && !target.halves.length) return [total, []];
  const resisted = new Set<Resistance>();
  const own = extras.reduce((rest, { amount }) => rest - amount, total);
  let taken = afterType(target, type, own, resisted);
  for (const extra of extras) taken += afterType(target, extra.type, extra.amount, resisted);
  if (weapon && target.reduction && !counts(weapon, target.reductionBypass)) {
    resisted.add("reduced");
    taken -= target.reduction;
  }
  return [Math.max(0, taken), [...resisted]];
}

/** An interrupted spell does not resolve and is not expended. */
export function interruptSpell(action: Action, caster: MutableCreature): void {
  const casting = caster.conditions.find(({ name }) => name === "casting");
  if (!casting) return;
  shed(caster, "casting");
  action.tell({ type: "spellInterrupted", on: caster.id, ...(casting.item ? { item: casting.item } : {}) });
}

/** Takes damage off a creature's hit points, and gives what it really took. */
export function harm(action: Action, target: MutableCreature, damage: Damage, source: Source): number {
  const [felt, resisted] = resist(target, damage, source);
  const amount = adjusted(felt, source.adjust);
  if (source.adjust) resisted.push("adjusted");
  target.hp -= amount;
  action.tell({ type: "damaged", on: target.id, amount, dealt: damage.total, resisted, hp: target.hp });
  if (!amount) return 0;
  interruptSpell(action, target);
  if (target.conditions.length) endAll(action, target, "asleep");
  if (target.hp <= 0) settleVitality(action, target, "dying");
  return amount;
}

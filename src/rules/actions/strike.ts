import type { Action } from "../../engine/action.ts";
import { armorClass } from "../mechanics/armor-class.ts";
import { addAttackerConditions, addTargetConditions, ownAttackBonus } from "../mechanics/attack-bonus.ts";
import { type Damage, NO_DAMAGE, rollWeaponDamage } from "../mechanics/damage-roll.ts";
import { applyEffect } from "../mechanics/effects.ts";
import { isDisenchanted } from "../mechanics/enchantment.ts";
import { harm, interruptSpell, type Source } from "../mechanics/harm.ts";
import { settleAfterPush } from "../mechanics/settle.ts";
import { type Creature, has, type MutableCreature } from "../model/creature.ts";
import { type AttackDie, type AttackRolled, type Modifier, sumOf, type Verdict } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { isRanged, type Weapon } from "../model/item.ts";
import { clobber } from "../packets/clobbered.ts";
import { inflictWound } from "../packets/critical-table.ts";
import { type Critical, criticalOf, killInstantly } from "../packets/criticals.ts";
import { fumble } from "../packets/fumbles.ts";
import { hits, rollAttackDie } from "../packets/roll-to-hit.ts";
import { staggeringBlow } from "../packets/staggering-blows.ts";

export interface Strike {
  readonly by: MutableCreature;
  readonly weapon: Weapon;
  readonly reason: AttackRolled["reason"];
  /** Beyond the weapon's bonus and the conditions of both. */
  readonly modifiers: readonly Modifier[];
  readonly typed?: IntentOf<"attack">["typed"] | undefined;
  readonly touch?: boolean | undefined;
  readonly adjust?: Adjustment | undefined;
}

interface Swing {
  readonly rolled: AttackRolled;
  readonly neededRoll: number;
}

/** With no target there is no roll needed, and only a natural 1 is known to miss. */
function verdictOf(die: AttackDie, neededRoll: number | null): AttackRolled["verdict"] {
  if (neededRoll === null) return die.natural === 1 ? "miss" : "unaimed";
  return hits(die, neededRoll) ? "hit" : "miss";
}

/** Throws the attack die against a defence, or against none, and plays out a fumble. */
export function swing(action: Action, attack: Strike, target: Creature | null, defence: readonly Modifier[]): Swing {
  const { by, weapon, reason, typed } = attack;
  const { rules } = action;
  const modifiers: Modifier[] = typed ? [{ source: "typed", value: typed.bonus }] : ownAttackBonus(rules, by, weapon);
  addAttackerConditions(modifiers, by, isRanged(weapon));
  if (target) addTargetConditions(modifiers, target, isRanged(weapon));
  modifiers.push(...attack.modifiers);

  const die = rollAttackDie(action, by, typed?.die);
  const bonus = sumOf(modifiers);
  const neededRoll = sumOf(defence) - bonus;
  const isFumble = die.natural === 1 && (rules.rollToHit || rules.fumbles) && reason !== "snatch";
  const verdict = isFumble ? "fumble" : verdictOf(die, target && neededRoll);
  const rolled: AttackRolled = {
    type: "attackRolled",
    on: by.id,
    other: target?.id ?? null,
    item: weapon.id,
    reason,
    die,
    modifiers,
    total: die.natural + bonus,
    defence,
    verdict,
  };
  action.tell(rolled);
  if (isFumble) fumble(action, by, weapon, die);
  return { rolled, neededRoll };
}

/** Everything that one physical blow does, in the order of the rules. */
export function landBlow(
  action: Action,
  by: Creature,
  target: MutableCreature,
  damage: Damage,
  source: Source,
  critical?: Critical | null,
): void {
  const since = action.events.length;
  const taken = harm(action, target, damage, source);
  if (!taken) return;
  if (critical?.instantKill) killInstantly(action, target);
  if (critical?.row) inflictWound(action, target, critical.row, source.type);
  staggeringBlow(action, by, target, taken);
  clobber(action, target, taken);
  settleAfterPush(action, target, since);
}

/** One attack roll and all that follows from it. The caller has seen that the rules allow it. */
export function strike(action: Action, attack: Strike, target: MutableCreature): Verdict {
  const { by, weapon, adjust } = attack;
  const defence = armorClass(target, by, attack.touch === true || weapon.traits.includes("touch"));
  const { rolled, neededRoll } = swing(action, attack, target, defence);
  if (rolled.verdict !== "hit") return rolled.verdict === "fumble" ? "fumble" : "miss";

  const { die, total } = rolled;
  const critical = weapon.damage
    ? criticalOf(action, { by, target, weapon, die, bonus: total - die.natural, neededRoll })
    : null;
  const damage = rollWeaponDamage(action, by, weapon, critical?.times);
  if (damage !== NO_DAMAGE) {
    const dealt = critical?.bonus ? { ...damage, total: damage.total + critical.bonus } : damage;
    landBlow(action, by, target, dealt, { weapon, type: weapon.damageType, adjust }, critical);
  }
  if (target.conditions.length) interruptSpell(action, target);
  if (weapon.effect && !isDisenchanted(weapon) && !has(target, "dead"))
    applyEffect(action, by, weapon.effect, [target]);
  return critical ? "critical" : "hit";
}

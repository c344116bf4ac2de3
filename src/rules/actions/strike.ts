import { armorClass } from "../base/armor-class.ts";
import { addAttackerConditions, addTargetConditions, ownAttackBonus } from "../base/attack-bonus.ts";
import { type Damage, NO_DAMAGE, rollWeaponDamage } from "../base/damage-roll.ts";
import { applyEffect } from "../base/effects.ts";
import { isDisenchanted } from "../base/enchantment.ts";
import { harm, interruptSpell, type Source } from "../base/harm.ts";
import { settleAfterPush } from "../base/settle.ts";
import type { Fight } from "../fight.ts";
import { type Creature, type Fighter, has } from "../model/creature.ts";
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
  readonly by: Fighter;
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
export function swing(fight: Fight, attack: Strike, target: Creature | null, defence: readonly Modifier[]): Swing {
  const { by, weapon, reason, typed } = attack;
  const { packets } = fight;
  const modifiers: Modifier[] = typed ? [{ source: "typed", value: typed.bonus }] : ownAttackBonus(packets, by, weapon);
  addAttackerConditions(modifiers, by, isRanged(weapon));
  if (target) addTargetConditions(modifiers, target, isRanged(weapon));
  modifiers.push(...attack.modifiers);

  const die = rollAttackDie(fight, by, typed?.die);
  const bonus = sumOf(modifiers);
  const neededRoll = sumOf(defence) - bonus;
  const isFumble = die.natural === 1 && (packets.rollToHit || packets.fumbles) && reason !== "snatch";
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
  fight.tell(rolled);
  if (isFumble) fumble(fight, by, weapon, die);
  return { rolled, neededRoll };
}

/** Everything that one physical blow does, in the order of the rules. */
export function landBlow(
  fight: Fight,
  by: Creature,
  target: Fighter,
  damage: Damage,
  source: Source,
  critical?: Critical | null,
): void {
  const since = fight.events.length;
  const taken = harm(fight, target, damage, source);
  if (!taken) return;
  if (critical?.instantKill) killInstantly(fight, target);
  if (critical?.row) inflictWound(fight, target, critical.row, source.type);
  staggeringBlow(fight, by, target, taken);
  clobber(fight, target, taken);
  settleAfterPush(fight, target, since);
}

/** One attack roll and all that follows from it. The caller has seen that the rules allow it. */
export function strike(fight: Fight, attack: Strike, target: Fighter): Verdict {
  const { by, weapon, adjust } = attack;
  const defence = armorClass(target, by, attack.touch === true || weapon.traits.includes("touch"));
  const { rolled, neededRoll } = swing(fight, attack, target, defence);
  if (rolled.verdict !== "hit") return rolled.verdict === "fumble" ? "fumble" : "miss";

  const { die, total } = rolled;
  const critical = weapon.damage
    ? criticalOf(fight, { by, target, weapon, die, bonus: total - die.natural, neededRoll })
    : null;
  const damage = rollWeaponDamage(fight, by, weapon, critical?.times);
  if (damage !== NO_DAMAGE) {
    const dealt = critical?.bonus ? { ...damage, total: damage.total + critical.bonus } : damage;
    landBlow(fight, by, target, dealt, { weapon, type: weapon.damageType, adjust }, critical);
  }
  if (target.conditions.length) interruptSpell(fight, target);
  if (weapon.effect && !isDisenchanted(weapon) && !has(target, "dead")) applyEffect(fight, by, weapon.effect, [target]);
  return critical ? "critical" : "hit";
}

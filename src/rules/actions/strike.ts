import type { Action } from "../../engine/action.ts";
import { setOff } from "../abilities/use.ts";
import { landBlow } from "../combat/damage.ts";
import { rollWeaponDamage } from "../combat/damage-roll.ts";
import { armorClass } from "../mechanics/armor-class.ts";
import { addAttackerConditions, addTargetConditions, ownAttackBonus } from "../mechanics/attack-bonus.ts";
import { isDisenchanted } from "../mechanics/enchantment.ts";
import { NO_DAMAGE } from "../mechanics/resistance.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { type AttackDie, type AttackRolled, type Modifier, sumOf, type Verdict } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { isRanged, type Weapon } from "../model/item.ts";
import { criticalOf } from "../packets/criticals.ts";
import { interruptSpell } from "../packets/engagement.ts";
import { fumble, isFumble } from "../packets/fumbles.ts";
import { hits, rollAttackDie } from "../packets/roll-to-hit.ts";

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

/** Throws the attack die against a defence, or against none. The roll is yet to be told. */
function rollToHit(action: Action, attack: Strike, target: Creature | null, defence: readonly Modifier[]): Swing {
  const { by, weapon, reason, typed } = attack;
  const { rules } = action;
  const modifiers: Modifier[] = typed ? [{ source: "typed", value: typed.bonus }] : ownAttackBonus(rules, by, weapon);
  addAttackerConditions(modifiers, action, by, isRanged(weapon));
  if (target) addTargetConditions(modifiers, action, target, isRanged(weapon));
  modifiers.push(...attack.modifiers);

  const die = rollAttackDie(action, by, typed?.die);
  const bonus = sumOf(modifiers);
  const neededRoll = sumOf(defence) - bonus;
  const verdict = reason !== "snatch" && isFumble(rules, die) ? "fumble" : verdictOf(die, target && neededRoll);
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
  return { rolled, neededRoll };
}

function tellRoll(action: Action, { by, weapon }: Strike, rolled: AttackRolled): void {
  action.tell(rolled);
  if (rolled.verdict === "fumble") fumble(action, by, weapon, rolled.die);
}

/** An attack roll that cannot be a critical: at an item, at nobody, or for a touch. */
export function swing(
  action: Action,
  attack: Strike,
  target: Creature | null,
  defence: readonly Modifier[],
): AttackRolled["verdict"] {
  const { rolled } = rollToHit(action, attack, target, defence);
  tellRoll(action, attack, rolled);
  return rolled.verdict;
}

/** One attack roll and all that follows from it. The caller has seen that the rules allow it. */
export function strike(action: Action, attack: Strike, target: MutableCreature): Verdict {
  const { by, weapon, adjust } = attack;
  const defence = armorClass(action, target, by, attack.touch === true || weapon.traits.includes("touch"));
  const { rolled, neededRoll } = rollToHit(action, attack, target, defence);
  if (rolled.verdict !== "hit") {
    tellRoll(action, attack, rolled);
    return rolled.verdict === "fumble" ? "fumble" : "miss";
  }

  const critical = criticalOf(action, { by, target, weapon, rolled, neededRoll });
  const damage = rollWeaponDamage(action, by, weapon, critical?.times);
  if (damage !== NO_DAMAGE) {
    const dealt = critical?.bonus ? { ...damage, total: damage.total + critical.bonus } : damage;
    landBlow(action, by, target, dealt, { weapon, type: weapon.damageType, adjust }, critical);
  }
  if (target.conditions.length) interruptSpell(action, target);
  // The GM's say is on the blow and not on its venom, unless the effect is all that it does, as with burning oil.
  if (!isDisenchanted(weapon))
    setOff(action, "hit", by, weapon.ability, target, damage === NO_DAMAGE ? adjust : undefined);
  return critical ? "critical" : "hit";
}

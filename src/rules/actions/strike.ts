import type { Action } from "../../engine/action.ts";
import { weaponAgainst } from "../abilities/standing.ts";
import { countBlow, setOffByBlow, setOffByHit } from "../abilities/triggers.ts";
import { landBlow } from "../combat/damage.ts";
import { empowered, rollWeaponDamage } from "../combat/damage-roll.ts";
import { armorClass } from "../mechanics/armor-class.ts";
import { addAttackerConditions, addTargetConditions, ownAttackBonus } from "../mechanics/attack-bonus.ts";
import { add } from "../mechanics/modifiers.ts";
import { NO_DAMAGE } from "../mechanics/resistance.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { type AttackDie, type AttackRolled, type Modifier, sumOf, type Verdict } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { isRanged, type Weapon } from "../model/item.ts";
import { isNoLargerThan } from "../model/stature.ts";
import { criticalOf } from "../packets/criticals.ts";
import { interruptSpell } from "../packets/engagement.ts";
import { fumble, isFumble } from "../packets/fumbles.ts";
import { hits, rollAttackDie } from "../packets/roll-to-hit.ts";
import { forestall } from "./forestall.ts";

export interface Strike {
  readonly by: MutableCreature;
  readonly weapon: Weapon;
  readonly reason: AttackRolled["reason"];
  /** Beyond the weapon's bonus and the conditions of both. */
  readonly modifiers: readonly Modifier[];
  readonly typed?: IntentOf<"attack">["typed"] | undefined;
  readonly charge?: boolean | undefined;
  readonly backstab?: boolean | undefined;
  readonly touch?: boolean | undefined;
  readonly adjust?: Adjustment | undefined;
}

const TRAMPLE_BONUS = 4;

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
  if (target && weapon.traits.includes("tramples") && isNoLargerThan(target.profile.size, "medium"))
    add(modifiers, "trample", TRAMPLE_BONUS);
  if (attack.modifiers.length) modifiers.push(...attack.modifiers);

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
export function strike(action: Action, blow: Strike, target: MutableCreature): Verdict {
  const { by, adjust, charge: isCharge = false } = blow;
  const weapon = weaponAgainst(by, blow.weapon, target);
  const attack = weapon === blow.weapon ? blow : { ...blow, weapon };
  const unrolled = target.conditions.length ? forestall(action, by, weapon, target) : null;
  if (unrolled) return unrolled;

  const defence = armorClass(
    action,
    target,
    by,
    blow.touch === true || weapon.traits.includes("touch"),
    isRanged(weapon),
  );
  const { rolled, neededRoll } = rollToHit(action, attack, target, defence);
  const isHit = rolled.verdict === "hit";
  const landed = weapon.abilities.length && blow.reason === "attack" ? countBlow(action, by, weapon, target, isHit) : 1;
  if (!isHit) {
    tellRoll(action, blow, rolled);
    return rolled.verdict === "fumble" ? "fumble" : "miss";
  }

  const critical = criticalOf(action, { by, target, weapon, rolled, neededRoll });
  const damage = rollWeaponDamage(action, by, weapon, critical?.times);
  const hpBefore = target.hp;
  if (damage !== NO_DAMAGE) {
    const doublings = Number(isCharge && weapon.traits.includes("charges")) + Number(blow.backstab === true);
    const whole = empowered(action, by, damage, doublings);
    const dealt = critical?.bonus ? { ...whole, total: whole.total + critical.bonus } : whole;
    landBlow(action, by, target, dealt, { weapon, type: weapon.damageType, adjust }, critical);
  }
  if (target.conditions.length) interruptSpell(action, target);
  if (weapon.abilities.length) {
    const { natural } = rolled.die;
    const hit = { natural, margin: natural - neededRoll, isCharge, landed };
    // The GM's say is on the blow and not on its venom, unless the effect is all that it does, as with burning oil.
    setOffByHit(action, by, weapon, target, hit, damage === NO_DAMAGE ? adjust : undefined);
  }
  if (target.profile.reflexes.length && target.hp < hpBefore && !isRanged(weapon)) setOffByBlow(action, target, by);
  return critical ? "critical" : "hit";
}

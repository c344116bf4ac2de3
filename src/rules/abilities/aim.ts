import type { ConditionRules } from "../../engine/action.ts";
import { has, ruleOf } from "../../engine/conditions.ts";
import { sideOf } from "../mechanics/condition-effects.ts";
import type { Creature } from "../model/creature.ts";
import type { Effect, Power } from "../model/item.ts";
import { isAffected } from "./effects.ts";

/** Why a spell or a dose might be wasted. None of these is forbidden, so its user is only asked. */
export interface Doubt {
  readonly doubt: "nobody" | "dead" | "tooMany" | "helpsFoe" | "harmsFriend" | "unaffected" | "needless";
  readonly about: readonly Creature[];
}

function leaningOf(
  book: ConditionRules,
  { damage, healing, condition, modifiers, ends, save }: Effect,
): "helps" | "harms" | null {
  const lift = Object.values(modifiers).reduce((sum, value) => sum + value, 0);
  const afflicts = condition === "custom" ? lift < 0 : condition !== null && !ruleOf(book, condition).boon;
  const harms = damage !== "" || afflicts || (save !== null && healing === "");
  const helps =
    healing !== "" || ends.length > 0 || (condition === "custom" ? lift > 0 : condition !== null && !afflicts);
  if (harms === helps) return null;
  return harms ? "harms" : "helps";
}

/** Whether it would help a foe or harm a friend. A neutral is neither, unless the caster is one too. */
export function isOnWrongSide(book: ConditionRules, { effect }: Power, by: Creature, other: Creature): boolean {
  const isFriend = sideOf(by) === sideOf(other);
  const leaning = leaningOf(book, effect);
  return isFriend ? leaning === "harms" : leaning === "helps" && sideOf(other) !== "neutral";
}

export function healsFoe(book: ConditionRules, power: Power, by: Creature, other: Creature): boolean {
  return power.effect.healing !== "" && isOnWrongSide(book, power, by, other);
}

/** A cure with nothing to cure. */
function isNeedless({ damage, healing, condition, ends }: Effect, target: Creature): boolean {
  if (damage || condition) return false;
  const isHurt = target.hp < target.maxHp || has(target, "mortalWound");
  return !(healing && isHurt) && !ends.some((name) => has(target, name));
}

/**
 * The gravest doubt about using a power on these targets, if there is one. A doubt must give nothing away,
 * so it rests on a creature's numbers and nature only if `isKnown` says that the user may know them.
 */
export function doubtAbout(
  book: ConditionRules,
  power: Power,
  by: Creature,
  targets: readonly Creature[],
  isKnown: (creature: Creature) => boolean,
): Doubt | null {
  const { effect } = power;
  // The rules do nothing with a spell that is only described, so it needs nobody.
  if (!effect.damage && !effect.healing && !effect.condition && !effect.ends.length) return null;
  if (!targets.length) return { doubt: "nobody", about: [] };
  const living = targets.filter((target) => !has(target, "dead"));
  if (!living.length) return { doubt: "dead", about: targets };
  if (power.type === "spell" && power.targets === "one" && targets.length > 1)
    return { doubt: "tooMany", about: targets };
  // Whoever drinks a potion is named by its user, and may well not know what is in it.
  const wrong = power.type === "spell" ? living.filter((target) => isOnWrongSide(book, power, by, target)) : [];
  if (wrong.length) return { doubt: leaningOf(book, effect) === "helps" ? "helpsFoe" : "harmsFriend", about: wrong };
  if (!living.every(isKnown)) return null;
  const affected = living.filter((target) => isAffected(effect, target));
  if (!affected.length) return { doubt: "unaffected", about: living };
  return affected.every((target) => isNeedless(effect, target)) ? { doubt: "needless", about: affected } : null;
}

import type { ConditionRules } from "../../engine/action.ts";
import { has, isConditionName, ruleOf } from "../../engine/conditions.ts";
import { sideOf } from "../mechanics/condition-effects.ts";
import { type Ability, type Effect, effectsOf, takesOf } from "../model/ability.ts";
import type { Creature } from "../model/creature.ts";
import { asAimedAt, isAffected, reachesTheDead } from "./affected.ts";

/** Why a spell or a dose might be wasted. None of these is forbidden, so its user is only asked. */
export interface Doubt {
  readonly doubt: "nobody" | "dead" | "tooMany" | "helpsFoe" | "harmsFriend" | "unaffected" | "needless";
  readonly about: readonly Creature[];
}

type Leaning = "helps" | "harms";

const HARMS: readonly Effect["type"][] = ["damage", "drain", "abilityDamage"];

function leaningOfEffect(book: ConditionRules, effect: Effect): Leaning | null {
  if (effect.type === "dispel") return null;
  if (effect.type !== "condition") return HARMS.includes(effect.type) ? "harms" : "helps";
  if (!isConditionName(book, effect.condition)) return null;
  if (effect.condition !== "custom") return ruleOf(book, effect.condition).boon ? "helps" : "harms";
  const { attack = 0, damage = 0, ac = 0, saves = 0 } = effect.grants ?? {};
  const lift = attack + damage + ac + saves;
  return lift ? (lift > 0 ? "helps" : "harms") : null;
}

/** Null if it does both, or neither. Nobody would save against a kindness, unless it is healing. */
function leaningOf(book: ConditionRules, ability: Ability): Leaning | null {
  const leanings = ability.effects.map((effect) => leaningOfEffect(book, effect));
  const harms = leanings.includes("harms") || (ability.save !== undefined && !heals(ability));
  if (harms === leanings.includes("helps")) return null;
  return harms ? "harms" : "helps";
}

function heals(ability: Ability): boolean {
  return effectsOf(ability, "healing").length > 0;
}

/** Whether it would help a foe or harm a friend. A neutral is neither, unless the caster is one too. */
export function isOnWrongSide(book: ConditionRules, ability: Ability, by: Creature, other: Creature): boolean {
  const isFriend = sideOf(by) === sideOf(other);
  const leaning = leaningOf(book, ability);
  return isFriend ? leaning === "harms" : leaning === "helps" && sideOf(other) !== "neutral";
}

export function healsFoe(book: ConditionRules, ability: Ability, by: Creature, other: Creature): boolean {
  return heals(ability) && isOnWrongSide(book, ability, by, other);
}

/** A cure with nothing to cure. */
function isNeedless({ effects }: Ability, target: Creature): boolean {
  const isHurt = target.hp < target.maxHp || has(target, "mortalWound");
  return effects.every((effect) =>
    effect.type === "cure"
      ? !target.conditions.some(
          ({ name, nature }) => effect.conditions?.includes(name) === true || (nature && nature === effect.nature),
        )
      : effect.type === "healing" && !isHurt,
  );
}

/**
 * The gravest doubt about using a power on these targets, if there is one. A doubt must give nothing away,
 * so it rests on a creature's numbers and nature only if `isKnown` says that the user may know them.
 */
export function doubtAbout(
  book: ConditionRules,
  { ability, isDrunk }: { readonly ability: Ability; readonly isDrunk: boolean },
  by: Creature,
  targets: readonly Creature[],
  isKnown: (creature: Creature) => boolean,
): Doubt | null {
  // The rules do nothing with a spell that is only described, so it needs nobody.
  if (!ability.effects.length) return null;
  if (!targets.length) return { doubt: "nobody", about: [] };
  const living = targets.filter((target) => reachesTheDead(ability) || !has(target, "dead"));
  if (!living.length) return { doubt: "dead", about: targets };
  if (!isDrunk && takesOf(ability) === "one" && targets.length > 1) return { doubt: "tooMany", about: targets };
  // Whoever drinks a potion is named by its user, and may well not know what is in it.
  const wrong = isDrunk ? [] : living.filter((target) => isOnWrongSide(book, ability, by, target));
  if (wrong.length) return { doubt: leaningOf(book, ability) === "helps" ? "helpsFoe" : "harmsFriend", about: wrong };
  if (!living.every(isKnown)) return null;
  const affected = living.filter((target) => isAffected(asAimedAt(ability, targets.length), target));
  if (!affected.length) return { doubt: "unaffected", about: living };
  return affected.every((target) => isNeedless(ability, target)) ? { doubt: "needless", about: affected } : null;
}

import { has } from "../../engine/conditions.ts";
import { isUnliving } from "../mechanics/death.ts";
import { isImmune } from "../mechanics/grants.ts";
import { type Ability, effectsOf } from "../model/ability.ts";
import type { Creature } from "../model/creature.ts";
import type { Nature } from "../model/defences.ts";
import { isNoLargerThan } from "../model/stature.ts";

function isOfKind(target: Creature, kind: NonNullable<Ability["affects"]>): boolean {
  const { humanoid, undead, traits, regeneration } = target.profile;
  switch (kind) {
    case "anyone":
      return true;
    case "living":
      return !isUnliving(target);
    case "humanoid":
      return humanoid;
    case "undead":
      return undead;
    case "enchanted":
      return isUnliving(target) || traits.includes("elemental");
    case "regenerating":
      return regeneration !== null;
    default:
      return traits.includes(kind);
  }
}

/** Only living flesh sickens or chokes, and only those who look meet a gaze. */
function isProofAgainst(target: Creature, nature: Nature): boolean {
  if (isImmune(target, nature)) return true;
  if (nature !== "gaze") return isUnliving(target) || has(target, "petrified");
  return (["blinded", "avertingEyes", "asleep", "petrified"] as const).some((name) => has(target, name));
}

export function reachesTheDead(ability: Ability): boolean {
  return effectsOf(ability, "raise").length > 0;
}

export function isAffected(ability: Ability, target: Creature): boolean {
  const { affects = "anyone", maxHitDice = Infinity, maxSize, nature, magic } = ability;
  const { hitDice, size } = target.profile;
  const isOnlyForTheDead = effectsOf(ability, "raise").some((effect) => !effect.nature);
  if (has(target, "dead") ? !reachesTheDead(ability) : isOnlyForTheDead) return false;
  if (hitDice > maxHitDice || (maxSize && !isNoLargerThan(size, maxSize))) return false;
  if ((nature && isProofAgainst(target, nature)) || (magic && isImmune(target, "magic"))) return false;
  return isOfKind(target, affects);
}

/** What differs when it is aimed at one creature alone: no budget is rolled, and it may be harder to resist. */
export function asAimedAt(ability: Ability, count: number): Ability {
  const { alone, budget, save, ...rest } = ability;
  if (!alone || count !== 1) return ability;
  return {
    ...rest,
    ...(budget && { takes: "many" }),
    ...(alone.maxHitDice !== undefined && { maxHitDice: alone.maxHitDice }),
    ...(save && { save: { ...save, modifier: (save.modifier ?? 0) + (alone.saveModifier ?? 0) } }),
  };
}

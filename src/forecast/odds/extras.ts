/** What abilities add to an attack's odds, and what of them the odds cannot count. */
import { has } from "../../engine/conditions.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { CONDITION_NAMES } from "../../rules/game/rulebook.ts";
import { isDisenchanted } from "../../rules/mechanics/enchantment.ts";
import { weaponAmong } from "../../rules/mechanics/hands.ts";
import { type Ability, type Effect, effectsOf, takesOf } from "../../rules/model/ability.ts";
import type { ConditionName } from "../../rules/model/condition.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { type OddsQuery, replayable } from "./query.ts";

/** A condition that the weapon's abilities may leave. `dead` is by their doing alone, and `felled` is a troll brought down. */
export interface Fate {
  readonly name: ConditionName | "felled";
  readonly label?: string;
}

export type Omission = "eachTurn" | "later" | "otherBlows" | "charge" | "regeneration" | "strikesBack";

/** Why no die is thrown: a blade is put to a sleeper, or a mirror image takes the blow. */
export type Unrolled = "cutDown" | "imageStruck";

function hitAbilities({ situation, intent }: OddsQuery): Ability[] {
  const items = situation.creatures.get(intent.by)?.items ?? [];
  const weapon = intent.do === "attack" ? weaponAmong(items, intent.weapon) : undefined;
  if (!weapon || isDisenchanted(weapon)) return [];
  return weapon.abilities.filter((ability) => ability.trigger === "hit" && takesOf(ability) !== "self");
}

function targetOf({ situation, intent }: OddsQuery): Creature | undefined {
  return situation.creatures.get(intent.target ?? "");
}

function fatesIn(effect: Effect): Fate[] {
  if (effect.type === "drain") return [{ name: "drained" }, { name: "dead" }];
  if (effect.type === "abilityDamage") return [{ name: "weakened" }];
  if (effect.type !== "condition") return [];
  const { condition, label } = effect;
  return CONDITION_NAMES.flatMap((name) =>
    name === condition ? { name, ...(label && name !== "dead" && { label }) } : [],
  );
}

/** Empty for a plain weapon against a plain foe. */
export function fatesOf(query: OddsQuery): Fate[] {
  const fates = hitAbilities(query).flatMap(({ effects }) => effects.flatMap(fatesIn));
  if (query.intent.do === "attack" && targetOf(query)?.profile.regeneration?.rises) fates.push({ name: "felled" });
  return [...new Map(fates.map((fate) => [JSON.stringify(fate), fate])).values()];
}

/** Whether the attack brought that fate on its target. */
export function hasBefallen({ name, label }: Fate, query: OddsQuery, { creatures }: Outcome): boolean {
  const before = targetOf(query);
  const after = creatures.get(before?.id ?? "");
  if (!before || !after) return false;
  if (name === "felled") return before.hp > 0 && after.hp <= 0 && !has(after, "dead");
  return after.conditions.some(
    (condition) =>
      condition.name === name &&
      (name === "dead" ? condition.cause === "effect" || condition.cause === "drain" : condition.label === label) &&
      !before.conditions.some(({ id }) => id === condition.id),
  );
}

export function omissionsOf(query: OddsQuery): Omission[] {
  const abilities = hitAbilities(query);
  const conditions = abilities.flatMap((ability) => effectsOf(ability, "condition"));
  const profile = query.intent.do === "attack" ? targetOf(query)?.profile : undefined;
  const applies: [Omission, unknown][] = [
    ["eachTurn", conditions.some(({ each }) => each)],
    ["later", conditions.some(({ later }) => later)],
    ["otherBlows", abilities.some(({ when }) => (when?.blows ?? 1) > 1)],
    ["charge", !query.intent.charge && abilities.some(({ when }) => when?.charging)],
    ["regeneration", profile?.regeneration],
    ["strikesBack", profile?.reflexes.some(({ ability }) => ability.trigger === "struck")],
  ];
  return applies.flatMap(([omission, isSo]) => (isSo ? omission : []));
}

export function unrolledOf(query: OddsQuery): Unrolled | null {
  if (!targetOf(query)?.conditions.length) return null;
  const opening = replayable(query).play([]);
  const events = opening.status === "blocked" ? [] : opening.events.filter(({ on }) => on === query.intent.target);
  return (["cutDown", "imageStruck"] as const).find((type) => events.some((event) => event.type === type)) ?? null;
}

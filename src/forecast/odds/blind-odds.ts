import type { Outcome } from "../../engine/outcome.ts";
import { isDisenchanted } from "../../rules/mechanics/enchantment.ts";
import { weaponAmong } from "../../rules/mechanics/hands.ts";
import { effectsOf } from "../../rules/model/ability.ts";
import { COMMONER, type Creature } from "../../rules/model/creature.ts";
import type { AttackRolled, EventOf } from "../../rules/model/events.ts";
import { USUAL_PROFILE } from "../../rules/model/profile.ts";
import { type Blocked, blockOf, type Budget, type Precision, reckon } from "./chances.ts";
import { attackResults, everyResult } from "./dice-results.ts";
import { type Fate, fatesOf, type Unrolled, unrolledOf } from "./extras.ts";
import { type Attempt, type OddsQuery, replayable } from "./query.ts";

/** What can be said of an attack or maneuver without knowing the target's numbers. */
export interface BlindOdds {
  readonly kind: "reach";
  readonly against: "ac" | "dc";
  /** The ascending AC, or the DC, that is reached with each chance. Empty if the attack is lost, or needs no roll. */
  readonly rungs: readonly { readonly reaches: number; readonly chance: number }[];
  readonly fumble: number;
  /** Of an ordinary hit and its effect, before the target's defences and saves. Null if it cannot be worked out. */
  readonly meanDamage: number | null;
  /** What a hit may bring about, whose chances would give the target's saves away. */
  readonly fates: readonly Fate[];
  /** Taking it that the weapon can harm the target. */
  readonly unrolled: Unrolled | null;
  readonly precision: Precision;
}

const RUNG_CHANCES = [0.75, 0.5, 0.25];
const ROUNDING = 1e-9;

/** A creature with only what anyone at the table can see of it, and nothing to strike back with. */
function outline({ id, at, profile: { width, height, size }, conditions }: Creature): Creature {
  const seen = conditions.map(({ id: conditionId, name, grants }) => ({
    id: conditionId,
    name,
    ...(grants?.defenceless && { grants: { defenceless: true } }),
  }));
  return { ...COMMONER, id, at, profile: { ...USUAL_PROFILE, width, height, size }, conditions: seen };
}

function againstOutline({ rules, situation, intent }: OddsQuery): OddsQuery {
  const by = situation.creatures.get(intent.by);
  const target = situation.creatures.get(intent.target ?? "");
  const both = [...(by ? [by] : []), ...(target ? [outline(target)] : [])];
  const creatures = new Map(both.map((creature) => [creature.id, creature]));
  const aimed = { ...intent, override: true };
  delete aimed.item;
  return { rules, situation: { ...situation, creatures }, intent: aimed };
}

function openingRolls(query: OddsQuery): { rolled: AttackRolled | EventOf<"maneuverRolled">; chance: number }[] {
  const attempt = replayable(query);
  const opening = attempt.play([]);
  if (opening.status !== "waiting" || !("throw" in opening.need)) return [];
  const request = opening.need.throw;
  return (attempt.readingOf(request) === "attack" ? attackResults : everyResult)(request.dice).flatMap(
    ({ faces, chance }) => {
      const played = attempt.play([faces]);
      const events = played.status === "blocked" ? [] : played.events;
      const rolled = events.find((event) => event.type === "attackRolled" || event.type === "maneuverRolled");
      return rolled ? [{ rolled, chance }] : [];
    },
  );
}

function measureDamage({ events }: Outcome): number[] {
  const rolled = events.find((event) => event.type === "damageRolled");
  return rolled && "total" in rolled ? [1, rolled.total] : [0, 0];
}

type MeanDamage = Pick<BlindOdds, "meanDamage" | "precision">;

function meanRoll(query: OddsQuery, budget: Budget): MeanDamage {
  const unaimed = { ...query, intent: { ...query.intent, target: null } as Attempt };
  const { means, precision, foreign } = reckon(unaimed, measureDamage, budget);
  const [rolls = 0, damage = 0] = means;
  return { meanDamage: foreign ? null : rolls && damage / rolls, precision };
}

/** An effect is rolled only on a target, so its dice are put in the place of the weapon's, with nothing added. */
function withEffectAsDamage(query: OddsQuery): OddsQuery | null {
  const { situation, intent } = query;
  const by = situation.creatures.get(intent.by);
  const weapon = weaponAmong(by?.items ?? [], intent.weapon);
  const onEveryHit = weapon?.abilities.filter(({ trigger, when }) => trigger === "hit" && !when) ?? [];
  const formula = onEveryHit.flatMap((ability) => effectsOf(ability, "damage").map((each) => each.formula)).join("+");
  if (!by || !weapon || !formula || isDisenchanted(weapon)) return null;
  const bare = {
    ...by,
    profile: { ...by.profile, grants: null },
    conditions: [],
    items: [{ ...weapon, damage: formula, listedBonus: 0 }],
  };
  return { ...query, situation: { ...situation, creatures: new Map([[by.id, bare]]) } };
}

function plainDamage(query: OddsQuery, budget: Budget): MeanDamage {
  if (query.intent.do !== "attack") return { meanDamage: null, precision: { exact: true } };
  const own = meanRoll(query, budget);
  const ofEffect = withEffectAsDamage(query);
  // What was walked for the weapon's dice is no guide to the effect's.
  const extra = ofEffect ? meanRoll(ofEffect, { runs: budget.runs, samples: budget.samples }) : null;
  if (own.meanDamage === null) return own;
  if (extra?.meanDamage === null) return extra;
  const meanDamage = own.meanDamage + (extra?.meanDamage ?? 0) || null;
  return { meanDamage, precision: own.precision.exact && extra ? extra.precision : own.precision };
}

/** Only a block, which a click would show as well, depends on the real target. */
export function blindOddsOf(real: OddsQuery, budget: Budget): BlindOdds | Blocked {
  const blocked = blockOf(real);
  if (blocked) return blocked;
  const query = againstOutline(real);
  const rolls = openingRolls(query).sort((a, b) => a.rolled.total - b.rolled.total);
  const chanceOf = (test: (rolled: AttackRolled | EventOf<"maneuverRolled">) => boolean): number =>
    rolls.reduce((sum, { rolled, chance }) => sum + (test(rolled) ? chance : 0), 0);
  const ladder = rolls.map(({ rolled: { total: reaches } }) => ({
    reaches,
    chance: chanceOf(({ total }) => total >= reaches),
  }));
  return {
    kind: "reach",
    against: query.intent.do === "attack" ? "ac" : "dc",
    rungs: RUNG_CHANCES.flatMap((least) => ladder.findLast(({ chance }) => chance > least - ROUNDING) ?? []),
    fumble: chanceOf((rolled) => "verdict" in rolled && rolled.verdict === "fumble"),
    fates: fatesOf(query),
    unrolled: unrolledOf(query),
    ...plainDamage(query, budget),
  };
}

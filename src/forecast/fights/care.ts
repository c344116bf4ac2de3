/** Who needs healing or a cure, and what would serve. */
import { has } from "../../engine/conditions.ts";
import type { Outcome } from "../../engine/outcome.ts";
import type { Condition } from "../../rules/model/condition.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Aim } from "./aims.ts";
import type { Arena, Combatant } from "./arena.ts";
import { isStanding, putsOut } from "./encounter.ts";
import { intentOf, isLeft, type Power } from "./powers.ts";
import { rehearse, withInHand } from "./trial.ts";

/** In rising order. `peril` is what will kill if nothing is done. */
const NEEDS = { none: 0, hurt: 1, out: 2, peril: 3 } as const;

/** A cure comes before any healing. */
const CURE = 1e6;

function isPerilous({ name, each, later }: Condition): boolean {
  return name === "dying" || name === "mortalWound" || each !== undefined || later !== undefined;
}

function isInPeril({ conditions }: Creature): boolean {
  return conditions.some(isPerilous);
}

export function needsMoreThanFirstAid({ conditions }: Creature): boolean {
  return conditions.some((condition) => isPerilous(condition) && condition.name !== "dying");
}

function isHurt({ hp, maxHp }: Creature): boolean {
  return hp * 2 <= maxHp;
}

function needOf({ standing, creature }: Combatant): number {
  if (has(creature, "dead")) return NEEDS.none;
  if (isInPeril(creature)) return NEEDS.peril;
  return standing ? (isHurt(creature) ? NEEDS.hurt : NEEDS.none) : NEEDS.out;
}

/** Healing does good if it staves off death, or leaves one who was hurt on its feet. */
function goodOf(outcome: Outcome, { id, creature }: Combatant, onlyPeril: boolean): number {
  const after = outcome.creatures.get(id) ?? creature;
  const isFailing = has(creature, "dying") || has(creature, "mortalWound");
  const wantsHealing = isFailing || (!onlyPeril && isHurt(creature) && isStanding(after));
  let good = 0;
  for (const event of outcome.events) {
    if (event.on !== id) continue;
    if (event.type === "healed" && wantsHealing) good += isFailing ? event.amount : after.hp - creature.hp;
    else if (event.type === "conditionEnded") {
      const isFreed = !onlyPeril && putsOut(event.condition, creature.profile.side) && isStanding(after);
      if (isFreed || isPerilous(event.condition)) good += CURE;
    }
  }
  return good;
}

/** A potion is for its owner, or for a friend who is down or about to die. */
function mayBeGiven({ isForSelf, source }: Power, need: number): boolean {
  return !isForSelf || (source?.item.type === "potion" && need > NEEDS.hurt);
}

/**
 * Each remedy that would do a friend good: the neediest friend first, and for that one the best remedy. Unless it
 * `maySpend`, what is used up is kept for those in peril.
 */
export function* careOf(
  arena: Arena,
  actor: Combatant,
  remedies: readonly Power[],
  { maySpend, onlyPeril }: { readonly maySpend: boolean; readonly onlyPeril: boolean },
): Generator<Aim> {
  const patients = arena.combatants
    .filter((other) => other.side === actor.side && needOf(other) >= (onlyPeril ? NEEDS.peril : NEEDS.hurt))
    .sort((a, b) => needOf(b) - needOf(a) || a.creature.hp - b.creature.hp);
  const left = patients.length ? remedies.filter((power) => isLeft(power, actor.creature)) : [];
  if (!left.length) return;
  const everyone = arena.combatants.map(({ creature }) =>
    creature.id === actor.id
      ? withInHand(
          creature,
          left.flatMap(({ source }) => source?.item ?? []),
        )
      : creature,
  );
  for (const patient of patients) {
    const need = needOf(patient);
    const targets = [patient.id];
    yield* left
      .filter((power) => patient === actor || mayBeGiven(power, need))
      .filter(({ isCostly }) => maySpend || !isCostly || need === NEEDS.peril)
      .map((power) => {
        const outcome = rehearse(arena.rules, everyone, intentOf(power, actor.id, targets));
        return { power, targets, worth: outcome ? goodOf(outcome, patient, onlyPeril) : 0 };
      })
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => Number(a.power.isCostly) - Number(b.power.isCostly) || b.worth - a.worth);
  }
}

/** The world as a card's action finds it now. */
import { ruleOf } from "../engine/conditions.ts";
import { chosenIn } from "../engine/dice.ts";
import type { Id } from "../engine/values.ts";
import { actsEachTurn } from "../rules/abilities/lingering.ts";
import { concernedBy } from "../rules/game/offers.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import type { Condition } from "../rules/model/condition.ts";
import type { Creature } from "../rules/model/creature.ts";
import { passesTime } from "../rules/time/passes-time.ts";
import type { Host, View } from "./host.ts";
import type { OpenCard } from "./open-card.ts";
import { pastDueSpells } from "./order.ts";
import { timeSurroundings } from "./time-view.ts";

function isTimed(condition: Condition): boolean {
  const { name, lapses, turnsLeft, deadline, untilCombatEnds } = condition;
  if (actsEachTurn(condition) || deadline !== undefined) return true;
  const endsWithCombat = untilCombatEnds ?? ruleOf(RULEBOOK, name).endsOn?.includes("combatEnd");
  return lapses !== undefined || turnsLeft !== undefined || name === "dying" || endsWithCombat === true;
}

function withoutClocks(creature: Creature): Creature {
  const conditions = creature.conditions.filter((condition) => !isTimed(condition));
  const profile = { ...creature.profile, regeneration: null };
  return { ...creature, profile, conditions, engaging: [], engagedBy: [], memory: {} };
}

/** A round ends once for each body, however many tokens it has, and not for those who are in another combat. */
function forRoundsEnd(host: Host, view: View, members: readonly Id[]): View {
  const { situation } = view;
  const elsewhere = host.combatIds().flatMap((id) => {
    const combat = host.combat(id);
    return combat?.started ? combat.tracker.order.filter((other) => !members.includes(other)) : [];
  });
  const bearers = new Map<string | null, Id>();
  for (const id of [...members, ...elsewhere, ...situation.creatures.keys()])
    if (!bearers.has(host.bodyOf(id))) bearers.set(host.bodyOf(id), id);
  const isDue = (id: Id): boolean => bearers.get(host.bodyOf(id)) === id && !elsewhere.includes(id);
  const creatures = new Map(
    [...situation.creatures].map(([id, creature]) => [id, isDue(id) ? creature : withoutClocks(creature)]),
  );
  return { ...view, situation: { ...situation, creatures } };
}

export function surroundingsOf(open: OpenCard): View {
  const { host, id, card } = open;
  const { intent, revision, clock, was, answers, reading } = card;
  const actionId = `${id}.${revision}`;
  const chosen = answers.flatMap(({ answer }) => chosenIn(answer));
  // A card that is played again has its own time in its reading, and wants the present as it is.
  if (reading) {
    const involved = [...(was?.changes.map(({ on }) => on) ?? []), ...reading.creatures.map((each) => each.id)];
    return host.look([...concernedBy(intent), ...involved, ...chosen], actionId);
  }
  if (passesTime(intent)) return timeSurroundings(open, actionId);
  // A further round is for those whose combat is over.
  if (intent.do === "round" || intent.do === "endCombat")
    return forRoundsEnd(host, host.look(intent.who, actionId, null), intent.who);
  if (!clock) {
    const found = host.look(concernedBy(intent), actionId);
    return { ...found, situation: pastDueSpells(open, found.situation) };
  }
  const now = host.look([...concernedBy(intent), ...clock.combatants, ...chosen], actionId, clock.combat);
  const view = { ...now, situation: { ...now.situation, clock: { ...now.situation.clock, ...clock } } };
  return intent.do === "endRound" ? forRoundsEnd(host, view, clock.combatants) : view;
}

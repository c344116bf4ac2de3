import type { Id } from "../../engine/values.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { namedBy } from "../../rules/model/intent.ts";
import { bodiesIn } from "../world/bodies.ts";
import { readStage, type Stage } from "../world/situation.ts";
import type { CaseFile } from "./case-file.ts";

function withoutRoundClocks(creature: Creature): Creature {
  const conditions = creature.conditions.filter(({ name, lapses }) => !lapses && name !== "mortalWound");
  return { ...creature, conditions };
}

/** A round ends once for each actor, however many tokens it has, and not for those who are in another combat. */
function forRoundsEnd(stage: Stage, members: readonly Id[]): Stage {
  const { bodies, situation } = stage;
  const elsewhere = game.combats.contents.filter(({ started }) => started).flatMap(bodiesIn);
  const bearers = new Map<Actor.Implementation, Id>();
  for (const { actor, id } of [...members.flatMap((id) => bodies.get(id) ?? []), ...elsewhere, ...bodies.values()])
    if (!bearers.has(actor)) bearers.set(actor, id);
  const isDue = (id: Id): boolean => {
    const actor = bodies.get(id)?.actor;
    return !!actor && bearers.get(actor) === id && (members.includes(id) || !elsewhere.some((body) => body.id === id));
  };
  const creatures = new Map(
    [...situation.creatures].map(([id, creature]) => [id, isDue(id) ? creature : withoutRoundClocks(creature)]),
  );
  return { ...stage, situation: { ...situation, creatures } };
}

/** The world as a card's action finds it now. */
export function stageFor({ id, card: { intent, revision, clock } }: CaseFile): Stage {
  const actionId = `${id}.${revision}`;
  if (intent.do === "endCombat") return readStage(intent.who, actionId, null);
  // A further round is for those whose combat is over.
  if (intent.do === "round") return forRoundsEnd(readStage(intent.who, actionId, null), intent.who);
  if (!clock) return readStage(namedBy(intent), actionId);
  const now = readStage([...namedBy(intent), ...clock.combatants], actionId, game.combats.get(clock.combat) ?? null);
  const stage = { ...now, situation: { ...now.situation, clock } };
  return intent.do === "endRound" ? forRoundsEnd(stage, clock.combatants) : stage;
}

/** Whom a creature attacks. */
import { swallowerOf } from "../../rules/mechanics/captives.ts";
import type { Arena, Combatant } from "./arena.ts";
import { enemiesOf, isOpenTo } from "./ground.ts";
import type { Scene } from "./scene.ts";

/** One of the nearest at random, and its present foe if that is among them. */
function nearestOf(
  { ground }: Scene,
  arena: Arena,
  actor: Combatant,
  foes: readonly Combatant[],
): Combatant | undefined {
  if (!ground.isOpen) return arena.dice.pick(foes);
  const least = Math.min(...foes.map((foe) => ground.between(actor, foe)));
  const nearest = foes.filter((foe) => ground.between(actor, foe) === least);
  return actor.foe && nearest.includes(actor.foe) ? actor.foe : arena.dice.pick(nearest);
}

function openTo(actor: Combatant, foes: readonly Combatant[]): readonly Combatant[] {
  for (const foe of foes) if (!isOpenTo(actor, foe)) return foes.filter((each) => isOpenTo(actor, each));
  return foes;
}

function anyFoe(scene: Scene, arena: Arena, actor: Combatant): Combatant | undefined {
  const { foe, creature } = actor;
  if (
    foe &&
    isOpenTo(actor, foe) &&
    (!scene.ground.isOpen || scene.ground.between(actor, foe) <= creature.profile.reach)
  )
    return foe;
  const engager = creature.engagedBy.length ? arena.combatant(creature.engagedBy[0] ?? "") : undefined;
  if (engager && engager.side !== actor.side && isOpenTo(actor, engager)) return engager;
  return nearestOf(scene, arena, actor, openTo(actor, enemiesOf(arena, actor)));
}

/**
 * It keeps to a foe within its reach until that one is out. Then it turns on one that engages it, or else on the
 * nearest. It leaves a foe that it cannot harm for one that it can.
 */
export function foeOf(scene: Scene, arena: Arena, actor: Combatant): Combatant | undefined {
  const swallower = swallowerOf(actor.creature);
  if (swallower) return arena.combatant(swallower);
  const { roll } = scene;
  const foe = anyFoe(scene, arena, actor);
  if (!foe || roll.kitOf(actor).against(roll.kitOf(foe)).canHarm) return (actor.foe = foe);
  return (actor.foe = nearestOf(scene, arena, actor, harmableBy(scene, arena, actor)) ?? foe);
}

function harmableBy({ roll }: Scene, arena: Arena, actor: Combatant): Combatant[] {
  const kit = roll.kitOf(actor);
  return enemiesOf(arena, actor).filter((foe) => isOpenTo(actor, foe) && kit.against(roll.kitOf(foe)).canHarm);
}

/** The situation in which a card is played again: its reading, and from the present whatever that lacks. */
import { dequal } from "dequal";
import { type Change, hitPointsMoved } from "../../engine/changes.ts";
import type { Clock } from "../../engine/clock.ts";
import { has, ruleOf } from "../../engine/conditions.ts";
import type { Field, Situation } from "../../engine/situation.ts";
import { type Id, samePlace } from "../../engine/values.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { isGrip } from "../../rules/packets/maneuvers/grips.ts";
import { absentFrom } from "../../scenario/record.ts";
import { type Reading, situationIn } from "./reading.ts";

export interface Past {
  readonly reading: Reading;
  /** Really applied so far: none for a card that is proposed or undone. */
  readonly changes: readonly Change[];
}

/** Nothing happens to a bystander for what it has become since, and it is not in the way of a push that was made. */
function bystander(creature: Creature, changes: readonly Change[]): Creature {
  const { at, profile, conditions } = creature;
  const isInTheWay = changes.some(
    (change) => change.of === "creature" && change.field === "at" && samePlace(at, change.after),
  );
  return {
    ...creature,
    at: isInTheWay ? null : at,
    profile: at && profile.undead ? { ...profile, undead: false } : profile,
    conditions: conditions.flatMap(({ id, name }) => (ruleOf(RULEBOOK, name).defeated ? { id, name } : [])),
  };
}

/** A blow or a cure that has yet to land finds the hit points that there are now. */
function awaitingBlow(then: Creature, now: Creature): Creature {
  return { ...then, hp: now.hp, maxHp: now.maxHp };
}

/** Between one who is read as it was and one who is read as it is, only the reading's word counts. */
function withTiesAgreed(creature: Creature, recorded: ReadonlyMap<Id, Creature>, newcomers: ReadonlySet<Id>): Creature {
  const { id, engaging, engagedBy, conditions } = creature;
  if (recorded.has(id)) {
    const isKnown = (other: Id): boolean => recorded.has(other) || newcomers.has(other);
    return { ...creature, engaging: engaging.filter(isKnown), engagedBy: engagedBy.filter(isKnown) };
  }
  const tied = newcomers.has(id) ? [...recorded.values()] : [];
  const isUnrecorded = (other = ""): boolean => !recorded.has(other);
  const partners = (list: "engaging" | "engagedBy"): Id[] =>
    tied.flatMap((one) => (one[list].includes(id) ? one.id : []));
  const agreed = (own: readonly Id[], theirs: readonly Id[]): Id[] => [
    ...new Set([...own.filter((other) => isUnrecorded(other) || theirs.includes(other)), ...theirs]),
  ];
  return {
    ...creature,
    engaging: agreed(engaging, partners("engagedBy")),
    engagedBy: agreed(engagedBy, partners("engaging")),
    conditions: conditions.filter((condition) => !isGrip(condition) || isUnrecorded(condition.other)),
  };
}

function fieldThen(then: Field, now: Field, recorded: ReadonlyMap<Id, Creature>): Field {
  const gone = then.walls.filter((wall) => !now.walls.some((other) => dequal(wall, other)));
  const absent = [
    ...absentFrom(then).filter(([id]) => recorded.has(id)),
    ...absentFrom(now).filter(([id]) => !recorded.has(id)),
  ];
  return {
    ...then,
    walls: [...gone, ...now.walls],
    ...(absent.length > 0 && { elsewhere: Object.fromEntries(absent) }),
  };
}

function clockThen({ clock }: Reading, now: Clock | null, recorded: ReadonlyMap<Id, Creature>): Clock | null {
  if (!clock || now?.combat !== clock.combat) return clock;
  const others = (ids: readonly Id[]): Id[] => ids.filter((id) => !recorded.has(id) && !clock.combatants.includes(id));
  const isListed = (id: Id): boolean => clock.combatants.includes(id) || !recorded.has(id);
  return {
    ...now,
    round: clock.round,
    combatants: [...new Set([...now.combatants.filter(isListed), ...clock.combatants])],
    begun: now.round === clock.round ? [...clock.begun, ...others(now.begun)] : clock.begun,
  };
}

/** Those that the reading holds only because they stood by, and that are now aimed at, are new targets too. */
function recordedIn({ reading, changes }: Past, now: Situation, aimedAt: ReadonlySet<Id>): Map<Id, Creature> {
  const recorded = new Map(situationIn(reading).creatures);
  for (const id of reading.beside ?? []) {
    const isHeld = [...recorded.values()].some(({ conditions }) => conditions.some(({ other }) => other === id));
    if (aimedAt.has(id) && !isHeld) recorded.delete(id);
  }
  for (const id of reading.struck ?? []) {
    const [then, present] = [recorded.get(id), now.creatures.get(id)];
    if (then && present && !hitPointsMoved(changes, id) && !has(then, "dead"))
      recorded.set(id, awaitingBlow(then, present));
  }
  return recorded;
}

/** The reading's own order is kept, since those who act together act in it. */
function inOrder(now: Situation, recorded: ReadonlyMap<Id, Creature>): Creature[] {
  const left = [...recorded.values()];
  const all = [...now.creatures.values()].map((creature) => (recorded.has(creature.id) && left.shift()) || creature);
  return [...all, ...left];
}

/** `aimedAt` are named by the intent, and `drawnIn` by what came of it. Both are taken whole from the present. */
export function asItStood(past: Past, now: Situation, aimedAt: ReadonlySet<Id>, drawnIn: ReadonlySet<Id>): Situation {
  const { reading, changes } = past;
  const recorded = recordedIn(past, now, aimedAt);
  const newcomers = new Set([...aimedAt, ...drawnIn].filter((id) => now.creatures.has(id)));
  const creatures = inOrder(now, recorded).map((creature) => {
    const isWhole = recorded.has(creature.id) || newcomers.has(creature.id);
    return withTiesAgreed(isWhole ? creature : bystander(creature, changes), recorded, newcomers);
  });
  const then = situationIn(reading);
  return {
    ...then,
    creatures: new Map(creatures.map((creature) => [creature.id, creature])),
    field: fieldThen(then.field, now.field, recorded),
    clock: clockThen(reading, now.clock, recorded),
  };
}

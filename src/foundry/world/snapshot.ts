import type { Clock } from "../../engine/clock.ts";
import { NO_PROGRESS, type Progress, ProgressSchema } from "../../engine/progress-schema.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Id, Place } from "../../engine/values.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { timeNow } from "../core/almanac.ts";
import { isOnLevel, sceneLevelOf } from "../core/compat.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { conditionsOf } from "../data/conditions.ts";
import { creatureOfParticipant, engagingOf } from "./creatures.ts";
import { fallenIn } from "./fallen.ts";
import { fieldOfScene } from "./field.ts";
import {
  combatantOf,
  combatAround,
  findParticipant,
  isStranded,
  type Participant,
  participantsIn,
  participantsOn,
} from "./participants.ts";
import { companyOf } from "./party.ts";

const OUT_OF_REACH_FEET = 10_000;

/** The engine's situation, with the documents that it was read from. */
export interface WorldSnapshot {
  readonly situation: Situation;
  readonly participants: ReadonlyMap<Id, Participant>;
  readonly combat: Combat.Implementation | null;
}

/** Null if what is stored cannot be read. */
export function storedProgressOf(combat: Combat.Implementation): Progress | null {
  const stored = combat.getFlag(SYSTEM_ID, "progress");
  return stored === undefined ? NO_PROGRESS : readStoredJson(ProgressSchema, stored);
}

export function progressOf(combat: Combat.Implementation): Progress {
  return storedProgressOf(combat) ?? NO_PROGRESS;
}

/** The clock is where the rules have got to, which after a rewind is ahead of the tracker. */
function clockOf(combat: Combat.Implementation, fighting: readonly Participant[]): Clock {
  const { round, begun } = progressOf(combat);
  const combatants = fighting.map(({ id }) => id);
  const { fallen } = fallenIn(combat, combatants);
  return {
    combat: combat.id ?? "",
    round: combat.started ? round : 0,
    combatants,
    begun,
    ...(fallen.length && { fallen }),
  };
}

/** Reads each creature only when the rules ask for it: most actions touch two, however many stand on the scene. */
class LazyCreatures extends Map<Id, Creature> {
  constructor(
    private readonly ids: ReadonlyMap<Id, Participant>,
    private readonly read: (id: Id) => Creature | undefined,
  ) {
    super();
  }

  override has(id: Id): boolean {
    return this.ids.has(id);
  }

  override get(id: Id): Creature | undefined {
    const creature = super.get(id) ?? this.read(id);
    if (creature) super.set(id, creature);
    return creature;
  }

  *tied(): Iterable<Creature> {
    for (const { id, actor } of this.ids.values()) {
      const creature = conditionsOf(actor).some(({ other }) => other !== undefined) && this.get(id);
      if (creature) yield creature;
    }
  }

  override keys(): MapIterator<Id> {
    return this.ids.keys();
  }

  override *values(): MapIterator<Creature> {
    for (const id of this.ids.keys()) {
      const creature = this.get(id);
      if (creature) yield creature;
    }
  }

  override *[Symbol.iterator](): MapIterator<[Id, Creature]> {
    for (const creature of this.values()) yield [creature.id, creature];
  }
}

/** A token on the scene where most of them stand. */
function amongMost(participants: readonly Participant[]): Participant["token"] {
  const tokens = participants.flatMap(({ token }) => token ?? []);
  const byScene = Map.groupBy(tokens, ({ parent }) => parent);
  return [...byScene.values()].sort((a, b) => b.length - a.length)[0]?.[0] ?? null;
}

/** A name for where a creature is, if that is neither this scene nor this fight with no map. */
function whereElse(
  participant: Participant,
  scene: Scene.Implementation | null,
  combat: Combat.Implementation | null,
): string | null {
  const { id, actor, token } = participant;
  if (token) return token.parent === scene ? null : (token.parent?.id ?? id);
  const row = combatantOf(participant, combat);
  if (row) return isStranded(row) ? id : null;
  // A character needs no token until a fight is under way on a map. A monster in the sidebar is only a pattern.
  const isAbsent = actor.prototypeToken.actorLink ? scene && combat?.started : (scene ?? combat);
  return isAbsent ? id : null;
}

/** The world as it is now around some creatures: their scene and their combat. It never reads what this client views. */
export function readSnapshot(
  named: readonly Id[],
  actionId = "",
  inCombat?: Combat.Implementation | null,
): WorldSnapshot {
  const principals = named.flatMap((id) => findParticipant(id) ?? []);
  const combat = inCombat === undefined ? combatAround(principals) : inCombat;
  const fighting = combat ? participantsIn(combat) : [];
  const anchor = principals.find(({ token }) => token)?.token ?? amongMost(fighting);
  const scene = anchor?.parent ?? null;
  const level = anchor ? sceneLevelOf(anchor) : null;
  const placeOnMap = ({ id, token }: Participant, at: Place | null): Place | null => {
    if (!at || token?.parent !== scene) return null;
    // Another floor is out of all reach, unless the action names someone there, as an archer names a foe on a balcony.
    return isOnLevel(token, level) || named.includes(id) ? at : { ...at, elevation: at.elevation + OUT_OF_REACH_FEET };
  };
  const participants = new Map(
    [...fighting, ...principals.flatMap(companyOf), ...principals, ...participantsOn(scene)].map((participant) => [
      participant.id,
      participant,
    ]),
  );
  const engagers = [...participants.values()]
    .map((participant) => [participant.id, engagingOf(participant)] as const)
    .filter(([, foes]) => foes.length);

  const creatures = new LazyCreatures(participants, (id) => {
    const participant = participants.get(id);
    if (!participant) return undefined;
    const creature = creatureOfParticipant(participant, combatantOf(participant, combat));
    const engagedBy = engagers.filter(([, foes]) => foes.includes(id)).map(([engager]) => engager);
    return { ...creature, engagedBy, at: placeOnMap(participant, creature.at) };
  });
  const elsewhere = [...participants.values()].flatMap((participant) => {
    const where = whereElse(participant, scene, combat);
    return where === null ? [] : [[participant.id, where] as const];
  });
  const field = {
    ...fieldOfScene(scene, level),
    ...(elsewhere.length && { elsewhere: Object.fromEntries(elsewhere) }),
  };
  return {
    situation: { actionId, creatures, field, clock: combat && clockOf(combat, fighting), time: timeNow() },
    participants,
    combat,
  };
}

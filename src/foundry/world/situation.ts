import { NO_PROGRESS, type Progress, ProgressSchema } from "../../engine/progress.ts";
import type { Clock, Situation } from "../../engine/situation.ts";
import type { Id, Place } from "../../engine/values.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { isOnLevel, levelOf } from "../compat.ts";
import { readJson } from "../stored-json.ts";
import { SYSTEM_ID } from "../system.ts";
import { bodiesIn, bodiesOn, type Body, combatantOf, combatAround, findBody } from "./bodies.ts";
import { creatureOfBody, engagingOf } from "./creatures.ts";
import { fieldOf } from "./field.ts";

const OUT_OF_REACH_FEET = 10_000;

/** The engine's situation, with the documents that it was read from. */
export interface Stage {
  readonly situation: Situation;
  readonly bodies: ReadonlyMap<Id, Body>;
  readonly combat: Combat.Implementation | null;
}

export function progressOf(combat: Combat.Implementation): Progress {
  return readJson(ProgressSchema, combat.getFlag(SYSTEM_ID, "progress")) ?? NO_PROGRESS;
}

/** The clock is where the rules have got to, which after a rewind is ahead of the tracker. */
function clockOf(combat: Combat.Implementation, fighting: readonly Body[]): Clock {
  const { round, begun } = progressOf(combat);
  return {
    combat: combat.id ?? "",
    round: combat.started ? round : 0,
    combatants: fighting.map(({ id }) => id),
    begun,
  };
}

/** Reads each creature only when the rules ask for it: most actions touch two, however many stand on the scene. */
class LazyCreatures extends Map<Id, Creature> {
  constructor(
    private readonly ids: ReadonlyMap<Id, unknown>,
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

/** The world as it is now around some creatures: their scene and their combat. It never reads what this client views. */
export function readStage(named: readonly Id[], actionId = "", inCombat?: Combat.Implementation | null): Stage {
  const principals = named.flatMap((id) => findBody(id) ?? []);
  const combat = inCombat === undefined ? combatAround(principals) : inCombat;
  const fighting = combat ? bodiesIn(combat) : [];
  const anchor = [...principals, ...fighting].find(({ token }) => token)?.token;
  const scene = anchor?.parent ?? null;
  const level = anchor ? levelOf(anchor) : null;
  const placeOnMap = ({ id, token }: Body, at: Place | null): Place | null => {
    if (!at || token?.parent !== scene) return null;
    // Another floor is out of all reach, unless the action names someone there, as an archer names a foe on a balcony.
    return isOnLevel(token, level) || named.includes(id) ? at : { ...at, elevation: at.elevation + OUT_OF_REACH_FEET };
  };
  const bodies = new Map([...fighting, ...principals, ...bodiesOn(scene)].map((body) => [body.id, body]));
  const engagers = [...bodies.values()]
    .map((body) => [body.id, engagingOf(body)] as const)
    .filter(([, foes]) => foes.length);

  const creatures = new LazyCreatures(bodies, (id) => {
    const body = bodies.get(id);
    if (!body) return undefined;
    const creature = creatureOfBody(body, combatantOf(body, combat));
    const engagedBy = engagers.filter(([, foes]) => foes.includes(id)).map(([engager]) => engager);
    return { ...creature, engagedBy, at: placeOnMap(body, creature.at) };
  });
  return {
    situation: { actionId, creatures, field: fieldOf(scene, level), clock: combat && clockOf(combat, fighting) },
    bodies,
    combat,
  };
}

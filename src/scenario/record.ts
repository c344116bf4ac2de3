import { dequal } from "dequal";
import type { Clock } from "../engine/clock.ts";
import type { Resolution } from "../engine/outcome.ts";
import type { Answered, RecordedDice } from "../engine/recorded-dice.ts";
import { stringsIn } from "../engine/references.ts";
import { type Field, type Situation, tiedAmong, type Wall } from "../engine/situation.ts";
import type { Id, Place } from "../engine/values.ts";
import { changesOf } from "../rules/game/resolve.ts";
import { DEFAULT_RULES } from "../rules/game/settings.ts";
import { type Point, wallBetween } from "../rules/mechanics/distance.ts";
import type { Creature } from "../rules/model/creature.ts";
import type { Rules } from "../rules/model/declared.ts";
import type { Intent } from "../rules/model/intent.ts";
import { isGrip } from "../rules/packets/maneuvers/grips.ts";
import { type ExactCreature, exactOf } from "./exact.ts";
import { stepReport, type StepReport } from "./report.ts";

/** A scenario that reproduces one action, in the form that `replay` reads. */
export interface Recording {
  readonly rules: Partial<Rules>;
  readonly field: Field;
  readonly clock: Clock | null;
  readonly time?: number;
  readonly creatures: Record<Id, { readonly exact: ExactCreature }>;
  readonly steps: readonly object[];
  readonly expect: { readonly steps: readonly StepReport[] };
}

/** The fields in which a record is not as usual. */
export function differences<Fields extends object>(fields: Fields, usual: object): Partial<Fields> {
  const defaults = new Map<string, unknown>(Object.entries(usual));
  const unusual = Object.entries(fields).filter(([key, value]) => !dequal(value, defaults.get(key)));
  return Object.fromEntries(unusual) as Partial<Fields>;
}

/** Every id in an intent and in what came of it. Those who are only offered a morale check took no part. */
export function namedIn(situation: Situation, intent: Intent, resolution: Resolution): Set<string> {
  if (resolution.status === "blocked") return stringsIn([intent, resolution.block]);
  const events = resolution.events.filter((event) => event.type !== "offered");
  return stringsIn([
    intent,
    events,
    resolution.status === "waiting" ? resolution.need : changesOf(situation, resolution),
  ]);
}

/** Those named, those that they engage or are bound to, and whoever is in a hold with any of them. */
export function involved({ creatures }: Situation, named: ReadonlySet<string>): Creature[] {
  const among = (ids: ReadonlySet<string>): Creature[] =>
    [...creatures.keys()].flatMap((id) => (ids.has(id) ? (creatures.get(id) ?? []) : []));
  const ids = stringsIn(
    among(named).map(({ id, engaging, engagedBy, conditions }) => [
      id,
      engaging,
      engagedBy,
      conditions.map(({ other }) => other),
    ]),
  );
  const holds = [...tiedAmong(creatures)].flatMap(({ id, conditions }) =>
    conditions.filter(isGrip).map(({ other = id }) => [id, other]),
  );
  for (const id of ids) for (const pair of holds) if (pair.includes(id)) for (const one of pair) ids.add(one);
  return among(ids);
}

/** A cave's outline is hundreds of short walls, and only the closest can have stopped anyone. */
const WALLS_FOR_A_STOP = 12;

function spacesFrom({ x, y }: Place, { x1, y1, x2, y2 }: Wall): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.min(1, Math.max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x1 + along * dx - x, y1 + along * dy - y);
}

/** The walls that may have stopped somebody, or that hid one of these creatures from a turning. */
function wallsThatMattered(
  { field, creatures }: Situation,
  intent: Intent,
  resolution: Resolution,
  among: readonly Creature[],
): Wall[] {
  if (resolution.status === "blocked") return [];
  const nearest = resolution.events.flatMap((event) => {
    const at = event.type === "pushStopped" && !event.other ? resolution.creatures.get(event.on)?.at : null;
    const walls = at ? field.walls.toSorted((a, b) => spacesFrom(at, a) - spacesFrom(at, b)) : [];
    return walls.filter(({ move }) => move).slice(0, WALLS_FOR_A_STOP);
  });
  const cleric = intent.do === "turnUndead" ? creatures.get(intent.by)?.at : null;
  const hides = (wall: Wall): boolean =>
    among.some(({ at }) => cleric && at && wallBetween({ ...field, walls: [wall] }, cleric, at, "sight"));
  return field.walls.filter((wall) => nearest.includes(wall) || (cleric && hides(wall)));
}

/** For each point aimed at, in the intent or in an answer, a wall that hid it. One is enough to hide it again. */
function wallsBeforeAims({ field, creatures }: Situation, intent: Intent, answered: readonly Answered[]): Wall[] {
  const hiding = (by: Id, aim: Point | undefined): Wall | [] => {
    const from = creatures.get(by)?.at;
    return (
      (from && aim && field.walls.find((wall) => wallBetween({ ...field, walls: [wall] }, from, aim, "sight"))) ?? []
    );
  };
  const late = answered.flatMap(({ question, answer }) =>
    typeof answer === "object" && "aim" in answer ? hiding(question.by, answer.aim) : [],
  );
  return "aim" in intent ? late.concat(hiding(intent.by, intent.aim)) : late;
}

/** Those whom a field lists as being on another map. */
export function absentFrom(field: Field): [Id, string][] {
  return Object.entries(field.elsewhere ?? {});
}

/** As much of the field as bore on these creatures. */
export function fieldAmong(
  situation: Situation,
  intent: Intent,
  resolution: Resolution,
  among: readonly Creature[],
  answered: readonly Answered[],
): Field {
  const absent = absentFrom(situation.field);
  const elsewhere = Object.fromEntries(absent.filter(([id]) => among.some((creature) => creature.id === id)));
  const walls = [
    ...new Set([
      ...wallsThatMattered(situation, intent, resolution, among),
      ...wallsBeforeAims(situation, intent, answered),
    ]),
  ];
  return { ...situation.field, walls, ...(absent.length > 0 && { elsewhere }) };
}

export function clockAmong(clock: Clock | null, creatures: readonly Creature[]): Clock | null {
  const ids = new Set(creatures.map(({ id }) => id));
  const isAmong = (id: Id): boolean => ids.has(id);
  if (!clock) return null;
  return {
    combat: clock.combat,
    round: clock.round,
    combatants: clock.combatants.filter(isAmong),
    begun: clock.begun.filter(isAmong),
  };
}

/** Keeps no more of the situation than the action needed. */
export function record(
  rules: Rules,
  situation: Situation,
  intent: Intent,
  dice: RecordedDice,
  resolution: Resolution,
): Recording {
  const creatures = involved(situation, namedIn(situation, intent, resolution));
  const faces: Record<string, number[]> = {};
  for (const thrown of dice.used) (faces[thrown.purpose] ??= []).push(...thrown.faces);
  return {
    rules: differences(rules, DEFAULT_RULES),
    field: fieldAmong(situation, intent, resolution, creatures, dice.answered),
    clock: clockAmong(situation.clock, creatures),
    ...(situation.time !== undefined && { time: situation.time }),
    creatures: Object.fromEntries(creatures.map((creature) => [creature.id, { exact: exactOf(creature) }])),
    steps: [{ do: "intent", intent, dice: faces, answers: dice.answered.map(({ answer }) => answer) }],
    expect: { steps: [stepReport(intent, resolution)] },
  };
}

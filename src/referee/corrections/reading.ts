/** What an action read, kept on its card so that a correction can play it again as things then stood. */
import type { Clock } from "../../engine/clock.ts";
import type { Thrown } from "../../engine/dice.ts";
import type { Resolution } from "../../engine/outcome.ts";
import { type Answered, RecordedDice } from "../../engine/recorded-dice.ts";
import { type Field, OPEN_FIELD, type Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { resolve } from "../../rules/game/resolve.ts";
import { DEFAULT_RULES } from "../../rules/game/settings.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Intent } from "../../rules/model/intent.ts";
import type { CriticalRow } from "../../rules/packets/critical-table/rows.ts";
import {
  clockAmong,
  differences,
  fieldAmong,
  involved,
  namedIn,
  record,
  type Recording,
} from "../../scenario/record.ts";
import { creatureOf, type Sketch, sketchOf } from "./sketch.ts";

export interface Reading {
  readonly actionId: string;
  /** Where they differed from the defaults. */
  readonly rules: Partial<Omit<Rules, "criticalRows">>;
  /** Of the critical table, only those that came up. */
  readonly rows?: readonly CriticalRow[];
  readonly field: Partial<Field>;
  readonly clock: Clock | null;
  readonly time?: number;
  /** In the order of the fight. */
  readonly creatures: readonly Sketch[];
  /** Those of them who took no part, and were only tied to one who did. */
  readonly beside?: readonly Id[];
  /** Those whose hit points it hurt or healed. */
  readonly struck?: readonly Id[];
  /** Who fell to it, and the reminder of morale that followed, which rested on the whole of their side. */
  readonly toll?: { readonly fell: readonly string[]; readonly events: readonly GameEvent[] };
  /** It holds no outcome to go back to, so its card is played in the present, less its own changes. */
  readonly partial?: true;
}

export function isAboutMorale(event: GameEvent): boolean {
  return event.type === "moraleDue" || (event.type === "offered" && event.intent.do === "morale");
}

/** Each who died, or was left dying. */
export function fallenIn(events: readonly GameEvent[]): string[] {
  const isDying = (event: GameEvent): boolean => event.type === "conditionBegan" && event.condition.name === "dying";
  return events.flatMap((event) => (event.type === "died" || isDying(event) ? `${event.type} ${event.on}` : [])).sort();
}

function struckIn({ creatures }: Situation, resolution: Resolution): Id[] {
  if (resolution.status !== "resolved") return [];
  const told = resolution.events.flatMap(({ type, on }) => (type === "damaged" || type === "healed" ? on : []));
  return [...new Set(told)].filter((id) => resolution.creatures.get(id)?.hp !== creatures.get(id)?.hp);
}

/** For a card that read nothing, or is older than readings. */
export function blankReading(rules: Rules, actionId: string): Reading {
  const settings = Object.entries(differences(rules, DEFAULT_RULES)).filter(([key]) => key !== "criticalRows");
  return { actionId, rules: Object.fromEntries(settings), field: {}, clock: null, creatures: [], partial: true };
}

/** `earlier` are ids that a reading of the same card has held, and must go on holding. */
export function readingOf(
  rules: Rules,
  situation: Situation,
  intent: Intent,
  resolution: Resolution,
  answered: readonly Answered[] = [],
  earlier: Iterable<Id> = [],
): Reading {
  const { actionId, clock, time } = situation;
  const blank = blankReading(rules, actionId);
  // Initiative is the same whenever it is rolled.
  if (intent.do === "initiative") return blank;

  const named = new Set([...namedIn(situation, intent, resolution), ...earlier]);
  const creatures = involved(situation, named);
  const events = resolution.status === "blocked" ? [] : resolution.events;
  const rows = rules.criticalRows.filter((row) =>
    events.some((event) => event.type === "tableRolled" && event.row === row),
  );
  const beside = creatures.flatMap(({ id }) => (named.has(id) ? [] : id));
  const [struck, fell] = [struckIn(situation, resolution), fallenIn(events)];
  return {
    actionId,
    rules: blank.rules,
    ...(time !== undefined && { time }),
    ...(rows.length > 0 && { rows }),
    field: differences(fieldAmong(situation, intent, resolution, creatures, answered), OPEN_FIELD),
    clock: clockAmong(clock, creatures),
    creatures: creatures.map((creature) => sketchOf(creature, named)),
    ...(beside.length > 0 && { beside }),
    ...(struck.length > 0 && { struck }),
    ...(fell.length > 0 && { toll: { fell, events: events.filter(isAboutMorale) } }),
    ...(resolution.status !== "resolved" && { partial: true }),
  };
}

/** The rows that came up, and `table` for every other total. */
function tableWith(rows: readonly CriticalRow[], table: readonly CriticalRow[]): CriticalRow[] {
  const isFree = (total: number): boolean => !rows.some(({ from, to }) => from <= total && total <= to);
  const others = table.flatMap((row) => {
    const totals = Array.from({ length: row.to - row.from + 1 }, (_, index) => row.from + index);
    return totals.every(isFree) ? row : totals.filter(isFree).map((total) => ({ ...row, from: total, to: total }));
  });
  return [...rows, ...others].sort((a, b) => a.from - b.from);
}

export function rulesIn({ rules, rows = [] }: Reading, table = DEFAULT_RULES.criticalRows): Rules {
  return { ...DEFAULT_RULES, ...rules, criticalRows: tableWith(rows, table) };
}

export function situationIn({ actionId, creatures, field, clock, time }: Reading): Situation {
  return {
    actionId,
    creatures: new Map(creatures.map((sketch) => [sketch.id, creatureOf(sketch)])),
    field: { ...OPEN_FIELD, ...field },
    clock,
    ...(time !== undefined && { time }),
  };
}

/** The scenario for a bug report. */
export function scenarioOf(
  reading: Reading,
  intent: Intent,
  throws: readonly Thrown[],
  answers: readonly Answered[],
): Recording {
  const [rules, situation, dice] = [rulesIn(reading), situationIn(reading), new RecordedDice(throws, answers)];
  return record(rules, situation, intent, dice, resolve(rules, situation, intent, dice));
}

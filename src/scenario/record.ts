import { dequal } from "dequal";
import type { Clock } from "../engine/clock.ts";
import type { Resolution } from "../engine/outcome.ts";
import type { RecordedDice } from "../engine/recorded-dice.ts";
import { stringsIn } from "../engine/references.ts";
import type { Field, Situation } from "../engine/situation.ts";
import type { Id } from "../engine/values.ts";
import { DEFAULT_RULES } from "../rules/game/settings.ts";
import type { Creature } from "../rules/model/creature.ts";
import type { Rules } from "../rules/model/declared.ts";
import type { Intent } from "../rules/model/intent.ts";
import { type ExactCreature, exactOf } from "./exact.ts";
import { stepReport, type StepReport } from "./report.ts";

const WALLS_WITHIN_SPACES = 20;

/** A scenario that reproduces one action, in the form that `replay` reads. */
export interface Recording {
  readonly rules: Partial<Rules>;
  readonly field: Field;
  readonly clock: Clock | null;
  readonly creatures: Record<Id, { readonly exact: ExactCreature }>;
  readonly steps: readonly object[];
  readonly expect: { readonly steps: readonly StepReport[] };
}

/** Those named by the action or by what came of it, and those that they engage or hold. */
function involved(situation: Situation, intent: Intent, resolution: Resolution): Creature[] {
  const ids = [...situation.creatures.keys()];
  const namedIn = (value: unknown): Creature[] => {
    const strings = stringsIn(value);
    return ids.flatMap((id) => (strings.has(id) ? (situation.creatures.get(id) ?? []) : []));
  };
  const told = resolution.status === "resolved" ? [resolution.events, [...resolution.creatures.keys()]] : resolution;
  return namedIn(namedIn([intent, told]));
}

function wallsNear({ walls }: Field, creatures: readonly Creature[]): Field["walls"] {
  const between = (value: number, a: number, b: number): boolean =>
    value >= Math.min(a, b) - WALLS_WITHIN_SPACES && value <= Math.max(a, b) + WALLS_WITHIN_SPACES;
  return walls.filter(({ x1, y1, x2, y2 }) =>
    creatures.some(({ at }) => at && between(at.x, x1, x2) && between(at.y, y1, y2)),
  );
}

function wallsMatter(intent: Intent, resolution: Resolution): boolean {
  const stopped = resolution.status === "resolved" && resolution.events.some(({ type }) => type === "pushStopped");
  return stopped || intent.do === "turnUndead";
}

/** Keeps no more of the situation than the action needed, since every card stores one. */
export function record(
  rules: Rules,
  situation: Situation,
  intent: Intent,
  dice: RecordedDice,
  resolution: Resolution,
): Recording {
  const creatures = involved(situation, intent, resolution);
  const ids = new Set(creatures.map(({ id }) => id));
  const faces: Record<string, number[]> = {};
  for (const thrown of dice.used) (faces[thrown.purpose] ??= []).push(...thrown.faces);
  const { field, clock } = situation;
  const defaults = new Map<string, unknown>(Object.entries(DEFAULT_RULES));
  return {
    rules: Object.fromEntries(Object.entries(rules).filter(([key, value]) => !dequal(value, defaults.get(key)))),
    field: { ...field, walls: wallsMatter(intent, resolution) ? wallsNear(field, creatures) : [] },
    clock: clock && {
      ...clock,
      combatants: clock.combatants.filter((id) => ids.has(id)),
      begun: clock.begun.filter((id) => ids.has(id)),
    },
    creatures: Object.fromEntries(creatures.map((creature) => [creature.id, { exact: exactOf(creature) }])),
    steps: [{ do: "intent", intent, dice: faces, answers: dice.answered.map(({ answer }) => answer) }],
    expect: { steps: [stepReport(intent, resolution)] },
  };
}

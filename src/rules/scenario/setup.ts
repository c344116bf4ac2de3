import * as v from "valibot";
import { PLAIN_WEAPON } from "../base/hands.ts";
import { completeSaves } from "../base/saves.ts";
import { describeIssue } from "../describe-issue.ts";
import { COMMONER, type Creature } from "../model/creature.ts";
import { type Intent, namedBy } from "../model/intent.ts";
import { OPEN_FIELD, type Situation } from "../model/situation.ts";
import type { Id } from "../model/values.ts";
import { readCritical } from "../packets/criticals.ts";
import { DEFAULT_PACKETS, type Packets, PRESETS } from "../settings.ts";
import { type Scenario, ScenarioSchema, type Sketch, type Step } from "./schema.ts";

export class InvalidScenario extends Error {}

export interface Setup {
  readonly scenario: Scenario;
  readonly packets: Packets;
  readonly situation: Situation;
}

function creatureOf(id: Id, { exact, weapon, at, saves, conditions, ...plain }: Sketch, index: number): Creature {
  if (exact) return { ...exact, id };
  const [x, y] = at ?? [index, 0];
  const { critical = "", ...made } = weapon ?? {};
  return {
    ...COMMONER,
    ...plain,
    id,
    side: id,
    maxHp: plain.maxHp ?? plain.hp ?? COMMONER.maxHp,
    touchAc: plain.ac ?? COMMONER.ac,
    saves: completeSaves(saves, COMMONER.saves),
    at: { x, y, elevation: 0 },
    items: weapon ? [{ ...PLAIN_WEAPON, ...made, ...readCritical(critical) }] : [],
    conditions: conditions.map((name, position) => ({ id: `start-${position}`, name })),
  };
}

export function setUp(input: unknown): Setup {
  if (Array.isArray(input)) throw new InvalidScenario("a scenario should be an object, not a list");
  const parsed = v.safeParse(ScenarioSchema, input, { abortEarly: true });
  if (!parsed.success) throw new InvalidScenario(describeIssue(parsed.issues[0]));
  const scenario = parsed.output;
  const { preset, ...settings } = scenario.rules;
  const ids = Object.keys(scenario.creatures);
  const { field = OPEN_FIELD, clock = { combat: "scenario", round: 1, combatants: ids, begun: [] } } = scenario;
  const creatures = new Map(
    Object.entries(scenario.creatures).map(([id, sketch], index) => [id, creatureOf(id, sketch, index)]),
  );
  return {
    scenario,
    packets: Object.assign({ ...DEFAULT_PACKETS, ...PRESETS[preset] }, settings),
    situation: { actionId: "setup", creatures, field, clock },
  };
}

function plainIntent({ scenario }: Setup, { creatures }: Situation, step: Step): Intent {
  const actor = "by" in step ? creatures.get(step.by) : undefined;
  const weapon = "by" in step && scenario.creatures[step.by]?.weapon === null ? null : PLAIN_WEAPON.id;
  switch (step.do) {
    case "intent":
      return step.intent;
    case "attack":
      return { do: step.do, by: step.by, target: step.target, weapon };
    case "maneuver": {
      // With its weapon out of its hand, a creature maneuvers unarmed.
      const held = actor?.items.some((item) => item.id === weapon && "state" in item && item.state === "held");
      return { do: step.do, by: step.by, target: step.target, maneuver: step.maneuver, weapon: held ? weapon : null };
    }
    case "turnUndead": {
      const from = actor?.at ?? { x: 0, y: 0 };
      const [x, y] = step.toward ?? [from.x, from.y];
      const toward = x === from.x && y === from.y ? {} : { toward: { x: x - from.x, y: y - from.y } };
      return { do: step.do, by: step.by, mode: step.mode, ...toward };
    }
    case "damage":
    case "heal":
      return { do: step.do, targets: [step.target], amount: step.amount };
    case "move":
      return { do: step.do, by: step.by, to: { x: step.to[0], y: step.to[1], elevation: 0 } };
    case "beginSpell":
      return { do: step.do, by: step.by, item: null, targets: [] };
    case "spendCon":
      return { do: step.do, by: step.by };
    case "round":
      return { do: step.do, who: [...creatures.keys()] };
  }
}

/** What a step asks of the engine in the situation that the steps before it have left. */
export function intentOf(setup: Setup, situation: Situation, step: Step): Intent {
  const intent = plainIntent(setup, situation, step);
  const stranger = step.do === "intent" ? undefined : namedBy(intent).find((id) => !situation.creatures.has(id));
  if (stranger !== undefined) throw new InvalidScenario(`there is no creature "${stranger}"`);
  return intent;
}

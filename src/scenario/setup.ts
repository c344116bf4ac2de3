import { dequal } from "dequal";
import { OPEN_FIELD, type Situation } from "../engine/situation.ts";
import type { Id } from "../engine/values.ts";
import { abilityAt } from "../rules/abilities/at-level.ts";
import { standingOf } from "../rules/abilities/standing.ts";
import { usableOf } from "../rules/abilities/usable.ts";
import { USUAL_DC } from "../rules/abilities/use.ts";
import { maneuverWeapon, usualWeapons } from "../rules/actions/routines.ts";
import { DEFAULT_RULES, PRESETS } from "../rules/game/settings.ts";
import { PLAIN_WEAPON } from "../rules/mechanics/hands.ts";
import { completeSaves } from "../rules/mechanics/saves.ts";
import type { Ability } from "../rules/model/ability.ts";
import { COMMONER, type Creature, levelOf } from "../rules/model/creature.ts";
import type { Rules } from "../rules/model/declared.ts";
import { type Intent, namedBy } from "../rules/model/intent.ts";
import type { Item } from "../rules/model/item.ts";
import { type Profile, USUAL_PROFILE } from "../rules/model/profile.ts";
import { readCritical } from "../rules/packets/criticals.ts";
import { readWritten } from "../written/read.ts";
import { isFields } from "../written/shape.ts";
import { didYouMean, nearestName } from "../written/suggest.ts";
import { IN_HAND, openingClock, scenarioDefaults } from "./defaults.ts";
import { creatureFromExact } from "./exact.ts";
import { excessIn } from "./limits.ts";
import { doubtfulNotes, doubtfulRemarks, withoutRemarks } from "./remarks.ts";
import { type Scenario, ScenarioSchema, type Sketch, type Step } from "./schema.ts";

export class InvalidScenario extends Error {}

/** Is told of whatever a scenario holds that will not be played. */
export type Warn = (doubt: string) => void;

export interface Setup {
  readonly scenario: Pick<Scenario, "name" | "steps" | "time" | "expect">;
  /** What each creature strikes with when a step does not say. */
  readonly weapons: ReadonlyMap<Id, Id | null>;
  readonly rules: Rules;
  readonly situation: Situation;
}

/** The item that holds a short-form creature's abilities. */
const OWN_POWER = "abilities";

function itemsOf({ weapon, abilities, hitDice = 1 }: Sketch): Item[] {
  const { critical = "", ...made } = weapon ?? {};
  const items: Item[] = [
    ...(weapon ? [{ ...PLAIN_WEAPON, ...made, ...readCritical(critical) }] : []),
    ...(abilities ? [{ type: "power", id: OWN_POWER, quantity: 1, prepared: 0, abilities } as const] : []),
  ];
  const atItsLevel = (ability: Ability): Ability => abilityAt(ability, levelOf({ hitDice }), USUAL_DC);
  return items.map((item) => ({ ...item, abilities: item.abilities.map(atItsLevel) }));
}

export function creatureOfSketch(id: Id, sketch: Sketch, index: number): Creature {
  const { exact, at, saves, conditions, hp = COMMONER.hp, maxHp = hp, con = COMMONER.con } = sketch;
  if (exact) return creatureFromExact({ ...exact, id });
  const [x, y] = at ?? [index, 0];
  const own: Partial<Profile> = Object.fromEntries(Object.entries(sketch).filter(([key]) => key in USUAL_PROFILE));
  const items = itemsOf(sketch);
  return {
    ...COMMONER,
    id,
    profile: {
      ...USUAL_PROFILE,
      side: id,
      ...own,
      ...standingOf(items),
      touchAc: own.ac ?? USUAL_PROFILE.ac,
      saves: completeSaves(saves, USUAL_PROFILE.saves),
    },
    hp,
    maxHp,
    con,
    at: { x, y, elevation: 0 },
    items,
    conditions: conditions.map((name, position) => ({ id: `start-${position}`, name })),
  };
}

/** An `exact` record stands for the whole creature, so a field beside it that says something else would be ignored. */
export function besideExact(creatures: unknown, path = "creatures"): string | undefined {
  for (const [id, sketch] of Object.entries(isFields(creatures) ? creatures : {})) {
    if (!isFields(sketch) || !sketch["exact"]) continue;
    const { exact, ...beside } = sketch;
    if (!isFields(exact)) continue;
    const name = Object.keys(beside).find((key) => beside[key] !== null && !dequal(beside[key], exact[key]));
    if (name !== undefined) return `${path}.${id}.${name} would be ignored beside "exact": change that record instead`;
  }
  return undefined;
}

function read(input: unknown, warn?: Warn): Scenario {
  if (Array.isArray(input)) throw new InvalidScenario("a scenario should be an object, not a list");
  const fault = isFields(input) && (excessIn(input) ?? besideExact(input["creatures"]));
  if (fault) throw new InvalidScenario(fault);
  const written = readWritten(ScenarioSchema, withoutRemarks(input), scenarioDefaults(input));
  if (!written.ok) throw new InvalidScenario(written.cause);
  if (warn) for (const doubt of [...doubtfulRemarks(input), ...written.ignored, ...doubtfulNotes(input)]) warn(doubt);
  return written.value;
}

export function rulesOf({ preset, ...settings }: Scenario["rules"]): Rules {
  return Object.assign({ ...DEFAULT_RULES, ...PRESETS[preset] }, settings);
}

export function setUp(input: unknown, warn?: Warn): Setup {
  const { creatures: written, rules: chosen, ...scenario } = read(input, warn);
  const sketches = Object.entries(written);
  const { field = OPEN_FIELD, clock = openingClock(sketches.map(([id]) => id)) } = scenario;
  const creatures = new Map(sketches.map(([id, sketch], index) => [id, creatureOfSketch(id, sketch, index)]));
  return {
    scenario,
    weapons: new Map(sketches.map(([id, sketch]) => [id, weaponOf(sketch)])),
    rules: rulesOf(chosen),
    situation: { actionId: "setup", creatures, field, clock },
  };
}

function withWeaponInHand({ creatures }: Situation, intent: Intent): Intent {
  if ((intent.do !== "attack" && intent.do !== "maneuver") || intent.weapon !== IN_HAND) return intent;
  const by = creatures.get(intent.by) ?? COMMONER;
  const weapon = intent.do === "attack" ? (usualWeapons(by)[0]?.id ?? null) : maneuverWeapon(by, intent.maneuver);
  return { ...intent, weapon };
}

/** A short-form creature has one weapon or none, and an `exact` one may have any. */
function weaponOf({ weapon, exact }: Sketch): Id | null {
  if (weapon === null) return null;
  return !exact || exact.items.some(({ id }) => id === PLAIN_WEAPON.id) ? PLAIN_WEAPON.id : IN_HAND;
}

/** Among all that the creature can use. One that is not there is left for `intentOf` to name. */
function meansNamed(by: Creature | undefined, wanted: string | number = 0): { item: Id; ability: number } {
  const all = (by?.items ?? []).flatMap((item) =>
    usableOf(item).map(([nth, { name = "" }]) => ({ item: item.id, nth, name })),
  );
  const found = typeof wanted === "number" ? all[wanted] : all.find(({ name }) => name === wanted);
  if (found || !by) return { item: found?.item ?? OWN_POWER, ability: found?.nth ?? 0 };
  const near = nearestName(
    String(wanted),
    all.map(({ name }) => name),
  );
  throw new InvalidScenario(`"${by.id}" has no ability ${JSON.stringify(wanted)} to use${didYouMean(near)}`);
}

function plainIntent({ weapons }: Setup, { creatures }: Situation, step: Step): Intent {
  const actor = "by" in step ? creatures.get(step.by) : undefined;
  const weapon = (actor && weapons.get(actor.id)) ?? null;
  switch (step.do) {
    case "intent":
      return step.intent;
    case "attack":
      return { do: step.do, by: step.by, target: step.target, weapon };
    case "maneuver": {
      // With its weapon out of its hand, a creature maneuvers unarmed.
      const held =
        weapon === IN_HAND ||
        actor?.items.some((item) => item.id === weapon && "state" in item && item.state === "held");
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
    case "use": {
      const { by, targets, aim } = step;
      return {
        do: step.do,
        by,
        targets,
        ...meansNamed(actor, step.ability),
        ...(aim && { aim: { x: aim[0], y: aim[1] } }),
      };
    }
    case "spendCon":
      return { do: step.do, by: step.by };
    case "round":
      return { do: step.do, who: [...creatures.keys()] };
  }
}

/** What a step asks of the engine in the situation that the steps before it have left. */
export function intentOf(setup: Setup, situation: Situation, step: Step): Intent {
  const intent = withWeaponInHand(situation, plainIntent(setup, situation, step));
  const stranger = step.do === "intent" ? undefined : namedBy(intent).find((id) => !situation.creatures.has(id));
  if (stranger === undefined) return intent;
  const near = nearestName(stranger, [...situation.creatures.keys()]);
  throw new InvalidScenario(`there is no creature "${stranger}"${didYouMean(near)}`);
}

import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import * as v from "valibot";
import { expect, it } from "vitest";
import { has } from "../../src/engine/conditions.ts";
import { situationAfter } from "../../src/engine/outcome.ts";
import { RecordedDice } from "../../src/engine/recorded-dice.ts";
import type { Situation } from "../../src/engine/situation.ts";
import { changesOf, resolve, undo } from "../../src/rules/game/resolve.ts";
import { RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { can, isHelpless } from "../../src/rules/mechanics/condition-effects.ts";
import { isWithin } from "../../src/rules/mechanics/distance.ts";
import { isWeapon } from "../../src/rules/mechanics/hands.ts";
import type { Creature } from "../../src/rules/model/creature.ts";
import type { Rules } from "../../src/rules/model/declared.ts";
import { ExactCreatureSchema, exactOf } from "../../src/scenario/exact.ts";
import { record } from "../../src/scenario/record.ts";
import { replay } from "../../src/scenario/replay.ts";
import { reportOn, stillOwned } from "../../src/scenario/report.ts";
import { intentOf, setUp } from "../../src/scenario/setup.ts";
import { WrittenDice } from "../../src/scenario/written-dice.ts";
import { runs } from "../effort.ts";
import { type Action, actionsOf, fights } from "./random-fights.ts";

/** For a longer run: `FIGHTS=1500 FIGHT_SEED=7 npx vitest run properties --testTimeout 0`. */
const SEED = Number(process.env["FIGHT_SEED"] ?? 2008);
const FIGHTS = Number(process.env["FIGHTS"] ?? 150);

/** Played once and shared. Since all that the engine was given is frozen, it has changed none of it. */
const actions = fc.sample(fights, { seed: SEED, numRuns: FIGHTS }).flatMap((fight) => [...actionsOf(fight)]);

function always(name: string, check: (action: Action) => void, among = actions) {
  it(name, () => {
    for (const action of among) {
      try {
        check(action);
      } catch (error) {
        const { world, before, intent, dice, resolution } = action;
        console.error(`To replay: ${JSON.stringify(record(world, before, intent, dice, resolution))}`);
        throw error;
      }
    }
  });
}

/** Every name that an action shows: its events, results, conditions and dice. */
function tracesOf({ events, throws, intent, resolution }: Action) {
  return [
    ...events.map((event) => (event.type === "conditionBegan" ? event.condition.name : event.type)),
    ...events.flatMap((event) => (event.type === "died" ? [`died.${event.cause}`] : [])),
    ...events.flatMap((event) => (event.type === "initiativeRolled" && event.side ? ["sideRoll"] : [])),
    ...throws.flatMap(({ purpose }) => [purpose, purpose.replace("free.", "")]),
    ...throws.flatMap(({ purpose, dice }) => (purpose.endsWith("toHit") && dice.length > 1 ? ["d6+d10"] : [])),
    ...(resolution.status === "resolved" ? [resolution.result] : ["blocked"]),
    ...(intent.do === "maneuver" && resolution.status === "resolved" ? [intent.maneuver] : []),
  ];
}

const PACKET_TRACES: [(world: Rules) => boolean, string[]][] = [
  [(on) => on.engagement, ["engaged", "released", "disengaged", "moveStopped", "spellBegun", "spellInterrupted"]],
  [(on) => on.rollToHit, ["d6+d10", "gradedCritical", "fumbledDrop", "fumbledBreak"]],
  [(on) => on.staggeringBlows, ["staggered", "staggerSave", "staggerDrop"]],
  [(on) => on.criticalTable, ["tableRolled", "mortalWound", "armLost", "legLost", "bleed", "limb", "died.wound"]],
  [(on) => on.fumbles, ["weaponSave", "lostPlus", "pickedUpSlowly"]],
  [(on) => on.fumbles || on.rollToHit, ["fumble"]],
  [(on) => on.criticals === "graded", ["gradedCritical", "criticalTable"]],
  [(on) => on.criticals === "extraRolls", ["extraRoll", "instantKill", "died.instantKill"]],
  [(on) => on.criticals === "standard", ["confirmRoll"]],
  [(on) => on.fixedDamage !== "off", ["fudge"]],
  [(on) => on.clobbered, ["clobbered"]],
  [(on) => on.sideInitiative, ["sideRoll"]],
  [(on) => on.maneuvers, ["bullRush", "disarm", "overrun", "sunder", "trip", "grappling", "pinned", "clinging"]],
  [(on) => on.maneuvers, ["escape", "drag", "taken", "steppedAside", "sundered"]],
  [(on) => on.maneuvers || on.engagement, ["free.toHit", "stopped"]],
  [(on) => on.staggeringBlows || on.criticalTable, ["lostAttack", "lost"]],
  [(on) => on.turnUndead, ["cowering", "panicked", "heldAtBay", "controlled", "bolstered", "died.turning"]],
  [(on) => on.dying, ["dyingSave", "spentCon", "died.dyingSave"]],
  [(on) => !on.dying, ["stabilize"]],
];

it("reaches every rule that the properties speak of", () => {
  const seen = new Set(actions.flatMap(tracesOf));
  const wanted = [...PACKET_TRACES.flatMap(([, traces]) => traces), "critical", "blocked", "pushed", "died.hitPoints"];
  expect(wanted.filter((trace) => !seen.has(trace))).toEqual([]);
});

always("a packet that is off leaves no trace", (action) => {
  const forbidden = PACKET_TRACES.flatMap(([isOn, traces]) => (isOn(action.world) ? [] : traces));
  expect(tracesOf(action).filter((trace) => forbidden.includes(trace))).toEqual([]);
});

always("the same dice give the same outcome", ({ world, before, intent, throws, answers, resolution }) => {
  deepStrictEqual(resolve(world, before, intent, new RecordedDice(throws, answers)), resolution);
});

always("a blocked action throws no dice", ({ resolution, throws }) => {
  if (resolution.status === "blocked") expect(throws).toEqual([]);
});

always(
  "the dead do not act, and have only their lost limbs and levels",
  ({ before, after, intent, resolution, throws }) => {
    for (const { id } of [...before.creatures.values()].filter((creature) => has(creature, "dead"))) {
      if (intent.do === "spendCon" || intent.do === "initiative") continue;
      if ("by" in intent && intent.by === id) expect(resolution.status).toBe("blocked");
      expect(throws.filter(({ by }) => by === id)).toEqual([]);
    }
    for (const { conditions } of [...after.creatures.values()].filter((creature) => has(creature, "dead"))) {
      expect(conditions.map(({ name }) => name).filter((name) => !/Lost$|^drained$/.test(name))).toEqual(["dead"]);
    }
  },
);

always("engagements hold, and each side's list is the other's index", ({ after: { creatures, field } }) => {
  const all = [...creatures.values()];
  for (const foe of all) {
    const engagers = all.filter(({ engaging }) => engaging.includes(foe.id));
    expect(foe.engagedBy.toSorted()).toEqual(engagers.map(({ id }) => id));
    for (const by of engagers) {
      expect(by.engaging.length).toBeLessThanOrEqual(by.profile.engagementLimit);
      expect(can(RULEBOOK, by, "attack") && !isHelpless(RULEBOOK, foe) && isWithin(field, by, foe, 5)).toBe(true);
    }
  }
});

always("a grapple has two sides, and hit points agree with conditions", ({ after: { creatures } }) => {
  for (const creature of creatures.values()) {
    for (const { other = "" } of creature.conditions.filter(({ name }) => name === "grappling" || name === "pinned")) {
      const back = creatures.get(other)?.conditions.filter((grip) => grip.other === creature.id);
      expect(back?.map(({ name }) => name)).toContain("grappling");
    }
    if (has(creature, "dead")) continue;
    const states = (["disabled", "dying", "stable"] as const).filter((name) => has(creature, name));
    if (creature.hp <= 0 && creature.profile.regeneration?.rises) expect(states).toEqual(["stable"]);
    else expect(states.join()).toMatch(creature.hp > 0 ? /^$/ : creature.hp ? /^(dying|stable)$/ : /^disabled$/);
  }
});

always("every creature meets its schema", ({ resolution }) => {
  if (resolution.status !== "resolved") return;
  for (const creature of resolution.creatures.values()) expect(v.is(ExactCreatureSchema, exactOf(creature))).toBe(true);
});

/** The order of these lists is not stored. */
function unordered({ creatures }: Situation) {
  const byId = (a: { id: string }, b: { id: string }) => a.id.localeCompare(b.id);
  return [...creatures.values()].map((creature: Creature) => ({
    ...creature,
    conditions: creature.conditions.toSorted(byId),
    items: creature.items.toSorted(byId),
    engagedBy: creature.engagedBy.toSorted(),
  }));
}

always("Undo of the last action restores the state exactly", ({ world, before, after, resolution }) => {
  if (resolution.status !== "resolved") return;
  const { outcome, kept } = undo(world, { ...after, actionId: "undo" }, changesOf(before, resolution));
  expect(kept).toEqual([]);
  expect(unordered(situationAfter(after, outcome))).toEqual(unordered(before));
});

always(
  "a recording replays the action",
  ({ world, before, after, intent, dice, resolution, events }) => {
    const recording: unknown = JSON.parse(JSON.stringify(record(world, before, intent, dice, resolution)));
    const { report, faults } = replay(recording);
    expect(faults).toEqual([]);
    for (const [id, reported] of Object.entries("creatures" in report ? report.creatures : {})) {
      const [first, now] = [before.creatures.get(id)?.items.find(isWeapon), after.creatures.get(id) as Creature];
      expect(reported).toEqual(reportOn(now, stillOwned(now, first) ?? first));
    }

    const setup = setUp(recording);
    const [step] = setup.scenario.steps;
    if (!step) throw new Error("The recording has no step.");
    const situation = { ...setup.situation, actionId: before.actionId };
    const again = resolve(setup.rules, situation, intentOf(setup, situation, step), new WrittenDice(step));
    // Offers, reminders and the numbers in new ids depend on bystanders, whom a recording leaves out to stay small.
    const lasting = (told: Action["events"]) =>
      JSON.parse(
        JSON.stringify(told.filter(({ type }) => type !== "offered" && type !== "moraleDue")).replaceAll(
          new RegExp(`"${before.actionId}-\\d+"`, "g"),
          '"new"',
        ),
      );
    expect(lasting(again.status === "resolved" ? again.events : [])).toEqual(lasting(events));
  },
  actions.slice(0, runs(actions.length)),
);

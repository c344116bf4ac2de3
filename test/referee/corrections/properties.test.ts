import fc from "fast-check";
import { expect, it } from "vitest";
import { hitPointsMoved, isBeginning } from "../../../src/engine/changes.ts";
import { has } from "../../../src/engine/conditions.ts";
import type { Dice } from "../../../src/engine/dice.ts";
import { RecordedDice } from "../../../src/engine/recorded-dice.ts";
import { stringsIn } from "../../../src/engine/references.ts";
import { withIds } from "../../../src/engine/renaming.ts";
import type { Situation } from "../../../src/engine/situation.ts";
import { SeededDice } from "../../../src/forecast/seeded-dice.ts";
import { scenarioOf } from "../../../src/referee/corrections/reading.ts";
import { isAdjustable, usualAnswer } from "../../../src/rules/game/rulebook.ts";
import { isVital } from "../../../src/rules/game/settle-life.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import { vitalityAt } from "../../../src/rules/packets/dying/vitality.ts";
import { record } from "../../../src/scenario/record.ts";
import { replay } from "../../../src/scenario/replay.ts";
import { runs } from "../../effort.ts";
import { actionsOf, fights, type RandomFight } from "../../rules/random-fights.ts";
import { diceOf, type Played, stored, Table, written } from "./table.ts";

/** For a longer run: `FIGHTS=1500 FIGHT_SEED=7 npx vitest run corrections/properties --testTimeout 0`. */
const SEED = Number(process.env["FIGHT_SEED"] ?? 2008);
const FIGHTS = Number(process.env["FIGHTS"] ?? runs(64));

function holds(name: string, check: (fight: RandomFight, chance: SeededDice) => void) {
  it(name, () => {
    const property = fc.property(fights, (fight) => {
      check(fight, new SeededDice(fight.seed + 1));
    });
    fc.assert(property, { seed: SEED, numRuns: FIGHTS, endOnFailure: true });
  });
}

const fresh = (chance: SeededDice): Dice => ({ roll: (request) => chance.roll(request), decide: usualAnswer });

/** The whole fight, as cards. `between` may do anything after each. */
function playOut(fight: RandomFight, chance: SeededDice, between?: (table: Table, cards: Played[]) => void) {
  const actions = [...actionsOf(fight)];
  const start = actions[0]?.before ?? expect.fail("A fight has an action.");
  const table = new Table(fight.rules, start);
  const cards: Played[] = [];
  for (const action of actions) {
    const card = table.play(
      action.intent,
      diceOf(stored({ throws: action.throws, answers: action.answers }), fresh(chance)),
    );
    if (!card.reading.partial) cards.push(card);
    if (action.intent.do === "round") table.nextRound();
    between?.(table, cards);
  }
  return { table, cards, start };
}

function amendments(intent: Intent): Intent[] {
  const adjusts = [{ scale: 0.5 }, { scale: 2 }, { total: 0 }, { total: 11 }];
  const aims = ["a", "b", "c", "d"].flatMap((id) => [
    ...("target" in intent && intent.do !== "snatch" ? [{ target: id }] : []),
    ...("targets" in intent ? [{ targets: [id] }] : []),
  ]);
  const changes = [...(isAdjustable(intent) ? adjusts.map((adjust) => ({ adjust })) : []), ...aims, { override: true }];
  return changes.map((change) => ({ ...intent, ...change }));
}

/** Leaves out the ids of what actions made, which are positional, and the order of lists. */
function plain({ creatures }: Situation, ...more: unknown[]) {
  const all = [...creatures.values()];
  const made = [...stringsIn([all, more])].filter((id) => /^(card|action)\d+-/.test(id));
  const sorted = (list: readonly object[]) =>
    list.map((entry) => JSON.stringify(entry, [...Object.keys(entry), "round"].sort())).sort();
  const [named, rest] = withIds([all, more] as const, new Map(made.map((id) => [id, "made"])));
  const states = named.map(({ conditions, items, ...state }) => ({
    ...state,
    engaging: state.engaging.toSorted(),
    memory: { ...state.memory, withdrawn: [] },
    conditions: conditions.toSorted((a, b) =>
      sorted([a])
        .join()
        .localeCompare(sorted([b]).join()),
    ),
    items: sorted(items),
  }));
  return stored([states, rest]);
}

function expectSettled({ rules, situation }: Table) {
  for (const creature of situation.creatures.values()) {
    const [state, ...others] = creature.conditions.filter(isVital);
    const vitality = vitalityAt(rules, creature);
    expect(others).toEqual([]);
    if (state?.cause === "dyingSave") expect(creature.hp).toBeLessThan(0);
    else if (state?.name !== "dead" || state.cause === "hitPoints")
      expect(state?.name.replace("stable", "dying") ?? "well").toBe(vitality.replace("stable", "dying"));
    if (has(creature, "dead"))
      expect(creature.conditions.filter(({ name }) => !/Lost$|^drained$/.test(name))).toHaveLength(1);
    expect(creature.engaging.length).toBeLessThanOrEqual(creature.profile.engagementLimit);
    expect(new Set(creature.conditions.map(({ id }) => id)).size).toBe(creature.conditions.length);
    expect(creature.items.filter(({ quantity }) => (quantity ?? 0) < 0)).toEqual([]);
  }
}

/** Now and then corrects, undoes or redoes some earlier card. */
function meddle(chance: SeededDice, check?: (table: Table, cards: Played[]) => void) {
  return (table: Table, cards: Played[]) => {
    const card = chance.pick([chance.pick(cards), chance.pick(cards.slice(-4))]);
    const deed = chance.pick(["amend", "amend", "undo", "redo", "nothing", "nothing"]);
    if (!card || deed === "nothing") return;
    const intent = deed === "amend" ? chance.pick(amendments(card.intent)) : card.intent;
    if (deed === "undo") table.undo(card);
    else if (intent) table.correct(card, intent, fresh(chance));
    check?.(table, cards);
  };
}

holds("a correction made at once equals having played the changed intent", (fight, chance) => {
  for (const action of actionsOf(fight)) {
    const intent = chance.pick(amendments(action.intent)) ?? action.intent;
    const before = written(action.before, []);
    const [corrected, direct] = [new Table(action.world, before), new Table(action.world, before)];
    const card = corrected.play(action.intent, new RecordedDice(action.throws, action.answers));
    const unchanged = corrected.situation;
    const correction = corrected.correct(card, intent, fresh(chance));
    const played = direct.play(intent, new RecordedDice(card.throws, card.answers));
    if (correction.status !== "resolved") {
      expect([corrected.situation, played.events, played.changes]).toEqual([unchanged, [], []]);
      continue;
    }
    expect(plain(corrected.situation, card.events, card.kept)).toEqual(plain(direct.situation, played.events, []));
    corrected.undo(card);
    expect(plain(corrected.situation)).toEqual(plain(before));
  }
});

holds("pressing ½ or ×2 twice, with nothing between, changes nothing", (fight, chance) => {
  playOut(fight, chance, (table, cards) => {
    const card = chance.pick(cards.slice(-12).filter(({ intent }) => isAdjustable(intent)));
    if (!card) return;
    const { situation, rules } = table;
    const [trial, copy] = [new Table(rules, situation), stored(card)];
    trial.correct(copy, { ...card.intent, adjust: { scale: chance.pick([0.5, 2]) ?? 1 } } as Intent, fresh(chance));
    trial.correct(copy, card.intent, fresh(chance));
    expect(plain(trial.situation)).toEqual(plain(situation));
  });
});

holds("a correction alters only those that an outcome or the settling touches", (fight, chance) => {
  const { table, cards } = playOut(fight, chance);
  for (const card of cards) {
    const earlier = card.changes;
    const correction = table.correct(card, chance.pick(amendments(card.intent)) ?? card.intent, fresh(chance));
    if (correction.status !== "resolved") continue;
    const touched = stringsIn([earlier, correction.events, correction.changes.filter(isBeginning), card.intent]);
    expect(correction.writes.filter(({ on }) => !touched.has(on))).toEqual([]);
  }
});

holds("undoing every card, in any order, leaves no condition and nobody down", (fight, chance) => {
  const { table, cards } = playOut(fight, chance, chance.pick([meddle(chance), undefined]));
  for (let card = chance.pick(cards); card; card = chance.pick(cards)) {
    table.undo(...(cards.splice(cards.indexOf(card), 1) as [Played]));
    expectSettled(table);
  }
  const left = [...table.situation.creatures.values()].flatMap(({ hp, conditions }) =>
    conditions.filter((condition) => hp > 0 || !isVital(condition)),
  );
  expect(left).toEqual([]);
});

holds("every correction leaves the fight settled, and moves hit points by what its card now says", (fight, chance) => {
  const { table, cards } = playOut(fight, chance, meddle(chance, expectSettled));
  for (const card of cards) {
    const earlier = card.changes;
    const correction = table.correct(card, chance.pick(amendments(card.intent)) ?? card.intent, fresh(chance));
    if (correction.status !== "resolved") continue;
    for (const id of table.situation.creatures.keys())
      expect(hitPointsMoved(correction.writes, id)).toBe(
        hitPointsMoved(card.changes, id) - hitPointsMoved(earlier, id),
      );
  }
});

holds("a reading gives a scenario that replays the action", (fight) => {
  for (const { world, before, intent, throws, answers, dice, resolution } of actionsOf(fight)) {
    if (intent.do === "initiative") continue;
    const { reading } = new Table(world, before).play(intent, new RecordedDice(throws, answers));
    const scenario = stored(scenarioOf(reading, intent, throws, answers));
    const whole = record(world, before, intent, dice, resolution);
    expect([scenario.expect, replay(scenario).faults]).toEqual([whole.expect, []]);
  }
});

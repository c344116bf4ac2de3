/** The odds of rules that they have never heard of. */
import { expect, test } from "vitest";
import type { Action } from "../../src/engine/action.ts";
import { resolveBy } from "../../src/engine/resolve.ts";
import { readingOf, type Replayable } from "../../src/forecast/odds/query.ts";
import { queryOf } from "../../src/forecast/odds/scenario.ts";
import { ThrowTree, Walked } from "../../src/forecast/odds/tree.ts";
import { RULEBOOK, usualAnswer } from "../../src/rules/game/rulebook.ts";
import { copyOf, type Creature, type MutableCreature } from "../../src/rules/model/creature.ts";
import { duel } from "./duel.ts";

const { rules, situation, intent } = queryOf(duel({}));

/** The mean of what the rule gives, as the odds count it. */
function meanOf(rule: (action: Action, by: MutableCreature) => number, facesRead: string[] = []) {
  const play = (action: Action) => {
    const by = action.creature("a");
    action.tell({ type: "gainedXp", on: "a", amount: rule(action, by) });
    return "done" as const;
  };
  const replayable: Replayable = {
    situation,
    readingOf: (request) => readingOf(request, facesRead),
    play(throws) {
      let next = 0;
      const dice = { roll: () => throws[next++], decide: usualAnswer };
      return resolveBy({ ...RULEBOOK, copyOf, play }, rules, situation, intent, dice);
    },
  };
  return new ThrowTree(replayable, ({ events }) => [events.at(-1).amount], 10_000, new Walked()).means()?.[0];
}

/** A later throw, at which branches that look alike would be merged. */
const later = (action: Action, by: Creature) => action.roll("rest", by, 4);

test("a die of its own that it tells nobody of", () => {
  expect(meanOf((action, by) => action.roll("omen", by, 6) + later(action, by))).toBeCloseTo(3.5 + 2.5, 9);
});

test("an event of its own that differs only in its amount", () => {
  const rule = (action, by) => {
    const amount = action.roll("damage", by, 6);
    action.tell({ type: "rattled", on: by.id, amount });
    return amount + later(action, by);
  };
  expect(meanOf(rule)).toBeCloseTo(3.5 + 2.5, 9);
});

test("a change to a creature that it tells nobody of", () => {
  const rule = (action, by) => {
    by.con -= action.roll("damage", by, 6);
    return later(action, by) + by.con;
  };
  expect(meanOf(rule)).toBeCloseTo(2.5 + 10 - 3.5, 9);
});

test("more read from another's dice, once it has said so", () => {
  const sixOnTheD6 = (action, by) => {
    const [d6] = action.throw({ purpose: "toHit", by: by.id, dice: [6, 10] });
    return later(action, by) + (d6 === 6 ? 6 : 0);
  };
  expect(meanOf(sixOnTheD6, ["toHit"])).toBeCloseTo(2.5 + 1, 9);
});

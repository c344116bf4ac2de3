import { describe, expect, test } from "vitest";
import { abilitiesOf } from "../../src/rules/sheets/abilities-of.ts";
import { at, marked, varied } from "../rules/bout.ts";
import { named, pack } from "./shipped.ts";
import { claw, creatureFrom, dummy, SAVES, sheetOf, Trial } from "./trial.ts";
import { tryAbilities } from "./try-ability.ts";

const isAble = (item) => abilitiesOf(sheetOf(item)).length > 0;

describe("each ability does what it says", () => {
  const owned = pack("monsters").flatMap((actor) => actor.items.filter(isAble).map((item) => [actor, item]));

  test.each(owned.map(([actor, item]) => [actor.name, item.name, item, actor]))(
    "%s: %s",
    (_who, _what, item, actor) => {
      expect(tryAbilities(item, actor)).toBeGreaterThan(0);
    },
  );

  // As a GM would use them: dragged onto a monster that has no powers of its own.
  const loose = [...pack("attacks").filter(isAble), ...pack("powers")];
  test.each(loose.map((item) => [item.name, item]))("%s, lent to an ogre", (_name, item) => {
    expect(tryAbilities(item, named("monsters", "Ogre"))).toBeGreaterThan(0);
  });
});

test("no monster, attack or power is written in the flat form", () => {
  const items = [...pack("attacks"), ...pack("monsters").flatMap((actor) => actor.items)];
  const flat = items.filter((item) => abilitiesOf(sheetOf(item)).length > (item.system.abilities?.length ?? 0));
  expect(flat.map(({ name }) => name)).toEqual([]);
});

/** A monster, beside a fighter of 5 levels with 40 hit points and AC 15. */
function meeting(name, hero = {}, more = {}) {
  const actor = named("monsters", name);
  const idOf = (itemName) => actor.items.find((item) => item.name === itemName)._id;
  const scores = { str: 2 };
  const fighter = dummy("hero", { hp: 40, maxHp: 40, hitDice: 5, ac: 15, scores, items: [claw()], ...hero });
  return {
    start: new Trial([creatureFrom("monster", actor, more), fighter]),
    attack: (itemName) => ({ do: "attack", by: "monster", target: "hero", weapon: idOf(itemName) }),
    use: (itemName) => ({ do: "use", by: "monster", item: idOf(itemName), targets: [], aim: { x: 5, y: 0 } }),
  };
}

const STRIKE_BACK = { do: "attack", by: "hero", target: "monster", weapon: "claw" };
const turnOf = (by) => ({ do: "startTurn", by });
const harm = (formula, damageType) => ({
  do: "callSave",
  targets: ["monster"],
  label: "",
  ability: { effects: [{ type: "damage", formula, damageType }] },
});

test("a ghoul's claw paralyses for 2d4 turns, but not an elf, nor one who saves", () => {
  const { start, attack } = meeting("Ghoul");
  const clawed = start.do(attack("Claw"), { damage: 3, duration: 4 }).get("hero");
  expect(clawed).toMatchObject({ hp: 37, conditions: [{ name: "paralyzed", deadline: 80 * 60 }] });
  expect(start.do(attack("Claw"), SAVES).conditions("hero")).toEqual([]);
  const elf = creatureFrom("hero", named("monsters", "Elf"), { at: at(1) });
  expect(start.with(elf).do(attack("Bite")).conditions("hero")).toEqual([]);
});

test("a wight takes a level and a fifth of the hit points, and only silver hurts it", () => {
  const { start, attack } = meeting("Wight");
  expect(start.do(attack("Cold grip")).get("hero")).toMatchObject({
    hp: 32,
    maxHp: 32,
    conditions: [{ name: "drained" }],
  });
  expect(start.do(STRIKE_BACK).get("monster").hp).toBe(13);
  const silvered = varied({ items: [claw({ damage: "5", traits: ["silver"] })] }, start.get("hero"));
  expect(start.with(silvered).do(STRIKE_BACK).get("monster").hp).toBe(8);
});

test("a troll waits 3 rounds, then heals 3 a round of all but its burns, and dies only of fire", () => {
  const { start } = meeting("Troll");
  let now = start.do(harm("7", "cutting")).do(harm("4", "fire"));
  const hitPoints = [1, 2, 3, 4, 5, 6, 7].map((round) => {
    now = now.inRound(round).do({ do: "round", who: ["monster"] });
    return now.get("monster").hp;
  });
  expect(hitPoints).toEqual([19, 19, 19, 22, 25, 26, 26]);
  const felled = start.do(harm("35", "cutting"));
  expect(felled.conditions("monster")).not.toContain("dead");
  expect(felled.do(harm("1", "fire")).conditions("monster")).toContain("dead");
});

test("a red dragon breathes its present hit points, three times a day", () => {
  const { start, use } = meeting("Red dragon", { hp: 200, maxHp: 200, at: at(18) });
  const breath = use("Fiery breath");
  const first = start.do(breath);
  const second = first.do(harm("14", "cold")).do(breath, SAVES);
  const third = second.do(breath);
  expect([first, second, third].map((trial) => trial.get("hero").hp)).toEqual([155, 140, 109]);
  expect(third.try(breath).blocked).toBe("noUsesLeft");
  expect(third.do({ do: "rest", by: "monster" }).try(breath).blocked).toBeUndefined();
});

test("a stirge drinks 1d3 on each of its victim's turns, until it is killed", () => {
  const { start, attack } = meeting("Stirge");
  const drinking = start.do(attack("Beak"), { damage: 1 }).do(turnOf("hero"), { damage: 3 });
  expect(drinking.get("hero")).toMatchObject({ hp: 36, conditions: [{ name: "seized", other: "monster" }] });
  expect(drinking.do(STRIKE_BACK).do(turnOf("hero")).get("hero")).toMatchObject({ hp: 36, conditions: [] });
});

test("a purple worm, at +10, swallows AC 15 on a 9 and not on an 8, and digests for 3d6", () => {
  const { start, attack } = meeting("Purple worm");
  expect(start.do(attack("Bite"), { toHit: 8 }).conditions("hero")).toEqual([]);
  const inside = start.do(attack("Bite"), { toHit: 9, damage: 1 }).do(turnOf("hero"), { damage: 5 });
  expect(inside.get("hero")).toMatchObject({ hp: 23, conditions: [{ name: "swallowed" }] });
  expect(start.do(attack("Sting")).conditions("hero")).toEqual(["dead"]);
});

test("an owlbear hugs for 2d8 only when both paws land", () => {
  const { start, attack } = meeting("Owlbear");
  const after = (...rolls) =>
    rolls.reduce((trial, toHit) => trial.do(attack("Claw"), { toHit, damage: 5 }), start).get("hero").hp;
  expect([after(19, 19), after(19, 2), after(2, 19)]).toEqual([20, 35, 35]);
});

test("a medusa petrifies those who look, and her snakes kill in a turn", () => {
  const { start, attack } = meeting("Medusa");
  expect(start.do(turnOf("monster")).conditions("hero")).toEqual(["petrified"]);
  const wary = meeting("Medusa", { conditions: marked("avertingEyes") }).start;
  expect(wary.do(turnOf("monster")).conditions("hero")).toEqual(["avertingEyes"]);
  const bitten = start.do(attack("Snakes"));
  const after = (time) => bitten.when({ time }).do(turnOf("hero")).conditions("hero");
  expect([after(599), after(600)]).toEqual([["poisoned"], ["dead"]]);
});

test("a shadow saps 1 STR for 8 turns, and kills with the last point", () => {
  const { start, attack } = meeting("Shadow");
  const once = start.do(attack("Touch"));
  expect(once.get("hero").conditions).toMatchObject([{ name: "weakened", score: "str", amount: 1, deadline: 4800 }]);
  expect(once.do(attack("Touch")).conditions("hero")).toEqual(["dead"]);
});

test("a rhinoceros doubles its horn on a charge, and tramples a man at +4", () => {
  const { start, attack } = meeting("Rhinoceros");
  expect(start.do({ ...attack("Horn"), charge: true }, { damage: 3 }).get("hero").hp).toBe(28);
  expect(start.do(attack("Trample"), { toHit: 6 }).told("attackRolled")).toMatchObject([{ total: 15, verdict: "hit" }]);
});

test("no undead can be put to sleep, charmed, held or poisoned", () => {
  const effects = ["asleep", "charmed", "held", "poisoned"].map((condition) => ({ type: "condition", condition }));
  const undead = pack("monsters").filter(({ system }) => system.undead);
  expect(undead.length).toBeGreaterThan(10);
  for (const { name } of undead) {
    const tried = meeting(name).start.do({ do: "callSave", targets: ["monster"], label: "", ability: { effects } });
    expect(tried.conditions("monster"), name).toEqual([]);
  }
});

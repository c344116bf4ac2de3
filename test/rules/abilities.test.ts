import { expect, it } from "vitest";
import { flatEffectOf, NO_MODIFIERS, usedAbility, weaponAbility } from "../../src/rules/abilities/flat-effect.ts";
import { RULEBOOK } from "../../src/rules/game/rulebook.ts";
import type { Ability } from "../../src/rules/model/ability.ts";
import { needsTurnStart } from "../../src/rules/time/upkeep.ts";
import { Bout, effect, marked, power, rulesOf } from "./bout.ts";

const healing = (formula: string) => ({ type: "healing", formula }) as const;
const fire = (formula: string) => ({ type: "damage", formula, damageType: "fire", onSave: "none" }) as const;
const asleep = { type: "condition", condition: "asleep", formula: "", label: "", modifiers: NO_MODIFIERS } as const;

function ability(more: Partial<Ability>): Ability {
  return { ...usedAbility(effect(), "one"), ...more };
}

function castOnB(made: Partial<Ability>, quantity = 1) {
  const items = [{ ...power("spell", {}), quantity, ability: ability(made) }];
  const bout = new Bout(rulesOf("d20house"), { a: { items } });
  return { bout, ...bout.do({ do: "beginSpell", by: "a", item: "spell", targets: ["b"] }) };
}

it("applies effects in their order, so damage wakes only a sleep that came before it", () => {
  expect(castOnB({ effects: [fire("2"), asleep] }).bout.conditions("b")).toEqual(["asleep"]);
  expect(castOnB({ effects: [asleep, fire("2")] }).bout.conditions("b")).toEqual([]);
});

it("takes more than one effect of a type", () => {
  expect(castOnB({ effects: [fire("2"), fire("3")] }).bout.get("b").hp).toBe(15);
});

it("takes its cost from its item, and is refused if that cannot pay", () => {
  const costly = { cost: { uses: 2 }, effects: [fire("1")] };
  expect(castOnB(costly, 3).bout.get("a").items).toMatchObject([{ quantity: 1 }]);
  expect(castOnB(costly, 1).result).toBe("noUsesLeft");
});

it("sets off a creature's own ability as its turn starts, unless it is dead", () => {
  const targeting = { takes: "self", affects: "anyone", maxHitDice: null } as const;
  const abilities = [ability({ trigger: "turnStart", cost: { uses: 0 }, targeting, effects: [healing("3")] })];
  const bout = new Bout(rulesOf("glory"), {
    a: { hp: 5, abilities },
    c: { hp: 0, abilities, conditions: marked("dead") },
  });
  expect(["a", "b"].map((id) => needsTurnStart(RULEBOOK, bout.get(id)))).toEqual([true, false]);
  expect(bout.round().told("healingRolled")).toMatchObject([{ on: "a" }]);
  expect(bout.get("a").hp).toBe(8);
});

it("writes back the flat record that it was read from", () => {
  const flat = effect({
    ...{ damage: "2d6", damageType: "cold", onSave: "half", healing: "1d4", ends: ["poisoned"] },
    ...{ condition: "custom", rounds: "1 hour", label: "Hex", modifiers: { ...NO_MODIFIERS, ac: -1 } },
    ...{ save: "spells", saveModifier: -2, dc: 14, affects: "living", maxHitDice: 4 },
  });
  expect(flatEffectOf(weaponAbility(flat))).toEqual(flat);
  expect(flatEffectOf(weaponAbility(effect()))).toEqual(effect());
});

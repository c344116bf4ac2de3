import { describe, expect, it } from "vitest";
import { faultsOf } from "../../src/rules/abilities/faults.ts";
import { weaponAbility } from "../../src/rules/abilities/flat-effect.ts";
import { flatEffectOf } from "../../src/rules/abilities/flatten.ts";
import { RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { able, at, Bout, effect, gear, innate, marked, power, rulesOf, weapon } from "./bout.ts";

const fire = (formula: string, more = {}) => ({ type: "damage", formula, damageType: "fire", ...more });
const inflicts = (condition: string, more = {}) => ({ type: "condition", condition, ...more });
const PLAIN = rulesOf("d20house", { base: "classic", clobbered: false });

function usedOn(written: object, others = {}, dice = {}, targets = ["b"]) {
  const bout = new Bout(PLAIN, { a: { items: [innate(able(written))] }, ...others });
  return { bout, ...bout.do({ do: "use", by: "a", item: "power", targets }, dice) };
}

describe("effects", () => {
  it("come in their order, so damage wakes only a sleep that came before it", () => {
    expect(usedOn({ effects: [fire("2"), inflicts("asleep")] }).bout.conditions("b")).toEqual(["asleep"]);
    expect(usedOn({ effects: [inflicts("asleep"), fire("2")] }).bout.conditions("b")).toEqual([]);
  });

  it.each([
    ["none", 20, 12],
    ["half", 16, 12],
    ["full", 12, 12],
    ["only", 12, 20],
  ])("with %s on a save leave %i hit points to one who saves, and %i to one who fails", (onSave, saved, failed) => {
    const written = { takes: "many", save: { save: "breath" }, effects: [fire("8", { onSave })] };
    const { bout } = usedOn(written, { c: {} }, { save: [20, 1] }, ["b", "c"]);
    expect([bout.get("b").hp, bout.get("c").hp]).toEqual([saved, failed]);
  });

  it("are dealt round the targets when spread", () => {
    const { bout } = usedOn({ takes: "spread", effects: [fire("1"), fire("2"), fire("4")] }, { c: {} }, {}, ["b", "c"]);
    expect([bout.get("b").hp, bout.get("c").hp]).toEqual([15, 18]);
  });

  it("are resisted by 2 on the save and 1 on each die, down to 1 a die", () => {
    const written = { save: { save: "breath" }, effects: [fire("3d6")] };
    const b = { grants: { resists: ["fire"] } };
    expect(usedOn(written, { b }, { damage: [6, 5, 4], save: [12] }).damage).toBe(12);
    expect(usedOn(written, { b }, { damage: [1, 1, 2], save: [12] }).damage).toBe(3);
    expect(usedOn(written, { b }, { damage: [6, 5, 4], save: [13] }).damage).toBe(0);
  });

  it("raise only the dead, and for a cure of poison only those who died of it", () => {
    const dead = (more = {}) => ({ b: { hp: 9, conditions: [{ id: "x", name: "dead", ...more }] } });
    const neutralise = { effects: [{ type: "raise", nature: "poison" }] };
    expect(usedOn({ effects: [{ type: "raise" }] }, dead()).bout.get("b")).toMatchObject({ hp: 1, conditions: [] });
    expect(usedOn({ effects: [{ type: "raise" }] }).bout.get("b").hp).toBe(20);
    expect(usedOn(neutralise, dead()).bout.conditions("b")).toEqual(["dead"]);
    expect(usedOn(neutralise, dead({ nature: "poison" })).bout.get("b")).toMatchObject({ hp: 9, conditions: [] });
  });

  it("dispel what magic keeps up, with a 5% chance of failure for each level that its caster is the higher", () => {
    const conditions = [
      { id: "1", name: "held", casterLevel: 1 },
      { id: "2", name: "hasted", casterLevel: 5 },
      { id: "3", name: "cursed", casterLevel: 1 },
      { id: "4", name: "prone" },
    ];
    const left = (face: number) =>
      usedOn({ effects: [{ type: "dispel" }] }, { b: { conditions } }, { dispel: [face] }).bout.conditions("b");
    expect(left(20)).toEqual(["cursed", "hasted", "prone"]);
    expect(left(21)).toEqual(["cursed", "prone"]);
  });
});

describe("a budget", () => {
  const sleep = {
    budget: { formula: "2d8", of: "hitDice" },
    alone: {},
    maxHitDice: 4,
    effects: [inflicts("asleep", { grants: { defenceless: true } })],
  };
  const crowd = { b: { hitDice: 4 }, c: { hitDice: 0.5 }, d: { hitDice: 2 }, e: { hitDice: 5 } };

  it.each([
    [[1, 1], ["c"]],
    [
      [3, 3],
      ["c", "d"],
    ],
    [
      [3, 4],
      ["b", "c", "d"],
    ],
    [
      [8, 8],
      ["b", "c", "d"],
    ],
  ])("of %j takes the weakest first: %j", (budget, sleepers) => {
    const { bout } = usedOn(sleep, crowd, { budget }, Object.keys(crowd));
    expect(Object.keys(crowd).filter((id) => bout.conditions(id).length)).toEqual(sleepers);
  });

  it("is not rolled for one creature alone, whom a blade then kills and a club only wakes", () => {
    const struckWith = (damageType: "cutting" | "blunt") => {
      const bout = new Bout(PLAIN, { a: { items: [innate(able(sleep)), weapon({ damageType })] }, b: { hitDice: 4 } });
      bout.do({ do: "use", by: "a", item: "power", targets: ["b"] });
      bout.attack(damageType === "blunt" ? { toHit: [12], damage: [3] } : {});
      return bout.conditions("b");
    };
    expect([struckWith("cutting"), struckWith("blunt")]).toEqual([["dead"], []]);
  });
});

describe("cost", () => {
  const zap = able({ effects: [fire("1")] });
  const useOf = (item: object) => {
    const bout = new Bout(PLAIN, { a: { items: [{ ...item, id: "it" }] } });
    const results = [1, 2].map(() => bout.do({ do: "use", by: "a", item: "it", targets: ["b"] }).result);
    bout.do({ do: "rest", by: "a" });
    return [...results, bout.do({ do: "use", by: "a", item: "it", targets: ["b"] }).result];
  };

  it.each([
    ["a power with no charges is free", innate(zap), ["done", "done", "done"]],
    ["a daily one returns with rest", { ...innate(zap), charges: 1, perDay: 1 }, ["done", "noUsesLeft", "done"]],
    ["a wand's charges do not", gear({ abilities: [zap], charges: 1 }), ["done", "noUsesLeft", "noUsesLeft"]],
    ["a scroll is used up", gear({ abilities: [zap], quantity: 2 }), ["done", "done", "noUsesLeft"]],
    ["a dropped wand is no use", gear({ abilities: [zap], state: "dropped" }), Array(3).fill("notInHand")],
  ])("%s", (_, item, results) => {
    expect(useOf(item)).toEqual(results);
  });
});

describe("what is cast", () => {
  const glory = rulesOf("glory");
  const breath = able({ effects: [fire("3")] });

  it("is a spell or a scroll, and never a breath: that works at once, in melee and in silence", () => {
    const items = [innate(breath), gear({ abilities: [{ ...breath, magic: "spell" }] })];
    const engaged = new Bout(glory, { a: { items, conditions: marked("engaged", "silenced") } });
    expect(engaged.do({ do: "use", by: "a", item: "gear", targets: ["b"] }).result).toBe("condition");
    expect(engaged.do({ do: "use", by: "a", item: "power", targets: ["b"] }).damage).toBe(3);

    const free = new Bout(glory, { a: { items } });
    expect(free.do({ do: "use", by: "a", item: "gear", targets: ["b"] }).damage).toBe(0);
    expect(free.round({}, [["b"]]).damage).toBe(3);
  });

  it("is kept unspent if it is aimed out of range as the round ends, unless the GM allows that", () => {
    const spell = { ...power("spell", {}), abilities: [able({ range: 10, effects: [fire("3")] })] };
    const bout = new Bout(glory, { a: { items: [spell] }, b: { at: at(3) } });
    const cast = (answer: object) => {
      bout.do({ do: "beginSpell", by: "a", item: "spell", targets: [] });
      return [bout.round({}, [answer]).damage, bout.get("a").items[0]?.quantity];
    };
    expect(cast(["b"])).toEqual([0, 1]);
    expect(cast({ targets: ["b"], override: true })).toEqual([3, 0]);
  });

  it("goes on at no cost, but only once it has been cast", () => {
    const cloud = { ...power("spell", {}), abilities: [breath, { ...breath, cost: 0 }] };
    const bout = new Bout(PLAIN, { a: { items: [cloud] } });
    const results = [1, 0, 1, 0].map(
      (ability) => bout.do({ do: "use", by: "a", item: "spell", ability, targets: ["b"] }).result,
    );
    expect(results).toEqual(["notCast", "done", "done", "noUsesLeft"]);
  });

  it("cannot be drunk as a potion, and a potion cannot be used from afar", () => {
    const items = [power("spell", { damage: "3" }), power("potion", { healing: "3" })];
    const bout = new Bout(glory, { a: { items }, b: { at: at(5) } });
    expect(bout.do({ do: "potion", by: "a", item: "spell", target: "a" }).result).toBe("itemGone");
    expect(bout.do({ do: "use", by: "a", item: "potion", targets: ["b"] }).result).toBe("outOfReach");
  });

  it.each([
    ["classic", "spells"],
    ["d20", "reflex"],
  ] as const)("as a blast in the %s game calls for %s", (base, save) => {
    const blast = able({
      area: { shape: "cone", size: 9 },
      save: { save: "spells" },
      effects: [fire("2", { onSave: "half" })],
    });
    const bout = new Bout({ ...PLAIN, base }, { a: { items: [innate(blast)] } });
    expect(
      bout.do({ do: "use", by: "a", item: "power", targets: ["b"] }, { save: [9] }).told("saveRolled"),
    ).toMatchObject([{ save }]);
  });

  it("by touch needs a roll against a foe, and none against a friend", () => {
    const touch = { touch: true, effects: [fire("3")] };
    expect(usedOn(touch, {}, { toHit: [9] }).damage).toBe(0);
    expect(usedOn(touch, {}, { toHit: [10] }).damage).toBe(3);
    expect(usedOn(touch, { b: { side: "a" } }).damage).toBe(3);
    expect(usedOn(touch, { b: { at: at(2) } }).result).toBe("outOfRange");
  });
});

it("calls for a save with nobody behind it, and throws the damage once for all", () => {
  const bout = new Bout(rulesOf("d20house", { fixedDamage: "everyone", clobbered: false }));
  const ability = able({ save: { save: "breath", dc: 15 }, effects: [fire("2d6", { onSave: "half" })] });
  bout.do({ do: "callSave", targets: ["a", "b", "a"], ability, label: "" }, { damage: [4, 5], save: [15, 14] });
  expect([bout.get("a").hp, bout.get("b").hp]).toEqual([16, 11]);
});

it.each([
  [{ effects: [fire("lots")] }, "effects.0.formula", "unreadable"],
  [{ effects: [fire("1d6+@str")] }, "effects.0.formula", "unreadable"],
  [{ effects: [fire("")] }, "effects.0.formula", "blank"],
  [{ effects: [fire("1d6", { onSave: "half" })] }, "effects.0.onSave", "needsSave"],
  [{ effects: [fire("1d6", { damageType: "fier" })] }, "effects.0.damageType", "unknown"],
  [{ effects: [inflicts("sleepy")] }, "effects.0.condition", "unknown"],
  [{ effects: [inflicts("held", { lasts: "3 moons" })] }, "effects.0.lasts", "notTime"],
  [{ effects: [inflicts("poisoned", { later: { effects: [fire("1")] } })] }, "effects.0.lasts", "needsDuration"],
  [{ save: { save: "death" }, effects: [inflicts("dead", { onSave: "half" })] }, "effects.0.onSave", "notHalved"],
  [{ trigger: "hit", effects: [fire("1")] }, "trigger", "needsWeapon"],
  [{ trigger: "always", effects: [fire("1")] }, "effects.0.type", "notForTrigger"],
  [{ trigger: "struck" }, "effects", "needsEffect"],
  [{ when: { natural: 19 } }, "when.natural", "notForTrigger"],
  [{ takes: "one", area: { shape: "cone", size: 10 } }, "takes", "needsSeveral"],
  [{ takes: "self", effects: [inflicts("swallowed")] }, "takes", "needsOthers"],
])("finds the fault in %j", (written, path, problem) => {
  expect(faultsOf(RULEBOOK, able(written), false)).toEqual([{ path, problem }]);
});

it("writes back the flat record that it was read from", () => {
  const flat = effect({
    ...{ damage: "2d6", damageType: "cold", onSave: "half", healing: "1d4", ends: ["poisoned"] },
    ...{ condition: "custom", rounds: "1 hour", label: "Hex", modifiers: { attack: 0, damage: 0, ac: -1, saves: 0 } },
    ...{ save: "spells", saveModifier: -2, dc: 14, affects: "living", maxHitDice: 4 },
  });
  expect(flatEffectOf(weaponAbility(flat))).toEqual(flat);
  expect(flatEffectOf(weaponAbility(effect()))).toEqual(effect());
});

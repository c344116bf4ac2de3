import { expect, it } from "vitest";
import { at, Bout, marked, power, rulesOf, weapon } from "../bout.ts";
import { MISS, onRow } from "../scenarios.ts";

const cast = (targets: string[] = []) => ({ do: "beginSpell", by: "a", item: "spell", targets }) as const;

it("rolls damage once at the round's end, for targets chosen then, who each save and do not stagger", () => {
  const items = [power("spell", { damage: "3d6", save: "spells", onSave: "half" })];
  const bout = new Bout(rulesOf("glory"), { a: { items }, c: {}, d: {} });
  bout.do(cast(["d"]));
  expect(bout.get("a").items).toMatchObject([{ quantity: 1 }]);
  bout.round({ damage: [6, 6, 3], save: [14, 15] }, [["b", "c"]]);
  expect(["b", "c", "d"].map((id) => bout.get(id).hp)).toEqual([5, 13, 20]);
  expect(bout.do(cast()).result).toBe("noUsesLeft");
});

it("saves with Will against a DC in the d20 base, and keeps a condition for its rounds", () => {
  const items = [power("spell", { condition: "held", rounds: "2", save: "spells", dc: 13, affects: "humanoid" })];
  const bout = new Bout(rulesOf("d20house"), { a: { items }, c: {}, d: { humanoid: false } });
  bout.do(cast(["b", "c", "d"]), { save: [12, 13] });
  bout.round();
  expect(["b", "c", "d"].map((id) => bout.conditions(id))).toEqual([["held"], [], []]);
  bout.round();
  expect(bout.conditions("b")).toEqual([]);
});

it("closes a mortal wound in the round that it would kill", () => {
  const bout = new Bout(rulesOf("glory", { staggeringBlows: false }), {
    a: { items: [power("spell", { healing: "12" })] },
    c: {},
  });
  bout.attack(onRow(16, { duration: [1] }), { by: "c" });
  bout.do(cast());
  bout.round({}, [["b"]]);
  expect(bout.get("b")).toMatchObject({ hp: 19, conditions: [] });
});

it("loses a spell to one that resolves before it", () => {
  const items = [power("spell", { damage: "1" })];
  const bout = new Bout(rulesOf("glory"), { a: { items }, b: { items } });
  bout.do(cast());
  bout.do({ ...cast(), by: "b" });
  bout.round({}, [["b"], ["a"]]);
  expect([bout.get("a").hp, bout.get("b").items]).toMatchObject([20, [{ quantity: 1 }]]);
});

it("gives a named condition's modifiers", () => {
  const modifiers = { attack: 1, damage: 2, ac: 0, saves: 0 };
  const bout = new Bout(rulesOf("d20house"), {
    a: { items: [weapon(), power("spell", { condition: "custom", modifiers })] },
  });
  bout.do(cast(["a"]));
  expect(bout.attack({ toHit: [9], damage: [1] })).toMatchObject({ result: "hit", damage: 3 });
});

it("lets a potion be given while engaged, within reach, towards a mortal wound", () => {
  const b = { hp: 1, conditions: marked("mortalWound") };
  const bout = new Bout(rulesOf("glory"), {
    a: { items: [power("potion", { healing: "1d6+1" })] },
    b,
    c: { at: at(2) },
  });
  const give = (target: string) => bout.do({ do: "potion", by: "a", item: "potion", target }, { healing: [4] }).result;
  bout.attack({ toHit: MISS }, { by: "b", target: "a" });
  expect([give("c"), give("b"), give("b")]).toEqual(["outOfReach", "done", "noUsesLeft"]);
  expect(bout.get("b")).toMatchObject({ hp: 6, conditions: [{ name: "mortalWound", amount: 5 }] });
});

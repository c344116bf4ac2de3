import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fitted } from "../../../src/rules/mechanics/bearing.ts";
import { nameAtPlus } from "../../../src/rules/mechanics/enchantment.ts";
import { LIMBS, lostLimbs, usesLimb } from "../../../src/rules/mechanics/hands.ts";
import type { Creature } from "../../../src/rules/model/creature.ts";
import { isCarried, isInHand, type Item } from "../../../src/rules/model/item.ts";
import { attackBonuses, damageFigure } from "../../../src/rules/sheets/weapon-numbers.ts";
import { at, Bout, effect, gear, marked, power, rulesOf, varied, weapon } from "../bout.ts";

const D20 = rulesOf("d20house");
const KIT = {
  axe: weapon({ id: "axe" }),
  sword: weapon({ id: "sword" }),
  dirk: weapon({ id: "dirk", grip: "offHand" }),
  maul: weapon({ id: "maul", grip: "twoHanded" }),
  claw: weapon({ id: "claw", kind: "natural" }),
  shield: gear({ id: "shield", type: "shield", state: "held" }),
  buckler: gear({ id: "buckler", type: "shield", state: "held" }),
  torch: gear({ id: "torch", state: "held" }),
  mail: gear({ id: "mail", type: "armor" }),
  plate: gear({ id: "plate", type: "armor" }),
};
const kit = (names: string) => Object.values(KIT).filter(({ id }) => names.split(" ").includes(id));
const pc = (items: readonly Item[], more: Partial<Creature> = {}): Creature => varied({ rank: "pc", items, ...more });
const inUse = (items: readonly Item[]) =>
  items.flatMap((item) => (isCarried(item) && ["held", "worn"].includes(item.state) ? item.id : [])).join(" ");

describe("what a body bears", () => {
  it.each([
    ["axe shield torch", "", "axe shield"],
    ["axe shield torch", "torch", "axe torch"],
    ["shield torch", "", "shield torch"],
    ["axe dirk claw mail", "", "axe dirk claw mail"],
    ["axe sword", "sword", "sword"],
    ["maul shield", "", "maul"],
    ["maul shield", "shield", "shield"],
    ["shield buckler", "", "shield"],
    ["mail plate", "plate", "plate"],
  ])("of %s, with %j taken up last, is %s", (all, newest, kept) => {
    expect(inUse(fitted(pc(kit(all)), [newest]))).toBe(kept);
  });

  it.each([
    ["axe shield", "axe"],
    ["maul", ""],
    ["shield torch", "shield"],
  ])("of %s, with one arm, is %j", (all, kept) => {
    expect(inUse(fitted(pc(kit(all), { conditions: marked("armLost") })))).toBe(kept);
  });

  it("is all of a monster's weapons, but one suit", () => {
    expect(inUse(fitted(pc(kit("axe maul shield mail plate"), { rank: "minor" })))).toBe("axe maul shield mail");
  });

  it("never has two things in a hand, or any in a lost one, and needs fitting only once", () => {
    const wounds = fc.subarray(marked("armLost", "armLost"));
    fc.assert(
      fc.property(
        fc.shuffledSubarray(Object.values(KIT)),
        wounds,
        fc.subarray(Object.keys(KIT)),
        (all, conditions, newest) => {
          const items = fitted(pc(all, { conditions }), newest);
          const after = pc(items, { conditions });
          for (const limb of LIMBS) {
            const held = items.filter(isInHand).filter((item) => usesLimb(item, limb));
            expect(held.length).toBeLessThanOrEqual(lostLimbs(after, "armLost").includes(limb) ? 0 : 1);
          }
          expect(fitted(after)).toEqual(items);
        },
      ),
    );
  });

  it("makes way for a torch and for other armour, and Undo makes way in its turn", () => {
    const stowed = kit("sword torch plate").map((item) => ({ ...item, state: "stowed" as const }));
    const bout = new Bout(D20, { a: { rank: "pc", items: [...kit("axe shield mail"), ...stowed] } });
    const handle = (item: string, how: "hold" | "draw" | "drop") => bout.do({ do: "handle", by: "a", item, how });
    expect(handle("torch", "hold").told("stowed")).toMatchObject([{ item: "shield" }]);
    expect(handle("plate", "draw").told("stowed")).toMatchObject([{ item: "mail" }]);
    const dropped = handle("axe", "drop");
    handle("sword", "draw");
    expect(bout.undo(dropped)).toEqual([]);
    expect(inUse(bout.get("a").items)).toBe("axe torch plate");
  });
});

describe("giving", () => {
  const torches = (quantity: number, id = "torch") => gear({ id, quantity, state: "stowed" });
  const counts = (bout: Bout) => ["a", "b"].map((id) => bout.get(id).items.map(({ quantity }) => quantity));
  const GIVE = { do: "give", by: "a", target: "b", item: "torch" } as const;

  it.each([
    [{}, [], [[], [6]]],
    [{ count: 2 }, [], [[4], [2]]],
    [{ onto: "own" }, [torches(1, "own")], [[], [7]]],
    [{ onto: "own" }, [torches(0, "own")], [[], [6]]],
    [{ onto: "own", count: 2 }, [torches(1, "own")], [[4], [3]]],
    [{ onto: "deleted" }, [], [[], [6]]],
  ])("six torches with %j, and undoing it", (how, had, after) => {
    const bout = new Bout(D20, { a: { items: [torches(6)] }, b: { items: had } });
    const given = bout.do({ ...GIVE, ...how });
    expect(counts(bout)).toEqual(after);
    expect(given.changes).toHaveLength(1);
    expect(bout.undo(given)).toEqual([]);
    expect(bout.get("a").items).toEqual([torches(6)]);
    expect(bout.get("b").items).toEqual(had.filter(({ quantity }) => quantity));
  });

  it("cannot be done twice, for more than there are, or across a fight", () => {
    const bout = new Bout(D20, { a: { items: [torches(6), KIT.claw] }, b: { items: [] }, far: { at: at(5) } });
    expect(bout.do({ ...GIVE, count: 7 }).result).toBe("tooFew");
    expect(bout.do({ ...GIVE, target: "far" }).result).toBe("outOfReach");
    expect(bout.do({ ...GIVE, item: "claw" }).result).toBe("itemGone");
    expect([bout.do(GIVE).result, bout.do(GIVE).result]).toEqual(["done", "itemGone"]);
  });

  it("is not undone once the gift is used up", () => {
    const potion = { ...power("potion", { healing: "1" }), quantity: 2 };
    const bout = new Bout(D20, { a: { items: [potion] }, b: { items: [] } });
    const given = bout.do({ ...GIVE, item: "potion", count: 1 });
    bout.do({ do: "potion", by: "b", target: "b", item: bout.get("b").items[0].id });
    expect(bout.undo(given)).toEqual(given.changes);
    expect(counts(bout)).toEqual([[1], [0]]);
  });

  it("stows a weapon for which there is no hand, even from the dead", () => {
    const bout = new Bout(D20, { a: { conditions: marked("dead") }, b: { rank: "pc" } });
    bout.do({ ...GIVE, item: "weapon" });
    expect(bout.get("b").items).toMatchObject([{ state: "held" }, { state: "stowed" }]);
  });
});

it.each([[15], [1]])("a flask thrown with a %i is used up, whether or not ammunition is counted", (face) => {
  for (const ammunition of [false, true]) {
    const flask = weapon({
      kind: "thrown",
      shatters: true,
      quantity: 2,
      damage: "",
      effect: effect({ damage: "1", damageType: "fire" }),
    });
    const bout = new Bout(rulesOf("d20house", { ammunition, fumbles: true }), { a: { items: [flask] } });
    const first = bout.attack({ toHit: [face] });
    expect(first.told("damageRolled")).toMatchObject(face > 1 ? [{ damageType: "fire" }] : []);
    expect(bout.get("a").items).toMatchObject([{ quantity: 1, state: "held" }]);
    const last = bout.attack({ toHit: [face] });
    expect(bout.get("a").items).toMatchObject([{ quantity: 0, state: "stowed" }]);
    expect(bout.attack().result).toBe("noneLeft");
    expect(bout.do({ do: "handle", by: "a", item: "weapon", how: "draw" }).result).toBe("noneLeft");
    bout.undo(last);
    expect(bout.get("a").items).toMatchObject([{ quantity: 1, state: "held" }]);
  }
});

describe("a magic weapon that loses its last plus", () => {
  it("is ordinary until the plus is restored", () => {
    const sword = weapon({ plus: 1, damage: "1d8+1d6[fire]", effect: effect({ condition: "asleep" }) });
    const bout = new Bout(rulesOf("d20house", { fumbles: true }), { a: { items: [sword] } });
    bout.do({ do: "fumble", by: "a", item: "weapon", mishap: "break" }, { weaponSave: [2] });
    expect(damageFigure(D20, bout.get("a"), bout.get("a").items[0] as typeof sword)).toBe("1d8");
    expect(bout.attack({ toHit: [15], damage: [3] }).damage).toBe(3);
    expect(bout.conditions("b")).toEqual([]);
    bout.do({ do: "handle", by: "a", item: "weapon", how: "restorePlus" });
    expect(bout.get("a").items).toEqual([sword]);
  });

  it.each([
    ["Flaming sword +1", 1, 0, "Flaming sword"],
    ["Sword +2", 2, 1, "Sword +1"],
    ["+1 mace", 1, 0, "mace"],
    ["Axe (+1)", 1, 0, "Axe"],
    ["Sword +1, +3 against trolls", 1, 0, "Sword, +3 against trolls"],
    ["Cursed sword -1", -1, 0, "Cursed sword"],
    ["Whip +1d6", 1, 0, "Whip +1d6"],
    ["Sting", 1, 0, "Sting"],
  ])("%s, from %i to %i, is called %s", (name, before, after, renamed) => {
    expect(nameAtPlus(name, before, after)).toBe(renamed);
  });
});

it("a weapon's number counts its wielder's conditions", () => {
  const bless = { id: "bless", name: "custom", modifiers: { attack: 1, damage: 0, ac: 0, saves: 0 } } as const;
  expect(attackBonuses(D20, pc([], { attackBonus: 2, conditions: [bless] }), KIT.axe)).toEqual([3]);
  expect(attackBonuses(D20, pc([], { attackBonus: 2, conditions: marked("prone") }), KIT.axe)).toEqual([-2]);
});

import { describe, expect, test } from "vitest";
import { readHitDice } from "../../src/rules/sheets/hit-dice.ts";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { toMonster } from "../../src/statblock/to-monster.ts";
import { converted } from "./converted.ts";
import { changed, GNAWER, HERON, item, LURCHER, oseWeapon } from "./exports.ts";

const gnawer = (system, more = {}) => converted(changed(GNAWER, { system, ...more }));

test("an Old-School Essentials monster keeps its numbers, its routines and its powers", () => {
  const { derived, system, attacks, named, powers, notes, said } = converted(GNAWER);
  expect(derived).toMatchObject({ hp: 10, maxHp: 10 });
  expect(derived.profile).toMatchObject({
    ac: 13,
    attackBonus: 4,
    hitDice: 2,
    morale: 9,
    xpValue: 1100,
    speed: 30,
    saves: { death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14 },
  });
  expect(system).toMatchObject({ hitDice: "2+1*", rollsHp: false, appearing: "1d6 (2d8)", treasure: "C" });
  expect(attacks).toEqual(["1: 2 Claw +4 1d3", "1: 1 Bite +4 1d6+1", "2: 1 Rock +4 1d4"]);
  expect(named("Bite").abilities).toMatchObject([
    { save: { save: "paralysis" }, effects: [{ condition: "paralyzed", lasts: "1d4 turns" }] },
  ]);
  expect(named("Claw").abilities).toEqual([]);
  expect(powers).toMatchObject([{ name: "Mud", system: {} }]);
  expect(notes).toContain("▶ Hoarder: Collects spoons.");
  expect(said).toEqual([]);
});

test("a Basic Fantasy monster has the attack bonus and XP of its Hit Dice, and not the stale ones", () => {
  const { derived, system, attacks, powers } = converted(HERON);
  expect(derived.profile).toMatchObject({
    ac: 17,
    attackBonus: 8,
    hitDice: 9,
    morale: 10,
    xpValue: 1225,
    speed: 20,
    traits: ["untrippable"],
    immunities: ["poison"],
  });
  expect(system).toMatchObject({ hitDice: "9+2**", rollsHp: true, hp: { max: 42 } });
  expect(attacks).toEqual(["1: 2 Talon +8 1d6", "1: 1 Beak +10 2d6"]);
  expect(powers).toMatchObject([{ family: "breath", unplayed: expect.stringContaining("4d8"), system: {} }]);
});

test.each([
  [{ number: 1, size: "d4", mod: 0 }, 1, 16],
  [{ number: 1, size: "d8", mod: -1 }, 1, 16],
  [{ number: 0, size: "d8", mod: 1 }, 0, 16],
  [{ number: 11, size: "d8", mod: 0 }, 9, 1765],
  [{ number: 32, size: "d8", mod: 0 }, 16, 15250],
])("Basic Fantasy's %o attack at +%i and are worth %i XP with two stars", (hitDice, attackBonus, xpValue) => {
  expect(converted(changed(HERON, { system: { hitDice } })).derived.profile).toMatchObject({ attackBonus, xpValue });
});

test("a Swords & Wizardry monster is known by its shape, and takes whichever twin was filled in", () => {
  const { from, derived, attacks, named, said, kept } = converted(LURCHER);
  expect(from).toBe("swordsWizardry");
  expect(derived.profile).toMatchObject({
    ac: 12,
    attackBonus: 3,
    hitDice: 3,
    morale: 8,
    xpValue: 120,
    speed: 30,
    immunities: ["cold"],
    saves: { death: 14, spells: 14 },
  });
  expect(attacks).toEqual(["1: 2 claws +3 1d4", "1: 1 bite +3 1d8", "2: 1 spear +3 1d6"]);
  expect(named("bite").abilities).toHaveLength(1);
  expect(said).toEqual([expect.stringContaining("which attacks are made together")]);
  expect(kept).toBe("Challenge level: 4");
});

test("a very old export has `data`, a flat token and no ascending figures", () => {
  const { name, type, system, items } = GNAWER;
  const data = changed(system, { aac: { value: 0 }, thac0: { bba: 0 } });
  const token = { img: "art/gnawer.png", scale: 1.5, vision: true, dimSight: 60, width: 2, height: 2 };
  const old = converted({
    name,
    type,
    data,
    token,
    items: items.map(({ system: own, ...each }) => ({ ...each, data: own })),
  });
  expect(old.derived.profile).toMatchObject({ ac: 13, attackBonus: 4, size: "large" });
  expect(old.attacks).toEqual(converted(GNAWER).attacks);
  expect(old.token).toEqual({
    width: 2,
    height: 2,
    texture: { src: "art/gnawer.png", scaleX: 1.5, scaleY: 1.5 },
    sight: { enabled: true, range: 60 },
  });
});

test.each([2, 9, 14])(
  "a Basic Fantasy monster of %i Hit Dice is the same from a file as from its stat block",
  (number) => {
    const block = `Iron Heron: AC 17, HD ${number}, #At 1 beak, Dam 2d6, Mv 20', Sv F${number}, Ml 10`;
    const pasted = toMonster(readStatBlocks(block).creatures[0]).system;
    const { system } = converted(changed(HERON, { system: { hitDice: { number } } }));
    expect([pasted.ac, pasted.typed.attackBonus]).toEqual([system.ac, system.typed.attackBonus]);
  },
);

test("a giant's further die of hit points is rolled, and is no Hit Die", () => {
  const { system, derived } = converted(changed(LURCHER, { system: { hd: "10 + 1d4hp", hp: { value: 0, max: 0 } } }));
  expect([readHitDice(system.hitDice).formula, system.hp.max, derived.profile.hitDice]).toEqual(["10d8+1d4", 47, 10]);
});

describe("figures that were typed oddly", () => {
  test.each([
    ["1d4", "1/2*", ""],
    ["1d8-1", "1-1*", ""],
    ["5", "5*", ""],
    ["3d6", "3d6*", ""],
    ["1d1", "1d1 hp*", ""],
    ["0", "4 hp*", "half a die"],
    ["10 + 1d4hp", "10+1d4*", ""],
    ["lots", "1", "cannot be used"],
    ["", "1", "Not given: Hit Dice"],
  ])("Hit Dice of %j become %s", (hd, hitDice, warning) => {
    const { system, said } = gnawer({ hp: { hd } });
    expect(system.hitDice).toBe(hitDice);
    expect(said).toEqual(warning ? [expect.stringContaining(warning)] : []);
  });

  test.each([
    ["1", "1", ""],
    ["0", "", ""],
    ["", "", ""],
    ["3d10 + 1d10", "3d10+1d10", ""],
    ["1d6*10", "1d6*10", ""],
    ["id8", "1d8", "is read as 1d8"],
    ["Special", "", "is no dice"],
  ])("damage of %j becomes %j", (stored, damage, warning) => {
    const { named, said } = gnawer({}, { items: [oseWeapon("Bite", stored)] });
    expect(named("Bite").damage).toBe(damage);
    expect(said).toEqual(warning ? [expect.stringContaining(warning)] : []);
  });

  test("what is not wholly a number is warned of, and kept", () => {
    const { derived, said, kept } = gnawer({ details: { xp: "10, (leader: 20)", morale: "Varies" } });
    expect(derived.profile).toMatchObject({ xpValue: 10, morale: null });
    expect(said).toHaveLength(2);
    expect(kept).toContain("XP: 10, (leader: 20)\nMorale: Varies");
  });

  test.each(["0", "712"])("a morale of %s is none", (morale) => {
    const { derived, said } = gnawer({ details: { morale } });
    expect([derived.profile.morale, said.length]).toEqual([null, 1]);
  });

  test("twins that disagree are warned of", () => {
    const { derived, said } = gnawer({ ac: { value: 2 } });
    expect([derived.profile.ac, said]).toEqual([17, [expect.stringContaining("disagree")]]);
  });
});

test("a weapon's bonus counts to hit, and to damage unless the actor says not", () => {
  const items = [oseWeapon("Horn", "1d6+1", { bonus: 2 })];
  expect(gnawer({}, { items }).attacks).toEqual(["1: 1 Horn +6 1d6+3"]);
  expect(gnawer({ config: { ignoreBonusDamage: true } }, { items }).attacks).toEqual(["1: 1 Horn +6 1d6+1"]);
});

test("dice that are both in the formula and in the description are rolled once", () => {
  const { named } = gnawer(
    {},
    { items: [oseWeapon("Bite", "3d10 + 1d10", { description: "<p>3d10 + 1d10 fire</p>" })] },
  );
  expect(named("Bite")).toMatchObject({ damage: "3d10+1d10", abilities: [] });
});

test("whatever does not come over is named", () => {
  const { said, img, token } = gnawer(
    {},
    {
      img: "systems/ose/assets/tokens/gnawer.webp",
      effects: [{ name: "Soggy" }],
      flags: { "some-module": { mood: "low" }, core: { sourceId: "x" }, ose: { party: false } },
      prototypeToken: { width: -3, texture: { src: "gnawer.txt" }, bar2: { attribute: "ac" } },
      items: [oseWeapon("Bite", "1d6"), item("rune", "Old rune"), "anIdWithNoItem"],
    },
  );
  expect(img).toBe("systems/ose/assets/tokens/gnawer.webp");
  expect(token).toEqual({ name: "Gnawer", disposition: -1, height: 1 });
  expect(said).toEqual(
    ["in systems/ose,", "gnawer.txt", "bar2, width", "not in the file: 1", "Old rune", "Soggy", "it: some-module."].map(
      (part) => expect.stringContaining(part),
    ),
  );
});

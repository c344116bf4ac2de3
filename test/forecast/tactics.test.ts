import { describe, expect, test } from "vitest";
import { problemWith } from "../../src/forecast/fights/encounter.ts";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import { unplayedIn } from "../../src/forecast/fights/unplayed.ts";
import { able, gear, marked, varied } from "../rules/bout.ts";
import {
  blade,
  deedsOf,
  fighter,
  forecastFor,
  gives,
  heals,
  hurts,
  PLAIN_RULES,
  plainFight,
  potion,
  power,
  QUICK,
  spell,
} from "./sides.ts";

const SWORD = blade("1d6");
const hero = (items, more = {}) => fighter(20, [SWORD, ...items], { rank: "pc", ...QUICK, ...more });
/** It does no harm. */
const dummy = (hp = 20, more = {}) => fighter(hp, [blade("", { kind: "natural" })], more);
const BRUTE = fighter(20, [SWORD]);
const under = (rules: object) => ({ rules: { ...PLAIN_RULES, ...rules } });
const firstDeed = (party, foes, more = {}) => deedsOf(plainFight(party, foes, more))[0];
const usesOf = (deeds) => deeds.filter((deed) => deed.do === "use");

const FIREBALL = { range: 240, area: { shape: "circle", size: 20 }, effects: [hurts("6d6", { damageType: "fire" })] };
const MISSILE = spell("missile", { range: 60, effects: [hurts("1d6+1")] });
const CURE = spell("cure", { touch: true, effects: [heals("1d6+1")] });
const BOW = blade("1d6", {
  id: "bow",
  kind: "missile",
  grip: "twoHanded",
  state: "stowed",
  range: { short: 20, medium: 40, long: 70 },
});

describe("weapons", () => {
  test("a monster uses its best routine, whichever is listed first", () => {
    const claws = blade("1d4", { id: "claws", kind: "natural", blows: 3, routine: 2 });
    expect(firstDeed([fighter(9, [SWORD, claws], QUICK)], [dummy()])).toMatchObject({ weapon: "claws" });
  });

  test("a character changes weapons only for one that is half as good again", () => {
    const spare = (damage: string) => firstDeed([hero([blade(damage, { id: "spare", state: "stowed" })])], [dummy()]);
    expect(spare("1d8")).toMatchObject({ do: "attack", weapon: "blade" });
    expect(spare("2d6")).toMatchObject({ do: "handle", item: "spare" });
  });

  test("a blinding spit is used until it has blinded, and then the bite", () => {
    const spit = blade("", {
      id: "spit",
      routine: 2,
      abilities: [able({ trigger: "hit", effects: [gives("blinded")] })],
    });
    const deeds = deedsOf(plainFight([fighter(500, [SWORD, spit], QUICK)], [fighter(60, [blade("3d6")])]));
    const weapons = deeds.map(({ weapon }) => weapon);
    expect([...new Set(weapons)]).toEqual(["spit", "blade"]);
    expect(weapons.lastIndexOf("spit")).toBeLessThan(weapons.indexOf("blade"));
  });

  test("an archer closes to its range, shoots, and takes up sword and shield when the foe arrives", () => {
    const shield = gear({ id: "shield", type: "shield", state: "held" });
    const deeds = deedsOf(
      plainFight([hero([BOW, shield])], [dummy(90)], { distance: 120, ...under({ engagement: true }) }),
    );
    expect(deeds.slice(0, 7)).toMatchObject([
      { do: "advance", feet: 30, gap: 90 },
      { do: "handle", item: "bow" },
      { do: "attack", weapon: "bow", range: 60 },
      { do: "attack", weapon: "bow", range: 30 },
      { do: "handle", item: "blade" },
      { do: "handle", item: "shield" },
      { do: "attack", weapon: "blade", round: 4 },
    ]);
  });

  test("one with no arrows advances, and one in a web tries to break free", () => {
    const empty = hero([{ ...BOW, ammunition: "arrows" }]);
    expect(firstDeed([empty], [dummy()], { distance: 60, ...under({ ammunition: true }) })?.do).toBe("advance");
    expect(firstDeed([hero([], { conditions: marked("entangled") })], [dummy()], { distance: 60 })?.do).toBe(
      "breakFree",
    );
  });

  test("foes go for whoever has come nearest", () => {
    const party = [hero([], { speed: 0 }), hero([]), hero([], { speed: 0 })];
    for (const fight of [0, 1, 2, 3])
      expect(deedsOf(plainFight(party, [BRUTE], { distance: 60 }), "foes0", fight)[1]).toMatchObject({
        do: "attack",
        target: "party1",
      });
  });

  test("the confused turn on their friends", () => {
    const deeds = deedsOf(plainFight([hero([], { conditions: marked("confused") }), dummy(500)], [dummy(500)]));
    expect(new Set(deeds.map(({ target }) => target))).toEqual(new Set(["party1", "foes0"]));
  });
});

describe("powers", () => {
  test.each([
    [{ shape: "circle", size: 20 }, 4],
    [{ shape: "line", size: 60, width: 5 }, 2],
    [{ shape: "cone", size: 90, width: 30 }, 5],
    [{ shape: "circle", size: 5 }, 1],
  ])("%o catches %i foes and no friend", (area, count) => {
    const party = [hero([spell("blast", { ...FIREBALL, area })]), dummy()];
    const { targets } = firstDeed(party, Array(9).fill(dummy()));
    expect(targets.map((id) => id.slice(0, 4))).toEqual(Array(count).fill("foes"));
  });

  test("the best spell is cast first, and none that would do nothing or less than a blow", () => {
    const spells = [spell("spark", { effects: [hurts("1")] }), MISSILE, spell("fireball", FIREBALL)];
    const cast = (foe) => usesOf(deedsOf(plainFight([hero(spells)], [foe]))).map(({ item }) => item);
    expect(cast(dummy(90))).toEqual(["fireball", "missile"]);
    expect(cast(dummy(90, { immunities: ["fire"] }))).toEqual(["missile"]);
  });

  test("a spell waits until its target is in range", () => {
    const [use] = usesOf(deedsOf(plainFight([hero([MISSILE])], [dummy()], { distance: 170 })));
    expect(use.round).toBe(3);
  });

  test("a wand is used until it is empty, a scroll once, and a stowed staff is drawn", () => {
    const zap = { abilities: [able({ magic: "device", effects: [hurts("3d6")] })], state: "stowed" };
    const staff = blade("1", { ...zap, id: "staff", charges: 1 });
    const items = [gear({ ...zap, id: "wand", charges: 2 }), gear({ ...zap, id: "scroll", quantity: 1 }), staff];
    const { costs } = forecastFor(plainFight([hero(items)], [dummy(80)]), 5);
    expect(costs).toMatchObject({
      charges: { value: 3 },
      scrolls: { value: 1 },
      spells: { value: 0 },
      hp: { value: 0 },
    });
  });

  test("aid is given once and early, to those whom it would help", () => {
    const ward = (damageType: string) =>
      spell(
        damageType,
        { takes: "self", effects: [gives("custom", { grants: { immunities: [damageType] } })] },
        { quantity: 3 },
      );
    const deeds = deedsOf(plainFight([hero([ward("cutting"), ward("blunt")])], [BRUTE]));
    expect(usesOf(deeds)).toMatchObject([{ item: "blunt", round: 1 }]);
  });

  test("a free power that does no damage is tried once on each foe, and a brief daze wins no fight", () => {
    const dread = power("dread", { effects: [gives("paralyzed", { lasts: "2" })] });
    const fight = plainFight([hero([dread], { hp: 500 })], [BRUTE, BRUTE]);
    expect(
      usesOf(deedsOf(fight))
        .flatMap(({ targets }) => targets)
        .sort(),
    ).toEqual(["foes0", "foes1"]);
    expect(new Simulation(fight, 1).replay(0).creatures.slice(1)).toMatchObject(
      Array(2).fill({ conditions: ["dead"] }),
    );
  });

  test.each([
    ["panicked", "foesRouted"],
    ["charmed", "slaughter"],
    ["asleep", "slaughter"],
  ])("a foe that is %s is out of the fight", (condition, ending) => {
    const fight = plainFight([hero([spell("spell", { effects: [gives(condition)] })])], [BRUTE]);
    expect(new Simulation(fight, 1).replay(0)).toMatchObject({ ending, rounds: 1 });
  });

  test("a spell that takes the round is aimed afresh, and is kept if no foe is left", () => {
    const sure = fighter(9, [blade("1d6", { listedBonus: 30 })], { initiativeBonus: 5 });
    const fightOf = (...foes) => plainFight([hero([MISSILE], { ac: 40 }), sure], foes, under({ engagement: true }));
    const slow = dummy(1, { engagementLimit: 0 });
    expect(forecastFor(fightOf(slow, slow), 40).rounds.value).toBeLessThan(1.3);
    expect(forecastFor(fightOf(slow), 40).costs?.spells.value).toBeLessThan(0.3);
  });
});

describe("care", () => {
  const DYING = under({ dying: true });
  const fallen = hero([], { hp: -1, conditions: marked("dying") });

  test("the dying come before the paralysed, and those before the hurt", () => {
    const cure = {
      ...CURE,
      quantity: 9,
      abilities: [...CURE.abilities, able({ effects: [{ type: "cure", conditions: ["paralyzed"] }] })],
    };
    const slow = { initiativeBonus: 0 };
    const party = [
      hero([cure]),
      hero([], { hp: 10, ...slow }),
      hero([], { conditions: marked("paralyzed"), ...slow }),
      varied({ hp: -30, ...slow }, fallen),
    ];
    const uses = usesOf(deedsOf(plainFight(party, [dummy(90)], DYING)));
    expect(uses.map(({ targets, ability }) => [targets[0], ability])).toEqual([
      ["party3", 0],
      ["party2", 1],
      ["party1", 0],
    ]);
  });

  test("a potion is poured into a fallen friend, but not shared with one who stands", () => {
    const owner = hero([potion("potion", { effects: [heals("1d6+1")] })], { initiativeBonus: 20 });
    expect(firstDeed([owner, fallen], [dummy()], DYING)).toMatchObject({ item: "potion", targets: ["party1"] });
    expect(firstDeed([owner, hero([], { hp: 1 })], [dummy()], DYING)?.do).toBe("attack");
  });

  test("one who can harm no foe gives first aid", () => {
    const party = [hero([], { initiativeBonus: 20 }), fallen];
    expect(firstDeed(party, [dummy(9, { harmedBy: "magic" })], DYING)?.do).toBe("firstAid");
  });

  test("an antidote saves one whom a slow poison would kill after the victory", () => {
    const venom = {
      trigger: "struck",
      nature: "poison",
      effects: [gives("poisoned", { lasts: "6 turns", later: { effects: [gives("dead")] } })],
    };
    const toad = dummy(1, { reflexes: [{ item: "skin", nth: 0, ability: able(venom) }] });
    const antidote = potion("antidote", { effects: [{ type: "cure", nature: "poison" }] });
    expect(forecastFor(plainFight([hero([])], [toad]), 5)).toMatchObject({
      endings: { victory: { value: 1 } },
      fates: [{ killers: [{ by: { side: "foes", index: 0 }, item: "skin", cause: "effect", share: { value: 1 } }] }],
    });
    expect(forecastFor(plainFight([hero([antidote])], [toad]), 5)).toMatchObject({
      anyDeath: { value: 0 },
      costs: { potions: { value: 1 } },
    });
  });
});

describe("a party that holds back", () => {
  const HOLD = { spending: "holdBack" } as const;
  const mage = hero([MISSILE]);

  test("spends nothing while all goes well, though its foes do", () => {
    const fight = plainFight([mage], [fighter(9, [blade(""), MISSILE])], HOLD);
    expect(usesOf(deedsOf(fight))).toEqual([]);
    expect(usesOf(deedsOf(fight, "foes0"))).toHaveLength(1);
  });

  test.each([
    [
      "has lost half its hit points",
      [mage],
      dummy(90, { items: [power("bolt", { effects: [hurts("10")] }, { charges: 1 })] }),
    ],
    [
      "has one of it out",
      [mage, dummy(1)],
      dummy(90, { items: [power("bolt", { effects: [hurts("1")] }, { charges: 1 })] }),
    ],
  ])("spends once it %s", (_, party, foe) => {
    expect(usesOf(deedsOf(plainFight(party, [foe], HOLD)))).toMatchObject([{ round: 2 }]);
  });

  test("spends on a foe that none of its weapons can harm", () => {
    expect(firstDeed([mage], [dummy(9, { harmedBy: "magic" })], HOLD)).toMatchObject({ item: "missile" });
  });
});

test("whatever is not played is named, once for each kind, with its reason", () => {
  const always = (grants: object) => [able({ trigger: "always", effects: [{ type: "grant", grants }] })];
  const wall = spell("wall", { name: "Raise", effects: [hurts("3d6")] });
  const items = [
    MISSILE,
    CURE,
    gear({ id: "rope" }),
    BOW,
    spell("wish", {}),
    spell("banish", { affects: "undead", effects: [gives("dead")] }),
    { ...wall, abilities: [...wall.abilities, able({ name: "Burn", cost: 0, effects: [hurts("1d6")] })] },
    { ...MISSILE, id: "spent", quantity: 0 },
    gear({ id: "ring", state: "stowed", abilities: always({ ac: 1 }) }),
    gear({ id: "boots", abilities: always({ surprises: 4 }) }),
    spell("odd", { effects: [hurts("2d6kh")] }),
  ];
  const party = [hero(items, { traits: ["backstab", "improvedTrip"] })];
  const boar = fighter(9, [blade("1d6", { traits: ["charges"] })]);
  const reasonsAt = (distance: number) =>
    unplayedIn(plainFight(party, [BRUTE, boar, { ...boar, hp: 3 }], { distance })).map(
      ({ side, index, item, ability = "", reason }) => `${side}${index} ${item}${ability} ${reason}`,
    );
  const anywhere = [
    "party0 wish described",
    "party0 banish noUse",
    "party0 wallBurn forTheGm",
    "party0 spent notReady",
    "party0 ring notReady",
    "party0 boots surprise",
    "party0 odd formula",
    "party0 null backstab",
    "party0 null maneuver",
  ];
  expect(reasonsAt(60)).toEqual(anywhere);
  expect(reasonsAt(0)).toEqual(["party0 bow noDistance", ...anywhere, "foes1 blade noDistance"]);

  const turning = (turnUndead: boolean) =>
    unplayedIn(plainFight([hero([], { turningLevel: 3 })], [varied({ undead: true }, BRUTE)], under({ turnUndead })));
  expect(turning(false)).toEqual([{ side: "party", index: 0, item: null, reason: "turningTable" }]);
  expect(turning(true)).toEqual([]);
});

test("dice that only Foundry can roll are refused in what goes off by itself", () => {
  const aura = power("aura", { trigger: "turnStart", effects: [hurts("2d6kh")] });
  expect(problemWith(plainFight([BRUTE], [hero([aura])]))).toMatchObject({ side: "foes", formula: "2d6kh" });
  expect(
    problemWith(plainFight([BRUTE], [hero([{ ...aura, abilities: [able({ effects: [hurts("@hp")] })] }])])),
  ).toBeNull();
});

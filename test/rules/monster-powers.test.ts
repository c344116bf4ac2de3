import { describe, expect, it } from "vitest";
import { standingOf } from "../../src/rules/abilities/standing.ts";
import { blowsOf } from "../../src/rules/actions/blows.ts";
import { RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { sideOf } from "../../src/rules/mechanics/condition-effects.ts";
import { needsTurnStart } from "../../src/rules/time/upkeep.ts";
import { able, at, Bout, effect, innate, marked, rulesOf, weapon } from "./bout.ts";

const PLAIN = rulesOf("d20house", { base: "classic", clobbered: false, criticals: "standard" });
const inflicts = (condition: string, more = {}) => ({ type: "condition", condition, ...more });
const HIT = { toHit: [12], damage: [2] };

function biter(written: object, b = {}, more = {}, others = {}) {
  const bite = weapon({ kind: "natural", abilities: [able({ trigger: "hit", ...written })], ...more });
  return new Bout(PLAIN, { a: { items: [bite] }, b, ...others });
}

function having(written: object, more = {}) {
  const items = [weapon(), innate(able(written))];
  return { items, ...standingOf(items), ...more };
}

describe("defences", () => {
  const taken = (b: object, arms: object, dice = HIT) =>
    new Bout(PLAIN, { a: { items: [weapon(arms)] }, b }).attack(dice).damage;
  const oil = { damage: "", effect: effect({ damage: "6", damageType: "fire" }) };

  it.each([
    ["a +2 sword where +3 is needed", { harmedBy: "magic", leastPlus: 3 }, { plus: 2 }, 0],
    ["a +3 sword there", { harmedBy: "magic", leastPlus: 3 }, { plus: 3 }, 5],
    ["burning oil on a wight", { harmedBy: "silver" }, oil, 0],
    ["burning oil on a mummy", { harmedBy: "magic", harmedAlsoBy: ["fire"], halves: ["fire"] }, oil, 3],
    [
      "holy water on a wight",
      { harmedBy: "silver" },
      { ...oil, effect: effect({ damage: "6", damageType: "holy" }) },
      6,
    ],
    ["a torch on a mummy", { harmedBy: "magic", harmedAlsoBy: ["fire"] }, { damage: "1d6+4[fire]" }, 4],
    ["an arrow on one proof against missiles", { immunities: ["missiles"] }, { kind: "missile" }, 0],
    ["a magic arrow there", { immunities: ["missiles"] }, { kind: "missile", plus: 1 }, 3],
  ])("%s does %i", (_, b, arms, damage) => {
    expect(taken(b, arms)).toBe(damage);
  });

  it.each([[{ immunities: ["poison"] }], [{ undead: true }], [{ harmedBy: "silver" }]])("keep venom from %j", (b) => {
    const venom = effect({ condition: "dead", save: "death", affects: "living" });
    const bout = new Bout(PLAIN, { a: { items: [weapon({ effect: venom })] }, b });
    bout.attack({ ...HIT, save: [1] });
    expect(bout.conditions("b")).toEqual([]);
  });

  it("give way to a weapon's higher plus against its foe, and to a spell on its wielder", () => {
    const bane = able({ trigger: "always", affects: "undead", effects: [{ type: "bane", plus: 3 }] });
    expect([true, false].map((undead) => taken({ undead }, { plus: 1, abilities: [bane] }))).toEqual([5, 3]);
    const striking = { grants: { magicalBlows: true, extraDamage: "1d6" } };
    expect(
      new Bout(PLAIN, { a: striking, b: { harmedBy: "magic" } }).attack({ toHit: [12], damage: [2, 5] }).damage,
    ).toBe(7);
  });
});

describe("slow poison", () => {
  const venom = {
    nature: "poison",
    effects: [inflicts("poisoned", { lasts: "2", later: { effects: [inflicts("dead")] } })],
  };

  it("kills as it runs out, and a second dose does not put that off", () => {
    const bout = biter(venom);
    bout.attack(HIT);
    bout.round();
    bout.attack(HIT);
    expect(bout.conditions("b")).toEqual(["poisoned"]);
    bout.round();
    expect(bout.get("b").conditions).toMatchObject([{ name: "dead", nature: "poison" }]);
  });

  it("is not slept off, though a day comes off a longer sickness", () => {
    const bout = biter(venom);
    bout.attack(HIT);
    bout.do({ do: "rest", by: "b" });
    expect(bout.conditions("b")).toEqual(["dead"]);

    const sick = biter({
      effects: [inflicts("diseased", { lasts: "2 days", later: { effects: [inflicts("dead")] } })],
    });
    sick.attack(HIT);
    const days = [1, 2].map(() => sick.do({ do: "rest", by: "b" }, { rest: [1] }) && sick.conditions("b"));
    expect(days).toEqual([["diseased"], ["dead"]]);
  });

  it("does nothing more once cured", () => {
    const bout = biter(venom, {
      items: [innate(able({ takes: "self", effects: [{ type: "cure", nature: "poison" }] }))],
    });
    bout.attack(HIT);
    bout.do({ do: "use", by: "b", item: "power", targets: [] });
    for (let round = 0; round < 3; round++) bout.round();
    expect(bout.conditions("b")).toEqual([]);
  });
});

describe("energy drain", () => {
  const drain = (levels = 1) => ({ effects: [{ type: "drain", levels }] });
  const restorer = {
    hitDice: 4,
    items: [innate(able({ takes: "self", effects: [{ type: "cure", conditions: ["drained"] }] }))],
  };
  const restore = (bout: Bout) => bout.do({ do: "use", by: "b", item: "power", targets: [] });
  const points = (bout: Bout) => [bout.get("b").hp, bout.get("b").maxHp];

  it("takes a level's share of the hit points, and restoring gives back the maximum", () => {
    const bout = biter(drain(2), restorer);
    bout.attack(HIT);
    expect(points(bout)).toEqual([8, 10]);
    restore(bout);
    expect(points(bout)).toEqual([8, 20]);
  });

  it("kills one who has no level left to lose", () => {
    const bout = biter(drain(2), { hitDice: 2 });
    expect(bout.attack(HIT).told("died")).toMatchObject([{ cause: "drain" }]);
  });

  it("leaves the maximum whole when it is undone after being restored", () => {
    const bout = biter(drain(), restorer);
    const bite = bout.attack(HIT);
    const cure = restore(bout);
    bout.undo(bite);
    expect(points(bout)).toEqual([20, 20]);
    bout.undo(cure);
    expect([points(bout), bout.conditions("b")]).toEqual([[20, 20], []]);
  });

  it("gives back the maximum when the level is removed by hand", () => {
    const bout = new Bout(PLAIN, { b: { hp: 15, maxHp: 15, hpDrained: 5 } });
    bout.do({ do: "settle", who: ["b"] });
    expect(points(bout)).toEqual([15, 20]);
  });
});

it.each([
  ["str", false, ["paralyzed", "weakened", "weakened"]],
  ["str", true, ["dead"]],
  ["con", false, ["dead"]],
])("the last point of %s, if fatal is %s, leaves %j", (score, fatal, conditions) => {
  const bout = biter({ effects: [{ type: "abilityDamage", score, formula: "5", fatal }] });
  bout.attack(HIT);
  expect(bout.conditions("b")).toEqual(["weakened"]);
  bout.attack(HIT);
  expect(bout.conditions("b")).toEqual(conditions);
});

describe("a hug", () => {
  const hugs = (...rolls: number[]) => {
    const bout = biter({ when: { blows: 2 }, effects: [{ type: "damage", formula: "5" }] }, {}, { blows: 2 });
    return rolls.map((roll) => bout.attack({ toHit: [roll], damage: [1] }).told("damaged").length > 1);
  };

  it("needs both blows of one routine", () => {
    expect(hugs(12, 12, 12, 12)).toEqual([false, true, false, true]);
    expect(hugs(2, 12, 12, 2)).toEqual([false, false, false, false]);
  });
});

describe("swallowing", () => {
  const gulp = {
    when: { natural: 19, margin: 6 },
    maxSize: "medium",
    effects: [inflicts("swallowed", { each: { formula: "4" } })],
  };

  it.each([
    [15, {}, false],
    [16, {}, true],
    [19, { ac: 18 }, true],
    [19, { size: "large" }, false],
  ])("on %i against %j is %s", (roll, b, isSwallowed) => {
    const bout = biter(gulp, b);
    bout.attack({ toHit: [roll], damage: [1] });
    expect(bout.conditions("b").includes("swallowed")).toBe(isSwallowed);
  });

  it("hurts each turn, shuts the victim off from all but the belly, and ends with the monster", () => {
    const bout = biter(gulp, {}, {}, { c: {} });
    bout.attack({ toHit: [19], damage: [1] });
    expect(bout.round().damage).toBe(4);
    expect(bout.attack(HIT, { by: "c" }).result).toBe("swallowed");
    expect(bout.attack(HIT, { by: "b", target: "c" }).result).toBe("condition");
    bout.do({ do: "move", by: "a", to: at(-5) });
    expect(
      [13, 14].map((roll) => bout.attack({ toHit: [roll], damage: [1] }, { by: "b", target: "a" }).result),
    ).toEqual(["miss", "hit"]);
    bout.do({ do: "callSave", targets: ["a"], label: "", ability: able({ effects: [inflicts("dead")] }) });
    expect(bout.get("b")).toMatchObject({ conditions: [], at: at(-5) });
  });
});

describe("a hold", () => {
  const seized = () => {
    const bout = biter({ effects: [inflicts("seized", { each: { formula: "3" } })] });
    bout.attack(HIT);
    return bout;
  };

  it("drains each turn until its victim breaks free", () => {
    const bout = seized();
    bout.do({ do: "breakFree", by: "b" }, { save: [14] });
    expect([bout.round().damage, bout.do({ do: "move", by: "b", to: at(4) }).result]).toEqual([3, "condition"]);
    bout.do({ do: "breakFree", by: "b" }, { save: [15] });
    expect([bout.round().damage, bout.do({ do: "breakFree", by: "b" }).result]).toEqual([0, "notHeld"]);
  });

  it.each([
    { do: "move", by: "a", to: at(-3) },
    { do: "callSave", targets: ["a"], label: "", ability: able({ effects: [inflicts("asleep")] }) },
  ])("ends with its holder's $do", (intent) => {
    const bout = seized();
    bout.do(intent);
    expect(bout.conditions("b")).toEqual([]);
  });
});

describe("a troll", () => {
  const nature = {
    trigger: "always",
    effects: [{ type: "regenerate", amount: 3, stoppedBy: ["fire"], delay: 3, limbs: true, rises: true }],
  };
  const troll = (more = {}, rules = PLAIN) => new Bout(rules, { b: having(nature, { rank: "minor", ...more }) });
  const hurt = (bout: Bout, formula: string, damageType = "cutting") =>
    bout.do({
      do: "callSave",
      targets: ["b"],
      label: "",
      ability: able({ effects: [{ type: "damage", formula, damageType }] }),
    });
  const over = (bout: Bout, rounds: number) => Array.from({ length: rounds }, () => bout.round() && bout.get("b").hp);

  it("regains 3 a round from three rounds after it is hurt, but not what fire took", () => {
    const bout = troll();
    expect(needsTurnStart(RULEBOOK, bout.get("b"))).toBe(false);
    hurt(bout, "7");
    hurt(bout, "4", "fire");
    expect(over(bout, 7)).toEqual([9, 9, 9, 12, 15, 16, 16]);
  });

  it("gets up again, unless fire reaches it while it is down", () => {
    const [left, burnt] = [troll(), troll()];
    for (const bout of [left, burnt]) hurt(bout, "22");
    expect(over(left, 4)).toEqual([-2, -2, -2, 1]);
    expect(left.conditions("b")).toEqual([]);
    const fire = hurt(burnt, "1", "fire");
    expect(burnt.conditions("b")).toEqual(["dead"]);
    burnt.undo(fire);
    expect(burnt.conditions("b")).toEqual(["mending", "stable"]);
  });

  it("is not left lying unseen when the combat ends", () => {
    const bout = troll({ hp: -9, conditions: marked("stable") });
    const offers = bout.do({ do: "endCombat", who: ["a", "b"] }).told("offered");
    expect(offers.map(({ intent }) => intent)).toContainEqual({ do: "round", who: ["b"] });
  });

  it("joins on one limb a turn, and is only felled by a wound that would kill another", () => {
    const maimed = troll({ conditions: marked("armLost", "legLost") });
    maimed.round();
    expect(maimed.conditions("b")).toEqual(["legLost"]);

    const wounded = troll({ conditions: [{ id: "wound", name: "mortalWound", turnsLeft: 1 }] }, rulesOf("glory"));
    wounded.round();
    expect([wounded.get("b").hp, wounded.conditions("b")]).toEqual([0, ["stable"]]);
    expect(over(wounded, 1)).toEqual([3]);
  });
});

describe("what goes off by itself", () => {
  const gaze = {
    ...{ trigger: "turnStart", nature: "gaze", sides: "foes", area: { shape: "circle", size: 10 } },
    effects: [inflicts("petrified")],
  };

  it("a gaze takes the foes who are near and looking", () => {
    const others = { c: { conditions: marked("avertingEyes") }, d: { at: at(4) }, e: { side: "a", at: at(0, 1) } };
    const bout = new Bout(PLAIN, { a: having(gaze), ...others });
    bout.round();
    expect(["a", "b", "c", "d", "e"].filter((id) => bout.conditions(id).includes("petrified"))).toEqual(["b"]);
  });

  it.each([true, false])("with no map it takes those in melee with it, engagement being %s", (engagement) => {
    const nowhere = { at: null };
    const bout = new Bout({ ...PLAIN, engagement }, { a: having(gaze, nowhere), b: nowhere, c: nowhere });
    bout.attack({ toHit: [2] }, { by: "b", target: "a" });
    bout.round();
    expect([bout.conditions("b"), bout.conditions("c")]).toEqual([["petrified"], []]);
  });

  it("burning blood answers a sword, but not an arrow", () => {
    const b = having({ trigger: "struck", effects: [{ type: "damage", formula: "5" }] });
    const left = (kind: "melee" | "missile") => {
      const bout = new Bout(PLAIN, { a: { items: [weapon({ kind })] }, b });
      return bout.attack(HIT) && bout.get("a").hp;
    };
    expect([left("melee"), left("missile")]).toEqual([15, 20]);
  });
});

it("a charge doubles a horn's damage, and a trample is +4 against the man-sized", () => {
  const armed = (trait: "charges" | "tramples", b = {}) =>
    new Bout(PLAIN, { a: { items: [weapon({ traits: [trait] })] }, b });
  expect([true, false].map((charge) => armed("charges").attack(HIT, { charge }).damage)).toEqual([4, 2]);
  expect(
    ["medium", "large"].map((size) => armed("tramples", { size }).attack({ toHit: [6], damage: [1] }).result),
  ).toEqual(["hit", "miss"]);
});

it.each([
  [{}, {}, 2],
  [{ surprises: 4 }, {}, 4],
  [{}, { surprisedOn: 1 }, 1],
  [{ surprises: 4 }, { surprisedOn: 1 }, 3],
])("with %j coming upon %j, surprise is %i in 6", (stealth, wariness, chances) => {
  const isSurprised = (face: number) => {
    const bout = new Bout(PLAIN, { a: { grants: stealth }, b: { grants: wariness } });
    bout.do({ do: "surprise", mode: "roll", who: [] }, { surprise: [6, face] });
    return bout.conditions("b").length;
  };
  expect([isSurprised(chances), isSurprised(chances + 1)]).toEqual([1, 0]);
});

it("the charmed change sides and spare their charmer, for as long as it lives", () => {
  const bout = biter({ effects: [inflicts("charmed")] }, {}, { damage: "" });
  bout.attack(HIT);
  expect([sideOf(bout.get("b")), bout.attack(HIT, { by: "b", target: "a" }).result]).toEqual(["a", "condition"]);
  bout.do({ do: "callSave", targets: ["a"], label: "", ability: able({ effects: [inflicts("dead")] }) });
  expect(sideOf(bout.get("b"))).toBe("b");
});

it("images take a blow each, haste doubles the blows, and striking ends invisibility", () => {
  const a = { conditions: marked("invisible", "hasted") };
  const bout = new Bout(PLAIN, { a, b: { conditions: [{ id: "images", name: "mirrored", amount: 2 }] } });
  expect([bout.attack(), bout.attack(), bout.attack(HIT)].map(({ damage }) => damage)).toEqual([0, 0, 2]);
  expect(bout.conditions("a")).toEqual(["hasted"]);
  expect(blowsOf(PLAIN, bout.get("a"), [weapon({ blows: 2 })])).toHaveLength(4);
});

it.each([
  [[2, 3], "attacksFoes"],
  [[4, 4], "conditionBegan"],
  [[4, 5], "attacksFriends"],
] as const)("on %j the confused are told %s", (confusion, type) => {
  const bout = new Bout(PLAIN, { b: { conditions: marked("confused") } });
  expect(bout.round({ confusion: [...confusion] }).told(type)).toHaveLength(1);
});

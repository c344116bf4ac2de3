/** What happens when one power meets another, or is undone after more has happened. */
import { describe, expect, it } from "vitest";
import { standingOf } from "../../src/rules/abilities/standing.ts";
import { RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { armorClass } from "../../src/rules/mechanics/armor-class.ts";
import type { Ability } from "../../src/rules/model/ability.ts";
import { sumOf } from "../../src/rules/model/events.ts";
import type { Intent } from "../../src/rules/model/intent.ts";
import { able, at, Bout, innate, marked, power, rulesOf, varied, weapon } from "./bout.ts";

const PLAIN = rulesOf("d20house", { base: "classic", clobbered: false, criticals: "standard" });
const ENGAGING = { ...PLAIN, engagement: true, freeAttacks: "automatic" } as const;
const HIT = { toHit: [12], damage: [2] };
const inflicts = (condition: string, more = {}) => ({ type: "condition", condition, ...more });
const harm = (formula: string, damageType = "") => ({ type: "damage", formula, damageType });
const trap = (written: object): Intent => ({ do: "callSave", targets: ["b"], label: "", ability: able(written) });
const use = (by: string, ...targets: string[]): Intent => ({ do: "use", by, item: "power", targets });
const biting = (written: object) => ({ items: [weapon({ abilities: [able({ trigger: "hit", ...written })] })] });

function having(ability: Ability, more = {}) {
  const items = [weapon(), innate(ability)];
  return { items, ...standingOf(items), ...more };
}

describe("slow poison", () => {
  const slow = (lasts: string, effect: object = inflicts("dead")) => ({
    nature: "poison",
    effects: [inflicts("poisoned", { lasts, later: { effects: [effect] } })],
  });
  const sickness = { nature: "poison", effects: [inflicts("poisoned", { lasts: "10 days" })] };
  const after = (doses: object[]) => {
    const bout = new Bout(PLAIN);
    for (const dose of doses) bout.do(trap(dose));
    bout.do({ do: "rest", by: "b" }, { rest: [1] });
    return bout.conditions("b");
  };

  it.each([
    ["a longer sickness after it", [slow("1 turn"), sickness]],
    ["a longer sickness before it", [sickness, slow("1 turn")]],
    ["a milder slow poison before it", [slow("2 turns", harm("1")), slow("1 turn")]],
  ])("is not cured by %s", (_, doses) => {
    expect(after(doses)).toEqual(["dead"]);
  });

  it("does not kill a statue", () => {
    expect(after([slow("1 turn"), { effects: [inflicts("petrified")] }])).toEqual(["petrified"]);
  });

  it("takes its death with it when it is undone, or leaves that to the GM if there is other harm", () => {
    const undone = (otherHarm: number) => {
      const bout = new Bout(PLAIN, { a: biting(slow("1")) });
      const bite = bout.attack(HIT);
      bout.do({ do: "damage", targets: ["b"], amount: otherHarm });
      bout.round();
      expect(bout.conditions("b")).toEqual(["dead"]);
      const kept = bout.undo(bite);
      return [bout.conditions("b"), kept.length];
    };
    expect([undone(0), undone(3)]).toEqual([
      [[], 0],
      [["dead"], 1],
    ]);
  });
});

describe("one who is swallowed", () => {
  const inside = { conditions: [{ id: "gulp", name: "swallowed" as const, other: "a" }], hp: 10 };
  const dart = able({ effects: [harm("3")] });

  it("is out of reach of what is aimed by name, and reaches only the monster", () => {
    const bout = new Bout(PLAIN, { b: having(dart, inside), c: having(dart) });
    const results = [use("c", "b"), use("b", "c"), use("b", "a"), use("b", "b")].map((each) => bout.do(each).result);
    expect(results).toEqual(["swallowed", "condition", "done", "done"]);
  });

  it("can be given no potion, no first aid and no dagger", () => {
    const dying = { hp: -1, rank: "pc" as const, conditions: [...inside.conditions, ...marked("dying")] };
    const bout = new Bout(PLAIN, { b: dying, c: { items: [weapon(), power("potion", { healing: "4" })] } });
    const help: Intent[] = [
      { do: "potion", by: "c", item: "potion", target: "b" },
      { do: "firstAid", by: "c", target: "b" },
      { do: "give", by: "c", item: "weapon", target: "b" },
    ];
    expect(help.map((intent) => bout.do(intent).result)).toEqual(["swallowed", "swallowed", "swallowed"]);
  });

  it("is passed over by a spell that was begun before", () => {
    const bout = new Bout(ENGAGING, { b: inside, c: { items: [power("spell", { healing: "4" })] } });
    bout.do({ do: "beginSpell", by: "c", item: "spell", targets: [] });
    expect(bout.round({}, [["b"]]).told("spellDropped")).toHaveLength(1);
    expect(bout.get("b").hp).toBe(10);
  });

  it("burns only the monster with an area, and feels no aura where there is no map", () => {
    const burst = { area: { shape: "circle", size: 10 }, effects: [harm("3")] };
    const bout = new Bout(PLAIN, { b: having(able(burst), inside), c: {} });
    expect(bout.do(use("b"), {}, [true]).told("damaged")).toMatchObject([{ on: "a" }]);

    const aura = having(able({ trigger: "turnStart", ...burst }), { at: null, memory: { near: ["b"] } });
    const mapless = new Bout(PLAIN, { a: { at: null }, b: { ...inside, at: null }, c: aura });
    expect(mapless.do({ do: "startTurn", by: "c" }).told("damaged")).toEqual([]);
  });
});

describe("an engagement", () => {
  const leave: Intent = { do: "move", by: "b", to: at(1, 4) };

  it("gives no free attack from inside a belly, nor against a charmer", () => {
    const fromInside = new Bout(ENGAGING, { c: { ...biting({ effects: [inflicts("swallowed")] }), at: at(0, 1) } });
    fromInside.attack(HIT);
    fromInside.attack(HIT, { by: "c", target: "a" });
    const charmed = new Bout(ENGAGING, { b: having(able({ effects: [inflicts("charmed")] })) });
    charmed.attack(HIT);
    charmed.do(use("b", "a"));
    expect([fromInside.get("a").engaging, charmed.get("a").engaging]).toEqual([[], []]);
  });

  it("shows the invisible who take its free attack", () => {
    const bout = new Bout(ENGAGING, {
      a: { engaging: ["b"], conditions: marked("invisible") },
      b: { engagedBy: ["a"] },
    });
    expect(bout.do(leave, { "free.toHit": [2] }).told("attackRolled")).toHaveLength(1);
    expect(bout.conditions("a")).toEqual([]);
  });
});

describe("a troll", () => {
  const heals = able({
    trigger: "always",
    effects: [{ type: "regenerate", amount: 30, stoppedBy: ["fire"], rises: true }],
  });
  const burn = (amount: number) => trap({ effects: [harm(String(amount), "fire")] });

  it("does not regenerate a second burn when the first is undone", () => {
    const bout = new Bout(PLAIN, { b: having(heals) });
    const first = bout.do(burn(5));
    bout.do(burn(7));
    bout.undo(first);
    bout.round();
    expect(bout.get("b").hp).toBe(13);
  });

  it("is healed of its burns in turn", () => {
    const bout = new Bout(PLAIN, { b: having(heals) });
    bout.do(burn(5));
    bout.do(burn(7));
    bout.do({ do: "heal", targets: ["b"], amount: 8 });
    expect(bout.get("b").conditions).toMatchObject([{ name: "seared", amount: 4 }]);
  });

  it("is only brought down by a blade as it sleeps", () => {
    const bout = new Bout(PLAIN, { b: having(heals) });
    bout.do(trap({ effects: [inflicts("asleep", { grants: { defenceless: true } })] }));
    bout.attack();
    expect(bout.conditions("b")).toEqual(["asleep", "stable"]);
  });
});

it("leaves a death by drain to the GM when an earlier drain is undone", () => {
  const bout = new Bout(PLAIN, { a: biting({ effects: [{ type: "drain", levels: 1 }] }), b: { hitDice: 2 } });
  const first = bout.attack(HIT);
  bout.attack(HIT);
  expect(bout.undo(first)).toMatchObject([{ after: { name: "dead", cause: "drain" } }]);
});

it("turns no gaze from one who has fled or surrendered", () => {
  const gaze = able({
    trigger: "turnStart",
    nature: "gaze",
    area: { shape: "circle", size: 30 },
    effects: [harm("1")],
  });
  const bout = new Bout(PLAIN, { a: having(gaze, { conditions: marked("surrendered") }) });
  expect(bout.do({ do: "startTurn", by: "a" }, {}, [true]).damage).toBe(0);
});

it("gives a potion only its chance", () => {
  const dose = { ...power("potion", {}), abilities: [able({ when: { chance: 50 }, effects: [inflicts("hasted")] })] };
  const drunk = (roll: number) => {
    const bout = new Bout(PLAIN, { a: { items: [dose] } });
    bout.do({ do: "potion", by: "a", item: "potion", target: "a" }, { chance: [roll] });
    return bout.conditions("a");
  };
  expect([drunk(50), drunk(51)]).toEqual([["hasted"], []]);
});

it("keeps a flame's damage fire when the blow is doubled", () => {
  const a = { grants: { damageTimes: 2 }, items: [weapon({ damage: "1d6+4[fire]" })] };
  expect(new Bout(PLAIN, { a, b: { immunities: ["fire"] } }).attack(HIT).damage).toBe(4);
});

it("gives the better of two least ACs against missiles", () => {
  const warded = varied({ grants: { leastAc: 19, leastMissileAc: 17 } });
  expect(sumOf(armorClass(RULEBOOK, warded, null, false, true))).toBe(19);
});

it("drains no hit points from one whose maximum is 0", () => {
  const bout = new Bout(PLAIN, { b: { hitDice: 3, hp: 1, maxHp: 0 } });
  bout.do(trap({ effects: [{ type: "drain", levels: 1 }] }));
  expect(bout.get("b").conditions).toMatchObject([{ name: "drained", amount: 0 }]);
});

import { join } from "node:path";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { OPEN_FIELD } from "../../src/engine/situation.ts";
import { usableOf } from "../../src/rules/abilities/usable.ts";
import { resolve } from "../../src/rules/game/resolve.ts";
import { usualAnswer } from "../../src/rules/game/rulebook.ts";
import { IntentSchema } from "../../src/rules/game/schemas.ts";
import { DEFAULT_RULES, PRESETS } from "../../src/rules/game/settings.ts";
import { PRESET_NAMES } from "../../src/rules/model/declarations.ts";
import { abilitiesOf } from "../../src/rules/sheets/abilities-of.ts";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { idAt } from "../../tools/packs/document.ts";
import { Sources } from "../../tools/packs/sources.ts";
import { PROJECT_ROOT } from "../../tools/shared/paths.ts";
import { at } from "../rules/bout.ts";
import { named, pack } from "./shipped.ts";
import { claw, creatureFrom, dummy, FAILS, SAVES, sheetOf, Trial } from "./trial.ts";
import { tryAbilities } from "./try-ability.ts";

function shippedFrom(file, packName) {
  const ids = new Sources(join(PROJECT_ROOT, "packs")).each(file, v.unknown(), (_, slug) =>
    idAt(`${packName}/${slug}`),
  );
  return pack(packName).filter(({ _id }) => ids.includes(_id));
}

const TRAPS = shippedFrom("traps.yml", "powers");
const ITEMS = [...["spells", "gear", "weapons", "armour", "magic"].flatMap(pack), ...TRAPS];
const spell = (name) => named("spells", name);
const magic = (name) => named("magic", name);
const tally = (values) =>
  Object.fromEntries(values.map((value) => [value, values.filter((each) => each === value).length]));
const changed = (item, system) => ({ ...item, system: { ...item.system, ...system } });

function character(level, items) {
  return { type: "character", system: v.parse(ACTOR_SHEETS.character, { level, hp: { value: 30, max: 30 } }), items };
}

/** A fighter of that level with AC 10, no bonuses and these items, at the origin. */
const user = (level, ...items) => creatureFrom("user", character(level, items), { side: "party" });
const foe = (id, more = {}) => dummy(id, { side: "foes", hp: 40, maxHp: 40, ...more });
const using = ({ _id }, aim = {}) => ({ do: "use", by: "user", item: _id, targets: [], ...aim });
const hitPoints = (trial, ...ids) => ids.map((id) => trial.get(id).hp);
const having = (trial, name) => [...trial.creatures.keys()].filter((id) => trial.conditions(id).includes(name));

test.each(ITEMS.filter(({ system }) => system.abilities.length).map((item) => [item.name, item]))(
  "%s does all that its abilities say",
  (_, item) => {
    expect(tryAbilities(item)).toBe(item.system.abilities.length);
  },
);

test.each(PRESET_NAMES)("under %s, everything that can be used is played to its end", (preset) => {
  const rules = { ...DEFAULT_RULES, ...PRESETS[preset] };
  const dice = { roll: ({ dice }) => dice.map(() => 2), decide: usualAnswer };
  for (const item of ITEMS) {
    const made = creatureFrom("user", character(14, [item, named("gear", "Lamp oil")]), {}, rules);
    // With one casting spent, what a spell goes on doing can be used too.
    const by = { ...made, items: made.items.map((each) => (each.type === "spell" ? { ...each, prepared: 2 } : each)) };
    const creatures = new Map([by, foe("orc")].map((each) => [each.id, each]));
    const situation = { actionId: "test", creatures, field: OPEN_FIELD, clock: null };
    for (const [ability] of usableOf(by.items[0])) {
      const intent = v.parse(IntentSchema, using(item, { ability, targets: ["orc"] }));
      expect(resolve(rules, situation, intent, dice).status, item.name).toBe("resolved");
    }
  }
});

describe("the compendia", () => {
  test.each([
    ["cleric", "cleric", [11, 9, 9, 7, 8]],
    ["magic-user", "magicUser", [13, 13, 12, 13, 13, 14]],
  ])("have every %s spell of B/X, with its reverse", (file, caster, byLevel) => {
    const spells = shippedFrom(`spells/${file}.yml`, "spells").map(({ system }) => system);
    expect(new Set(spells.map((each) => each.caster))).toEqual(new Set([caster]));
    expect(Object.values(tally(spells.map(({ level }) => level)))).toEqual(byLevel);
  });

  test("have this many magic items, potions and traps", () => {
    expect(tally(pack("magic").map(({ type }) => type))).toEqual({ weapon: 34, armor: 15, gear: 68 });
    expect(pack("gear").filter(({ type }) => type === "potion")).toHaveLength(23);
    expect(TRAPS).toHaveLength(12);
  });

  test("give every spell, potion and trap an ability, and no two of a pack one name", () => {
    const idle = ITEMS.filter(
      ({ type, system }) => ["spell", "potion", "power"].includes(type) && !system.abilities.length,
    );
    expect(idle).toEqual([]);
    for (const name of ["spells", "gear", "magic"])
      expect(new Set(pack(name).map((item) => item.name)).size).toBe(pack(name).length);
  });

  test("name each ability that a user must choose between", () => {
    for (const item of ITEMS) {
      const names = abilitiesOf(sheetOf(item)).flatMap(({ trigger, name = "" }) => (trigger === "use" ? name : []));
      if (names.length > 1) expect(new Set(names.filter(Boolean)).size, item.name).toBe(names.length);
    }
  });

  test("show the distances that a spell is played with", () => {
    for (const item of pack("spells")) {
      const [{ range, area, touch }] = abilitiesOf(sheetOf(item));
      const shown = item.system.range.match(/\d+(?= ft)|Touch/g) ?? [];
      const played = [range, area?.size, touch && "Touch"].filter(Boolean).map(String);
      expect(shown, item.name).toEqual(expect.arrayContaining(played));
    }
  });
});

describe("Sleep", () => {
  const sleep = spell("Sleep");
  const crowd = [
    foe("ogre", { hitDice: 4 }),
    foe("gnoll", { hitDice: 2 }),
    foe("orc", { hitDice: 1 }),
    foe("kobold", { hitDice: 0.5 }),
    foe("troll", { hitDice: 6 }),
    foe("skeleton", { hitDice: 1, undead: true }),
  ];
  const table = new Trial([user(1, sleep), ...crowd]);
  const onAll = using(sleep, { targets: crowd.map(({ id }) => id) });

  test("takes the weakest of the living, as far as 2d8 Hit Dice go", () => {
    expect(having(table.do(onAll, { budget: 1 }), "asleep")).toEqual(["orc", "kobold"]);
    expect(having(table.do(onAll, { budget: 3 }), "asleep")).toEqual(["gnoll", "orc", "kobold"]);
    expect(having(table.do(onAll, { budget: 8 }), "asleep")).toEqual(["ogre", "gnoll", "orc", "kobold"]);
  });

  test("takes an ogre alone whatever the dice, but no troll", () => {
    const alone = (id) => having(table.do(using(sleep, { targets: [id] }), { budget: 1 }), "asleep");
    expect([alone("ogre"), alone("troll")]).toEqual([["ogre"], []]);
  });

  test.each([
    ["Dagger", ["dead"]],
    ["Club", []],
  ])("and then a %s leaves the ogre %j", (name, conditions) => {
    const arm = named("weapons", name);
    const after = new Trial([user(1, sleep, arm), crowd[0]])
      .do(using(sleep, { targets: ["ogre"] }))
      .do({ do: "attack", by: "user", target: "ogre", weapon: arm._id }, { toHit: 15 });
    expect(after.conditions("ogre")).toEqual(conditions);
  });
});

describe("Fireball", () => {
  const fireball = spell("Fireball");
  const table = new Trial([
    user(5, fireball),
    foe("orc", { at: at(10) }),
    foe("friend", { at: at(6), side: "party" }),
    foe("outside", { at: at(15) }),
  ]);
  const cast = using(fireball, { aim: { x: 10, y: 0 } });

  test("burns a friend who is within 20 ft, for 5d6 or half", () => {
    const after = (save) => hitPoints(table.do(cast, { damage: 3, ...save }), "orc", "friend", "outside", "user");
    expect(after(FAILS)).toEqual([25, 25, 40, 30]);
    expect(after(SAVES)).toEqual([33, 33, 40, 30]);
  });

  test("does 1 less a die to one who wears a ring of fire resistance", () => {
    const ringed = user(5, fireball, magic("Ring of fire resistance"));
    const after = new Trial([ringed]).do(using(fireball, { aim: { x: 1, y: 0 } }), { damage: 3 });
    expect(hitPoints(after, "user")).toEqual([20]);
  });
});

test.each([
  [1, [36, 40], 36],
  [5, [36, 40], 36],
  [6, [32, 36], 28],
  [10, [32, 36], 28],
  [11, [28, 32], 20],
])("Magic missile at level %i leaves two foes on %j, or one on %i", (level, shared, alone) => {
  const missile = spell("Magic missile");
  const table = new Trial([user(level, missile), foe("a"), foe("b")]);
  const after = (...targets) => hitPoints(table.do(using(missile, { targets }), { damage: 3 }), ...targets);
  expect([after("a", "b"), after("a")]).toEqual([shared, [alone]]);
});

describe("Hold person", () => {
  const hold = spell("Hold person (cleric)");
  const bandits = ["a", "b", "c"].map((id) => foe(id, { humanoid: true, hitDice: 1, saves: { spells: 16 } }));
  const table = new Trial([user(4, hold), ...bandits]);
  const held = (targets, faces) => having(table.do(using(hold, { targets }), faces), "held");

  test("is saved against at −2 by one alone", () => {
    expect([17, 18].map((save) => held(["a"], { save }))).toEqual([["a"], []]);
  });

  test("takes 1d4 of a group, who save as usual", () => {
    expect([15, 16].map((save) => held(["a", "b", "c"], { save, budget: 2 }))).toEqual([["a", "b"], []]);
  });
});

test("Cloudkill is cast once, and goes on killing the weak and choking the strong", () => {
  const cloudkill = spell("Cloudkill");
  const victims = [foe("ogre", { hitDice: 4, at: at(6) }), foe("troll", { hitDice: 6, at: at(7) })];
  const aim = { x: 6, y: 0 };
  const first = new Trial([user(9, cloudkill), ...victims]).do(using(cloudkill, { aim }), SAVES);
  expect(hitPoints(first, "ogre", "troll")).toEqual([39, 39]);
  expect(first.try(using(cloudkill, { aim })).blocked).toBe("noUsesLeft");
  const second = first.do(using(cloudkill, { aim, ability: 1 }), FAILS);
  expect([having(second, "dead"), second.get("troll").hp]).toEqual([["ogre"], 38]);
});

test("Neutralise poison revives one whom a needle killed, but not one whom a spell did", () => {
  const [cure, finger] = [spell("Neutralise poison"), spell("Finger of death")];
  const [needle] = abilitiesOf(sheetOf(named("powers", "Poison needle")));
  const table = new Trial([user(7, cure, finger), foe("thief", { side: "party" })]);
  const deaths = [{ do: "callSave", ability: needle, label: "Needle" }, using(finger)].map((intent) =>
    table.do({ ...intent, targets: ["thief"] }),
  );
  expect(deaths.map((death) => death.conditions("thief"))).toEqual([["dead"], ["dead"]]);
  const tended = deaths.map((death) => death.do(using(cure, { targets: ["thief"] })));
  expect(tended.map((after) => after.conditions("thief"))).toEqual([[], ["dead"]]);
});

test("Raise dead brings back a character with 1 hit point, whom no spell then heals", () => {
  const [raise, cure] = [spell("Raise dead"), spell("Cure serious wounds")];
  const fallen = { side: "party", at: at(1), hp: -12, conditions: [{ id: "death", name: "dead" }] };
  const after = new Trial([user(9, raise, cure), creatureFrom("thief", named("characters", "Thief"), fallen)])
    .do(using(raise, { targets: ["thief"] }))
    .do(using(cure, { targets: ["thief"] }));
  expect(after.get("thief")).toMatchObject({ hp: 1, conditions: [{ name: "reeling", deadline: 14 * 86_400 }] });
});

test.each(TRAPS.map((trap) => [trap.name, trap]))("%s can be sprung on several, with nobody behind it", (_, trap) => {
  const [ability] = abilitiesOf(sheetOf(trap));
  const table = new Trial([foe("a"), foe("b", { at: at(500) }), foe("c")]);
  const after = table.do({ do: "callSave", targets: ["a", "b"], ability, label: trap.name });
  const isHarmed = (id) => after.get(id).hp < 40 || after.conditions(id).length > 0;
  expect(["a", "b", "c"].map(isHarmed)).toEqual([true, true, false]);
});

test.each([1, 14])("a wand of fireballs does 6d6 in hands of level %i, until its charges are gone", (level) => {
  const wand = changed(magic("Wand of fireballs"), { charges: 2 });
  const zap = using(wand, { aim: { x: 10, y: 0 } });
  const orc = foe("orc", { at: at(10), saves: { wands: 10, spells: 20 } });
  const once = new Trial([user(level, wand), orc]).do(zap, { damage: 2, save: 9 });
  const twice = once.do(zap, { damage: 2, save: 10 });
  expect([once, twice].map((after) => after.get("orc").hp)).toEqual([28, 22]);
  expect(twice.get("user").items).toMatchObject([{ charges: 0, quantity: 1 }]);
  expect(twice.try(zap).blocked).toBe("noUsesLeft");
});

test("a scroll is cast at its own level, and is used up", () => {
  const scroll = magic("Scroll of magic missile");
  const read = using(scroll, { targets: ["orc"] });
  const after = new Trial([user(11, scroll), foe("orc")]).do(read, { damage: 3 });
  expect([after.get("orc").hp, after.told("spellResolved").length]).toEqual([36, 1]);
  expect(after.get("user").items).toMatchObject([{ quantity: 0 }]);
  expect(after.try(read).blocked).toBe("noUsesLeft");
});

test.each([
  ["worn", 30, 0],
  ["stowed", 10, 1],
])("a ring of protection that is %s leaves %i hit points after a roll of 10, and %i asleep", (state, hp, asleep) => {
  const wearer = user(1, changed(magic("Ring of protection +1"), { state }));
  const table = new Trial([wearer, foe("orc", { items: [claw()] })]);
  const struck = table.do({ do: "attack", by: "orc", target: "user", weapon: "claw" }, { toHit: 10 });
  const [gas] = abilitiesOf(sheetOf(named("powers", "Sleeping gas")));
  // A fighter of level 1 saves against Death on 12.
  const gassed = table.do({ do: "callSave", targets: ["user"], ability: gas, label: "Gas" }, { save: 11 });
  expect([struck.get("user").hp, having(gassed, "asleep").length]).toEqual([hp, asleep]);
});

test("a flame tongue is +2 against a troll, and its die sears it", () => {
  const sword = magic("Sword +1, flame tongue");
  const troll = foe("troll", { regeneration: { amount: 3, stoppedBy: ["fire"] } });
  const after = new Trial([user(1, sword), troll]).do(
    { do: "attack", by: "user", target: "troll", weapon: sword._id },
    { toHit: 15, damage: 5 },
  );
  expect(after.get("troll")).toMatchObject({ hp: 33, conditions: [{ name: "seared", amount: 5 }] });
});

test.each([
  ["Plate mail +2", 18],
  ["Shield +3", 14],
  ["Cursed shield -1", 10],
  ["Cursed shield -2", 9],
  ["Cursed armour", 10],
])("%s makes AC 10 into %i", (name, ac) => {
  const table = new Trial([user(1, magic(name)), foe("orc", { items: [claw()] })]);
  const after = (toHit) =>
    table.do({ do: "attack", by: "orc", target: "user", weapon: "claw" }, { toHit }).get("user").hp;
  expect([after(ac - 1), after(ac)]).toEqual([30, 10]);
});

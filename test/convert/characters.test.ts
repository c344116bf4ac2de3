import fc from "fast-check";
import { expect, test } from "vitest";
import { convertActor } from "../../src/convert/actor.ts";
import { shippedAs } from "../../src/convert/known.ts";
import { plainText } from "../../src/convert/model/plain-text.ts";
import { Stored } from "../../src/convert/model/stored.ts";
import { DEFAULT_RULES } from "../../src/rules/game/settings.ts";
import { attackBonuses, damageFigure } from "../../src/rules/sheets/weapon-numbers.ts";
import { runs } from "../effort.ts";
import { packs } from "../packs/shipped.ts";
import { converted as convertedWith } from "./converted.ts";
import { BRYN, changed, ISOLDE, item, MONSTERS, oseArmour, oseGear, oseWeapon, PARTY, TOBIT } from "./exports.ts";

const SHIPPED = new Map(packs.flatMap(({ documents }) => documents).map((document) => [document._id, document]));
const shelf = ({ id }) => SHIPPED.get(id);
const converted = (actor) => convertedWith(actor, shelf);
const bryn = (system, items = BRYN.items) => converted(changed(BRYN, { system, items }));
const inUse = ({ items }) =>
  items.filter(({ system }) => ["held", "worn"].includes(system.state)).map(({ name }) => name);

test("an Old-School Essentials fighter comes with its class, arms and coins, and nothing typed over", () => {
  const made = converted(BRYN);
  const { system, derived, ac, named, notes, kept } = made;
  expect(ac).toBe(16);
  expect(derived).toMatchObject({
    hp: 11,
    maxHp: 14,
    xp: 2150,
    profile: { attackBonus: 0, str: 2, saves: { death: 12, spells: 16 } },
  });
  expect(system).toMatchObject({
    class: "fighter",
    level: 2,
    coins: { gp: 37 },
    typed: { ac: null, attackBonus: null, speed: null, saves: { death: null } },
  });
  expect(inUse(made)).toEqual(["Chainmail", "Shield", "Longsword +1"]);
  const sword = derived.items.find(({ type, state }) => type === "weapon" && state === "held");
  expect([attackBonuses(DEFAULT_RULES, derived, sword), damageFigure(DEFAULT_RULES, derived, sword)]).toEqual([
    [3],
    "1d8+3",
  ]);
  expect(named("Long bow")).toMatchObject({ kind: "missile", ammunition: "" });
  expect(named("Torch").quantity).toBe(6);
  expect(named("Jade frog")).toMatchObject({ valuable: true, cost: 250, weight: 1, description: "It is warm." });
  expect(notes).toBe("Owes the miller 3 gp & a goose.\n[x]");
  expect(kept).toBe("Languages: Common, Goblin");
});

test("a Basic Fantasy magic-user keeps its own AC, attack and saves, and its spells", () => {
  const { system, derived, ac, named, said } = converted(ISOLDE);
  expect(ac).toBe(11);
  expect(derived.profile).toMatchObject({
    attackBonus: 1,
    speed: 40,
    saves: { death: 13, wands: 12, paralysis: 12, breath: 16, spells: 13 },
  });
  expect(system).toMatchObject({ class: "magicUser", xp: 2600, coins: { gp: 12, sp: 40, cp: 3 }, typed: { ac: null } });
  expect(named("Magic missile")).toMatchObject({ prepared: 1, quantity: 1, abilities: [{}] });
  expect(named("Light (magic-user)")).toMatchObject({ prepared: 0 });
  expect(named("Eel Tongue")).toMatchObject({
    range: "touch",
    abilities: [],
    description: "Speak with eels.\n\nDuration: 1 turn",
  });
  expect(said).toEqual([
    expect.stringContaining("typed over: Attack bonus, Saves."),
    expect.stringContaining("Armour class: +1"),
  ]);
});

test("a Swords & Wizardry ranger wears what explains its AC, and has no other class's gifts", () => {
  const made = converted(TOBIT);
  const { system, derived, ac, named, kept } = made;
  expect([ac, inUse(made)]).toEqual([14, ["Leather", "Shield", "Axe, hand"]]);
  expect(derived.profile).toMatchObject({
    attackBonus: 2,
    str: 0,
    dex: 1,
    speed: 30,
    turningLevel: 0,
    saves: { death: 12, spells: 12 },
  });
  expect(system).toMatchObject({ title: "Ranger", level: 3, xp: 5200, typed: { slots: { 1: 1 } } });
  expect(named("Axe, hand").damage).toBe("1d6");
  expect(named("Cure light wounds")).toMatchObject({ prepared: 1, quantity: 1, caster: "cleric" });
  expect(named("Tracking")).toMatchObject({ kind: "percent", value: 90 });
  expect(kept).toContain("Treasure: a cracked opal");
});

test("their numbers hold under the d20 base too", () => {
  const derive = (actor) => convertedWith(actor, shelf, { ...DEFAULT_RULES, base: "d20" });
  expect(
    PARTY.map(derive).map(({ ac, derived }) => [ac, derived.profile.attackBonus, derived.profile.saves.death]),
  ).toEqual([
    [16, 0, 12],
    [11, 1, 13],
    [14, 2, 12],
  ]);
});

test("a translated compendium gives its own names", () => {
  const translated = (shipped) => ({ ...shelf(shipped), name: `«${shelf(shipped).name}»` });
  expect(convertedWith(ISOLDE, translated).items.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["«Magic-user»", "«Magic missile»", "«Dagger»", "Eel Tongue"]),
  );
});

test("a ring is put on only if the old AC counted it", () => {
  const items = [oseGear("Ring of Protection +1", 1), oseGear("Ring of Weakness", 1)];
  const [counted, not] = [bryn({ ac: { mod: 1 } }, items), bryn({}, items)];
  expect([counted.ac, inUse(counted), counted.items.length]).toEqual([12, ["Ring of Protection +1"], 3]);
  expect([not.ac, inUse(not)]).toEqual([11, []]);
});

test("magic armour has its plus once, and a plus that is in the dice already is not added again", () => {
  const { ac, named } = bryn({}, [
    oseArmour("Plate Mail +2", "heavy", 1, 10),
    oseArmour("Cursed Shield -1", "shield", -1, null),
    oseWeapon("Mace +1", "1d6+1", { bonus: 1 }),
  ]);
  expect(ac).toBe(18);
  expect(named("Plate Mail +2")).toMatchObject({ plus: 2, ac: { classic: 6 } });
  expect(named("Mace +1")).toMatchObject({ plus: 1, damage: "1d6" });
});

const figuresOf = ({ derived, items }, name) => {
  const weapon = derived.items.find(({ id }) => id === items.find((each) => each.name === name).id);
  return [attackBonuses(DEFAULT_RULES, derived, weapon)[0], damageFigure(DEFAULT_RULES, derived, weapon)];
};

test.each([
  ["Lantern", 24, 24, "Lantern", 1],
  ["Lantern", 2, 0, "Lantern", 2],
  ["Rope", 100, 50, "Rope", 2],
  ["Torches (6)", 1, 6, "Torches (6)", 1],
  ["Sling stones", 1, 0, "Sling stones", 20],
  ["Longbow arrow", 1, 0, "Longbow arrow", 1],
  ["Rations, Dry, one week", 2, 0, "Rations", 14],
])("%s, %i of %i, comes as %s × %i", (name, value, max, called, quantity) => {
  expect(bryn({}, [oseGear(name, 0, { quantity: { value, max } })]).named(called).quantity).toBe(quantity);
});

test("a suit that was left at a quantity of 0 has its weight, and a backpack is not taken for a charm", () => {
  const suit = changed(oseArmour("Mail", "heavy", 5, 14), { system: { weight: 400, quantity: { value: 0 } } });
  const { named, said } = bryn({}, [suit, oseGear("Backpack", 1)]);
  expect(named("Mail")).toMatchObject({ quantity: 1, weight: 40 });
  expect(said.join()).not.toContain("Backpack");
});

test("holy water does its harm once, by its ability", () => {
  const { named } = bryn({}, [oseWeapon("Holy water vial", "1d8", { melee: false, missile: true })]);
  expect(named("Holy water vial")).toMatchObject({ damage: "", abilities: [{ affects: "undead" }] });
});

test("a weapon's tags are read in the old world's language", () => {
  const tagged = (name, value, more = {}) => oseWeapon(name, "1d6", { tags: [{ value }], ...more });
  const { named } = bryn({}, [
    tagged("Espadón", "Dos manos"),
    tagged("Lanze", "Sturm"),
    tagged("Acid", "Splash weapon", { melee: false, missile: true }),
  ]);
  expect([named("Espadón").grip, named("Lanze").traits.charges]).toEqual(["twoHanded", true]);
  expect(named("Acid")).toMatchObject({ kind: "thrown", traits: { touch: true } });
});

test("a typed melee bonus counts to hit and to damage, and not for a bow", () => {
  const made = bryn({ thac0: { mod: { melee: 1 } } });
  expect([figuresOf(made, "Longsword +1"), figuresOf(made, "Long bow")]).toEqual([
    [4, "1d8+4"],
    [1, "1d6"],
  ]);
});

test("a Swords & Wizardry fighter's bonus to damage may be more than that to hit", () => {
  const made = converted(changed(TOBIT, { system: { modifiers: { toHit: { value: 1 }, damage: { value: 2 } } } }));
  expect(figuresOf(made, "Axe, hand")).toEqual([3, "1d6+2"]);
  expect(made.named("Axe, hand").traits.throwable).toBe(true);
});

test("a spell is of its owner's kind of magic, and one of level 0 is warned of", () => {
  const spell = (name, lvl) => item("spell", name, { lvl, class: "Magic-User" });
  const { named, said } = bryn({ details: { class: "Cleric" } }, [spell("Light", 1), spell("Spark", 0)]);
  expect([named("Light (cleric)").caster, named("Spark").level]).toEqual(["cleric", 1]);
  expect(said).toContainEqual(expect.stringContaining("Spark is of level 0"));
});

test("a halfling's bonus to missiles is not given twice, and WIS is counted in openly", () => {
  const saves = {
    death: { value: 8 },
    wand: { value: 9 },
    paralysis: { value: 10 },
    breath: { value: 13 },
    spell: { value: 12 },
  };
  const { derived, said } = bryn(
    { details: { class: "halfling" }, saves, thac0: { mod: { missile: 1 } }, scores: { wis: { value: 13 } } },
    [],
  );
  expect(derived.profile).toMatchObject({
    size: "small",
    grants: { missileAttack: 1 },
    saves: { death: 8, spells: 11 },
  });
  expect(said).toEqual([expect.stringContaining("is 11 and not 12")]);
});

test("a thief's skill is its class's if the chance is the same, and otherwise its own", () => {
  const skill = (name, rollTarget) => item("ability", name, { roll: "1d100", rollType: "below", rollTarget });
  const { items } = bryn({ details: { class: "Thief" } }, [
    skill("Open locks (OL)", 20),
    skill("Move silently (MS)", null),
    skill("Pick pockets (PP)", 60),
    item("ability", "Cant"),
  ]);
  expect(items).toMatchObject([
    { type: "class" },
    { name: "Pick pockets", system: { value: 60, use: "pickPockets" } },
    { name: "Cant", type: "trait" },
  ]);
});

test.each([
  ["Bow, long", "weapon", "Long bow"],
  ["Rations, iron (7 days)", "gear", "Rations"],
  ["Potion of Control Giant", "gear", "Potion of giant control"],
  ["Neutralize Poison", "spell", "Neutralise poison"],
  ["Silence 15′ Radius", "spell", "Silence, 15 ft radius"],
  ["Potion of healing (fake)", "potion", undefined],
  ["Sword of Kings", "weapon", undefined],
  ["Chain (10 feet)", "gear", undefined],
  ["Fighter/Magic-User", "class", undefined],
])("%s, as a %s, is our %s", (name, type, ours) => {
  expect(shippedAs(name, [type])?.name).toBe(ours);
});

test.each([
  ["<p>One</p>\n<ul><li>two</li><li>th<b>ree</b></li></ul>", "One\n- two\n- three"],
  ["plain\nlines, 2 < 3", "plain\nlines, 2 < 3"],
  ["<table><tr><th>a</th><td>b</td></tr></table>", "a | b"],
  ["@UUID[Actor.x]{Mab} rolls [[/r 1d6 # luck]] or [[2d4]]{2–8}", "Mab rolls 1d6 or 2–8"],
  [
    '<a href="javascript:go()">go</a> <a href="https://example.org">see</a><style>p{}</style>',
    "go see [https://example.org]",
  ],
])("%j reads as text", (html, text) => {
  expect(plainText(html)).toBe(text);
});

test("long notes, and endless open tags, lose no word", () => {
  expect(plainText("<p>fish &amp; eels</p>".repeat(1000))).toBe(Array(1000).fill("fish & eels").join("\n"));
  expect(plainText(`${"<div>".repeat(2000)}the end`)).toMatch(/the end$/);
});

test("an endless name is cut, and kept whole in the description", () => {
  const name = "Very ".repeat(100) + "long";
  const [, made] = bryn({}, [oseGear(name, 1)]).items;
  expect([made.name.length, made.system.description]).toEqual([121, name]);
});

function pathsIn(value, path = []) {
  const inner =
    typeof value === "object" && value
      ? Object.entries(value).flatMap(([key, each]) => pathsIn(each, [...path, key]))
      : [];
  return path.length ? [path, ...inner] : inner;
}

test("no value in any field stops an actor from being read or refused, or leaves a blank in its words", () => {
  const junk = fc.oneof(
    fc.constantFrom(null, "", -1, 1e21, 0.5, "constructor", "½", [], {}, true, "1d99999"),
    fc.string(),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const spoilt = fc
    .constantFrom(...PARTY, ...MONSTERS)
    .chain((actor) => fc.tuple(fc.constant(actor), fc.constantFrom(...pathsIn(actor)), junk));
  fc.assert(
    fc.property(spoilt, ([sound, path, value]) => {
      const actor = structuredClone(sound);
      path.slice(0, -1).reduce((within, key) => within[key], actor)[path.at(-1)] = value;
      if ("code" in convertActor(new Stored(actor))) return;
      const { derived, said } = converted(actor);
      expect(
        [derived.maxHp, derived.profile.ac, derived.profile.attackBonus, derived.profile.speed].every(Number.isFinite),
      ).toBe(true);
      expect(said.filter((line) => !line || /NaN|undefined/.test(line))).toEqual([]);
    }),
    { numRuns: runs(120), seed: 17 },
  );
});

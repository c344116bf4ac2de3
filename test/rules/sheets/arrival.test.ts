import * as v from "valibot";
import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../../src/rules/game/settings.ts";
import { ACTOR_SHEETS, type ActorSheet, type ActorType } from "../../../src/rules/sheets/actors.ts";
import { arrivalOf, stackFor, weaponOnArrival } from "../../../src/rules/sheets/arrival.ts";
import { creatureOf } from "../../../src/rules/sheets/creature-of.ts";
import { ITEM_SHEETS, type ItemSheet, type ItemType } from "../../../src/rules/sheets/items.ts";

const item = (type: ItemType, system = {}) =>
  ({ id: type, type, system: v.parse(ITEM_SHEETS[type], system) }) as ItemSheet;
const owner = (type: ActorType, items: ItemSheet[]) =>
  creatureOf(DEFAULT_RULES, "owner", { type, system: v.parse(ACTOR_SHEETS[type], {}) } as ActorSheet, items);

const [sword, staff] = [item("weapon"), item("weapon", { grip: "twoHanded" })];
const [mail, shield] = [item("armor"), item("armor", { kind: "shield" })];
const claw = item("weapon", { kind: "natural" });
const STOWED = { state: "stowed" };

test.each([
  ["a sword in empty hands", sword, [], {}],
  ["a sword beside a shield", sword, [shield], {}],
  ["a second sword", sword, [sword], STOWED],
  ["a staff beside a shield", staff, [shield], STOWED],
  ["a shield beside a staff", shield, [staff], STOWED],
  ["a first armour", mail, [shield], {}],
  ["a second armour", mail, [mail], STOWED],
  ["a claw, which needs no hand", claw, [staff], {}],
  ["a sword that its last owner dropped", item("weapon", { state: "dropped" }), [], STOWED],
  ["a broken sword", item("weapon", { state: "broken" }), [sword], {}],
])("a character is given %s", (_, given, had, change) => {
  expect(arrivalOf(DEFAULT_RULES, owner("character", had), given)).toEqual(change);
});

test("a monster's new weapon is another way to attack, and a new claw joins its routine", () => {
  expect(arrivalOf(DEFAULT_RULES, owner("monster", [claw]), sword)).toEqual({ routine: 2 });
  const stowed = item("weapon", STOWED);
  expect(arrivalOf(DEFAULT_RULES, owner("monster", [claw]), stowed)).toEqual({ state: "held", routine: 2 });
  expect(arrivalOf(DEFAULT_RULES, owner("monster", [claw]), claw)).toEqual({});
});

test.each([
  ["1d8", "1d8"],
  ["2d4+4", "2d4"],
  ["1d8+3+1d6[fire]", "1d8+1d6[fire]"],
  ["3", "3"],
])("a looted axe listed at %s is its new owner's own, and does %s", (listed, damage) => {
  const axe = item("weapon", { asListed: true, bonus: 6, blows: 2, routine: 3, damage: listed });
  const unlisted = { asListed: false, bonus: null, blows: 1, routine: 1, damage };
  expect(arrivalOf(DEFAULT_RULES, owner("character", []), axe)).toEqual(unlisted);
  expect(weaponOnArrival(owner("monster", []), axe, true)).toEqual(unlisted);
  expect(weaponOnArrival(owner("monster", []), axe, false)).toEqual({ routine: 1 });
});

test.each([
  ["gear", { quantity: 6, state: "held" }, { quantity: 1 }, true],
  ["potion", { quantity: 0 }, {}, true],
  ["potion", { effect: { healing: "1d6" } }, { effect: { damage: "1d6" } }, false],
  ["weapon", { kind: "thrown" }, { kind: "thrown", state: "stowed" }, true],
  ["weapon", { kind: "thrown" }, { kind: "thrown", plus: 1 }, false],
  ["gear", { state: "dropped" }, {}, false],
  ["gear", {}, { state: "broken" }, false],
  ["weapon", {}, {}, false],
  ["armor", {}, {}, false],
] as const)("%s with %j is joined by one with %j: %s", (type, had, given, joins) => {
  const own = { ...item(type, had), name: "Thing" };
  expect(stackFor([own], { ...item(type, given), name: "thing " })).toBe(joins ? own : undefined);
  expect(stackFor([own], { ...item(type, given), name: "Other" })).toBeUndefined();
});

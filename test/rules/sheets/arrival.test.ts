import * as v from "valibot";
import { expect, test } from "vitest";
import { DEFAULT_PACKETS } from "../../../src/rules/settings.ts";
import { ACTOR_SHEETS, type ActorSheet, type ActorType } from "../../../src/rules/sheets/actors.ts";
import { arrivalOf } from "../../../src/rules/sheets/arrival.ts";
import { creatureOf } from "../../../src/rules/sheets/creature-of.ts";
import { ITEM_SHEETS, type ItemSheet, type ItemType } from "../../../src/rules/sheets/items.ts";

const item = (type: ItemType, system = {}) =>
  ({ id: type, type, system: v.parse(ITEM_SHEETS[type], system) }) as ItemSheet;
const owner = (type: ActorType, items: ItemSheet[]) =>
  creatureOf(DEFAULT_PACKETS, "owner", { type, system: v.parse(ACTOR_SHEETS[type], {}) } as ActorSheet, items);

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
  expect(arrivalOf(owner("character", had), given)).toEqual(change);
});

test("a monster's new weapon is another way to attack, and a new claw joins its routine", () => {
  expect(arrivalOf(owner("monster", [claw]), sword)).toEqual({ state: "held", routine: 2 });
  expect(arrivalOf(owner("monster", [claw]), claw)).toEqual({});
});

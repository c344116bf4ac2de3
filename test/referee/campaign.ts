/** Characters and a party in the world in memory, made from sheets as Foundry's are. */
import * as v from "valibot";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { creatureOf } from "../../src/rules/sheets/creature-of.ts";
import { holdingsOf, PARTY_SHEET } from "../../src/rules/sheets/party.ts";
import { rulesOf } from "../rules/bout.ts";
import { wareOf } from "./memory/books.ts";
import { Table } from "./memory/table.ts";

export const thing = (name: string, type: string, system: object = {}) => ({ name, type, system });
type Things = Record<string, ReturnType<typeof thing>>;

export const SHOP: Things = {
  "Item.sword": thing("Sword", "weapon", { cost: 10 }),
  "Item.torches": thing("Torch", "gear", { cost: 0.15, quantity: 6 }),
  "Item.relic": thing("Relic", "gear"),
};

function furnish(table: Table, id: string, made: object, stored: object, things: Things, owner?: string) {
  table.add(id, { ...made, ...made.profile, at: null, ...(owner && { owner }) });
  Object.assign(table.world.bodyOf(id), { ...stored, records: new Map(Object.entries(things)) });
}

const sheetsOf = (things: Things) => Object.entries(things).map(([id, record]) => wareOf(id, record));

export function addCharacter(table: Table, id: string, owner: string | undefined, stored = {}, things: Things = {}) {
  const sheet = { type: "character", system: v.parse(ACTOR_SHEETS.character, stored) } as const;
  furnish(table, id, creatureOf(table.world.rules, id, sheet, sheetsOf(things)), { sheet }, things, owner);
}

export function addParty(table: Table, id: string, members: string[], stored = {}, things: Things = {}) {
  const party = v.parse(PARTY_SHEET, { members: members.map((uuid) => ({ uuid })), ...stored });
  furnish(table, id, holdingsOf(table.world.rules, id, party, sheetsOf(things)), { party }, things);
}

/** Ann's elf has 20 gp and Bob's dwarf 3 pp. Both are in the party, and there is a shop. */
export function town(rules = rulesOf("combined")) {
  const table = new Table(rules, {});
  addCharacter(table, "elf", "ann", { coins: { gp: 20 } });
  addCharacter(table, "dwarf", "bob", { coins: { pp: 3 } });
  addParty(table, "party", ["elf", "dwarf"]);
  for (const [source, record] of Object.entries(SHOP)) table.world.wares.set(source, record);
  return table;
}

/** A party underground, in the world in memory. */
import { COMMONER } from "../../src/rules/model/creature.ts";
import { rulesOf } from "../rules/bout.ts";
import { town } from "./campaign.ts";

export const TURN = 600;

export function row(face: number, name: string, number = "2d4", grants = null) {
  const creature = { ...COMMONER, profile: { ...COMMONER.profile, grants } };
  const wanderers = number ? [{ actor: `Actor.${name}`, name, img: "", number, creature }] : [];
  return { range: [face, face], text: name, wanderers, isBroken: false, table: null };
}

const ROWS = [row(1, "Goblin"), row(2, "Bugbear", "1", { surprises: 3 }), row(3, "A cold draught", "")];

export const hauntOf = (odds = {}, table = {}) => ({
  chance: 1,
  every: 2,
  ...odds,
  table: table && { name: "Cellar", formula: "1d4", rows: ROWS, ...table },
});

export function dungeon(haunt = hauntOf(), switches = {}) {
  const table = town({ ...rulesOf("combined"), ...switches });
  table.world.haunt = haunt;
  return table;
}

/** The tables at which the model plays. */
import fc from "fast-check";
import { OPEN_FIELD } from "../../../src/engine/situation.ts";
import { fitted } from "../../../src/rules/mechanics/bearing.ts";
import { at, gear, power, wall, weapon } from "../../rules/bout.ts";
import { lantern, lightSpell, oil, torches } from "../../rules/lights.ts";
import { creatures, ruleMixes } from "../../rules/random-fights.ts";
import { Table } from "../memory/table.ts";

export const BOUNDS = { left: -0.5, top: -0.5, right: 4.5, bottom: 2.5 };

export const settings = fc.record({
  rules: ruleMixes,
  members: fc.record({ hero: creatures, priest: creatures, orc: creatures, ogre: creatures, lurker: creatures }),
  map: fc.constantFrom("open", "open", "walled", "none"),
  customs: fc.record({
    applyOutcomes: fc.constantFrom("atOnce", "atOnce", "onClick"),
    followUpDice: fc.constantFrom("referee", "referee", "players", "everyone"),
  }),
  seed: fc.integer(),
});
export type Setting = typeof settings extends fc.Arbitrary<infer Value> ? Value : never;

const PARTS = {
  hero: { owner: "ann", side: "party", rank: "pc", undead: false },
  priest: { owner: "bob", side: "party", rank: "pc", undead: false },
  orc: { side: "foes", rank: "minor", xpValue: 10 },
  ogre: { side: "foes", rank: "major", xpValue: 120, alias: "Brute" },
  lurker: { side: "foes", rank: "minor", xpValue: 30, hidden: true },
} as const;

const SPARES = [
  weapon({ id: "spare", state: "stowed", grip: "twoHanded" }),
  { ...gear({ id: "shield", state: "stowed", ac: 1 }), type: "shield" as const },
  { ...power("spell", { healing: "2d6" }, "one"), id: "cure", prepared: 3 },
  torches({ quantity: 2 }),
  lantern(),
  oil(1),
  lightSpell,
];

export function tableFor({ rules, members, map, customs, seed }: Setting) {
  const table = new Table(rules, {}, seed);
  for (const [id, part] of Object.entries(PARTS)) {
    const made = members[id as keyof typeof PARTS];
    const place = map === "none" ? null : at(made.at.x + 1, made.at.y);
    table.add(id, { ...made, ...part, at: place, items: [...made.items, ...SPARES] });
    const body = table.world.bodyOf(id);
    if (body) body.creature = { ...body.creature, items: fitted(body.creature) };
  }
  table.world.customs = customs;
  table.world.field = { ...OPEN_FIELD, bounds: BOUNDS, walls: map === "walled" ? [wall(3.5)] : [] };
  return table;
}

/** A creature of a forecast's file: a scenario's or a compendium's, with any spells and items added. */
import { abilityAt } from "../../rules/abilities/at-level.ts";
import { standingOf } from "../../rules/abilities/standing.ts";
import { USUAL_DC } from "../../rules/abilities/use.ts";
import { PLAIN_WEAPON } from "../../rules/mechanics/hands.ts";
import { type Creature, levelOf } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { Item } from "../../rules/model/item.ts";
import { arrivalOf } from "../../rules/sheets/arrival.ts";
import { itemOf, NOBODY } from "../../rules/sheets/item-of.ts";
import type { ItemSheet } from "../../rules/sheets/items.ts";
import { creatureOfSketch } from "../../scenario/setup.ts";
import { isStanding } from "../fights/encounter.ts";
import { type Entrant, entrantOfSource, type ItemSource, sheetOfSource } from "../runs/entrant.ts";
import type { Holding, WrittenCreature } from "./schema.ts";
import { InvalidForecast, mustBeNamed, type Shipped } from "./shipped.ts";

export interface Reading {
  readonly rules: Rules;
  readonly shipped: () => Shipped;
}

type List = "spells" | "items";

function ownItem(owner: Creature, list: List, id: string, { count, abilities = [] }: Holding): Item {
  const atLevel = abilities.map((ability) => abilityAt(ability, levelOf(owner.profile), USUAL_DC));
  return list === "spells"
    ? { type: "spell", id, quantity: count, prepared: count, abilities: atLevel }
    : { type: "power", id, quantity: 1, prepared: 0, charges: count, abilities: atLevel };
}

/** Its ammunition is not counted, so that a bow needs no entry for arrows. */
function shippedItem(rules: Rules, owner: Creature, source: ItemSource, id: string, count: number): Item | null {
  const sheet = sheetOfSource(source, id);
  const changes = { ...arrivalOf(rules, owner, sheet), quantity: count, prepared: count, ammunition: "" };
  const { attackBonus } = owner.profile;
  return itemOf(rules, { ...sheet, system: { ...sheet.system, ...changes } } as ItemSheet, {
    ...NOBODY,
    level: levelOf(owner.profile),
    attackBonus,
  });
}

/** It takes the place of any that the creature has by that name, so a count of 0 takes a spell away. */
function given({ rules, shipped }: Reading, to: Entrant, list: List, name: string, held: Holding, at: string): Entrant {
  const id = `${list}-${name}`;
  const choices = (): ItemSource[] => shipped().items.filter(({ type }) => (type === "spell") === (list === "spells"));
  const source = held.abilities ? null : mustBeNamed(choices(), name, at, list === "spells" ? "spell" : "item");
  const title = source?.name ?? name;
  const owner = { ...to.creature, items: to.creature.items.filter((item) => to.items[item.id] !== title) };
  const item = source ? shippedItem(rules, owner, source, id, held.count) : ownItem(owner, list, id, held);
  if (!item) throw new InvalidForecast(`${at}: "${title}" is not a thing that a creature can be given here`);
  const items = held.count ? [...owner.items, item] : owner.items;
  return {
    ...to,
    items: { ...to.items, [id]: title },
    creature: { ...owner, items, profile: { ...owner.profile, ...standingOf(items) } },
  };
}

function sketched(name: string, written: WrittenCreature): Entrant {
  const creature = creatureOfSketch(name, written, 0);
  const items = Object.fromEntries(creature.items.map(({ id }) => [id, id]));
  return { name, img: "", creature, items: { ...items, [PLAIN_WEAPON.id]: "weapon" } };
}

function fromCompendium({ rules, shipped }: Reading, name: string, written: WrittenCreature, path: string): Entrant {
  const [wanted, at] = written.from ? [written.from, `${path}.from`] : [name, path];
  const source = mustBeNamed(shipped().actors, wanted, at, "monster or character");
  const { creature, ...billing } = entrantOfSource(rules, source);
  const { hp = written.maxHp ?? creature.hp, maxHp = Math.max(hp, creature.maxHp) } = written;
  return { ...billing, name, creature: { ...creature, hp, maxHp } };
}

export function entrantOf(reading: Reading, name: string, written: WrittenCreature, path: string): Entrant {
  const { from, morale } = written;
  let entrant = from === undefined ? sketched(name, written) : fromCompendium(reading, name, written, path);
  for (const list of ["spells", "items"] as const)
    for (const [title, held] of Object.entries(written[list]))
      entrant = given(reading, entrant, list, title, held, `${path}.${list}.${title}`);
  const { creature } = entrant;
  const { hp, maxHp } = creature;
  if (hp < 1 && isStanding(creature))
    throw new InvalidForecast(`${path}.hp is ${hp}: one who can fight has at least 1`);
  if (hp > maxHp) throw new InvalidForecast(`${path}.hp is ${hp}: it should be no more than its maxHp of ${maxHp}`);
  return morale === undefined
    ? entrant
    : { ...entrant, creature: { ...creature, profile: { ...creature.profile, morale } } };
}

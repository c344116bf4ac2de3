import * as v from "valibot";
import type { Books, Ware } from "../../../src/rules/campaign/books.ts";
import { AFFAIR_PATHS } from "../../../src/rules/model/affairs.ts";
import { ITEM_SHEETS } from "../../../src/rules/sheets/items.ts";
import type { Body, MemoryWorld } from "./world.ts";

export const wareOf = (id: string, record): Ware => ({
  id,
  type: record.type,
  system: v.parse(ITEM_SHEETS[record.type], record.system),
  name: record.name,
  img: "",
  record,
});

/** A sheet's data as first given, with all that has been written to its creature since. */
function upToDate<Data extends object>(data: Data, { creature: { affairs, hp, maxHp, xp } }: Body): Data {
  const now = structuredClone(data);
  for (const [key, path] of affairs ? Object.entries(AFFAIR_PATHS) : []) {
    const parts = path.split(".");
    const holder = parts.slice(0, -1).reduce((part, name) => part?.[name], now);
    if (holder && parts.at(-1) in holder) holder[parts.at(-1)] = affairs[key];
  }
  return "hp" in now ? { ...now, hp: { value: hp, max: maxHp }, xp } : now;
}

function itemsOf({ creature, records = new Map() }: Body): Ware[] {
  const inPlay = creature.items.map(({ id, type, quantity }) => {
    const record = records.get(id) ?? { name: id, type: type === "shield" ? "armor" : type, system: {} };
    return wareOf(id, { ...record, system: { ...record.system, quantity: quantity ?? 1 } });
  });
  const others = [...records].filter(([, { type }]) => ["class", "skill", "trait"].includes(type));
  return [...inPlay, ...others.map(([id, record]) => wareOf(id, record))];
}

export function booksOf(world: MemoryWorld, player?: string): Books {
  // Here a body has no id of its own among the creatures, so its first figure stands for it.
  const actorOf = (id: string) =>
    (world.bodyOf(id) && [...world.figures.keys()].find((other) => world.bodyOf(other) === world.bodyOf(id))) ?? null;
  return {
    sheet(id) {
      const body = world.bodyOf(id);
      return body?.sheet ? { ...body.sheet, system: upToDate(body.sheet.system, body) } : null;
    },
    party(id) {
      const body = world.bodyOf(id);
      return body?.party ? upToDate(body.party, body) : null;
    },
    actor: actorOf,
    retainers: (employer) =>
      [...world.figures.keys()].filter(
        (id) => actorOf(id) === id && world.bodyOf(id)?.creature.affairs?.employer === employer,
      ),
    isDead: (id) => world.creature(id)?.conditions.some(({ name }) => name === "dead") ?? false,
    isFighting: (id) =>
      !!world.combat?.round && [...world.combat.rows.keys()].some((row) => actorOf(row) === actorOf(id)),
    items: (id) => [world.bodyOf(id) ?? []].flat().flatMap(itemsOf),
    ware: (source) =>
      world.wares.has(source) && !(player && "isSecret" in world.wares.get(source))
        ? wareOf(source, world.wares.get(source))
        : null,
  };
}

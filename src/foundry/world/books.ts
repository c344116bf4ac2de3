import { stringsIn } from "../../engine/references.ts";
import type { Books, Ware } from "../../rules/campaign/books.ts";
import type { Deal } from "../../rules/model/intent.ts";
import { itemSheetOf, partyDataOf, sheetOf, sortedItems } from "../data/sheets.ts";
import { maySee } from "./goods.ts";
import { findParticipant } from "./participants.ts";
import { retainersOf } from "./party.ts";

/** An item that nobody owns: one of a compendium's, or of the sidebar's. */
const SOURCE = /^(?:Compendium\.[\w-]+\.[\w-]+\.)?Item\.\w+$/;

function isItem(found: unknown): found is Item.Implementation {
  return found instanceof Item;
}

export function wareOf(item: Item.Implementation): Ware {
  const source = item.toObject();
  const { name, type, img, effects, flags, sort } = source;
  const system: unknown = source.system;
  const record = { name, type, img, system, effects, flags, ...(item.parent && { sort }) };
  return { ...itemSheetOf(item), name, img: img ?? "", record };
}

/**
 * The sheets are read when they are asked for. The wares that the deal names must be fetched first.
 * A player who asks finds none that they may not see.
 */
export async function booksFor(deal: Deal, player?: string): Promise<Books> {
  const sources = [...stringsIn(deal)].filter((text) => SOURCE.test(text));
  const found = await Promise.all(sources.map(async (source) => [source, await fromUuid(source)] as const));
  const user = player === undefined ? game.user : game.users.get(player);
  const wares = new Map(
    found.flatMap(([source, item]) => (isItem(item) && user && maySee(user, item) ? [[source, wareOf(item)]] : [])),
  );
  const actorOf = (id: string): Actor.Implementation | undefined => findParticipant(id)?.actor;
  return {
    sheet(id) {
      const actor = actorOf(id);
      return actor && !partyDataOf(actor) ? sheetOf(actor) : null;
    },
    party(id) {
      const actor = actorOf(id);
      return actor ? partyDataOf(actor) : null;
    },
    actor: (id) => actorOf(id)?.uuid ?? null,
    retainers: (employer) => retainersOf(employer).map(({ uuid }) => uuid),
    isDead: (id) => actorOf(id)?.statuses.has("dead") ?? false,
    isFighting(id) {
      const actor = actorOf(id);
      return game.combats.some(({ started, combatants }) => started && combatants.some((row) => row.actor === actor));
    },
    items(id) {
      const actor = actorOf(id);
      return actor ? sortedItems(actor).map(wareOf) : [];
    },
    ware: (source) => wares.get(source) ?? null,
  };
}

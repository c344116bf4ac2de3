import type { Expedition, Ration } from "../../rules/model/expedition.ts";
import { slugOf } from "../../rules/sheets/slug.ts";
import { itemSheetOf } from "../data/sheets.ts";
import { explorers, livingExplorers } from "./explorers.ts";
import { hauntNow } from "./meeting-tables.ts";
import { mainParty } from "./party.ts";

/** What the living carry, and what is in the loot. Any gear that is called rations will do. */
export function rationsCarried(): (Ration & { readonly quantity: number })[] {
  return [...livingExplorers(), mainParty() ?? []].flat().flatMap(({ uuid: on, items }) =>
    items.contents.flatMap((item) => {
      const { type, id, system } = itemSheetOf(item);
      const called = `${slugOf(item)} ${item.name}`;
      if (type !== "gear" || system.state === "dropped" || !/\brations?\b/i.test(called)) return [];
      return { on, item: id, isFresh: /\b(?:fresh|standard)\b/i.test(called), quantity: system.quantity };
    }),
  );
}

export async function expeditionNow(): Promise<Expedition> {
  const haunt = await hauntNow();
  return { haunt, members: explorers().map(({ uuid }) => uuid), rations: rationsCarried() };
}

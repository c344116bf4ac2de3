import type { Expedition, Ration } from "../../rules/model/expedition.ts";
import { type Provisions, provisionsIn } from "../../rules/sheets/rations.ts";
import { slugOf } from "../../rules/sheets/slug.ts";
import { itemSheetOf } from "../data/sheets.ts";
import { explorers, livingExplorers } from "./explorers.ts";
import { hauntNow } from "./meeting-tables.ts";
import { mainParty } from "./party.ts";

/** What the living carry, and what is in the loot. */
export function rationsCarried(): (Ration & Provisions)[] {
  return [...livingExplorers(), mainParty() ?? []].flat().flatMap(({ uuid: on, items }) =>
    items.contents.flatMap((item) => {
      const provisions = provisionsIn(itemSheetOf(item), `${slugOf(item)} ${item.name}`);
      return provisions ? { on, ...provisions } : [];
    }),
  );
}

export async function expeditionNow(): Promise<Expedition> {
  const haunt = await hauntNow();
  return { haunt, members: explorers().map(({ uuid }) => uuid), rations: rationsCarried() };
}

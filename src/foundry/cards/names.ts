import { stringsIn } from "../../engine/references.ts";
import type { Names } from "../../referee/card.ts";
import { itemSheetOf, sheetOf } from "../data/sheets.ts";
import { identityOf } from "../world/secrets.ts";
import type { WorldSnapshot } from "../world/snapshot.ts";

function noteOn(item: Item.Implementation): { note?: string } {
  const { type, system } = itemSheetOf(item);
  return type === "weapon" && system.reminder ? { note: system.reminder } : {};
}

/** The names of every creature and item whose id appears anywhere in `data`. */
export function namesIn(data: unknown, { participants, combat }: WorldSnapshot): Names {
  const words = stringsIn(data);
  const named = [...participants.values()].filter(({ id }) => words.has(id));
  const cast = named.map((participant) => {
    const sheet = sheetOf(participant.actor);
    const treasure = sheet.type === "monster" ? sheet.system.treasure.trim() : "";
    return [
      participant.id,
      {
        ...identityOf(participant, combat),
        ...(treasure && { treasure }),
        ...(participant.token?.actorLink && { actor: participant.actor.uuid }),
      },
    ] as const;
  });
  const items = named
    .flatMap(({ actor }) => actor.items.contents)
    .filter(({ id }) => id && words.has(id))
    .map((item) => [item.id ?? "", { name: item.name, img: item.img ?? "", ...noteOn(item) }] as const);
  return { cast: Object.fromEntries(cast), items: Object.fromEntries(items) };
}

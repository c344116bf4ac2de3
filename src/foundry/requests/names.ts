import { itemSheetOf, sheetOf } from "../data/sheets.ts";
import { likenessOf } from "../world/secrets.ts";
import type { Stage } from "../world/situation.ts";
import type { Names } from "./card.ts";

function noteOn(item: Item.Implementation): { note?: string } {
  const { type, system } = itemSheetOf(item);
  return type === "weapon" && system.reminder ? { note: system.reminder } : {};
}

/** The names of every creature and item whose id appears anywhere in `story`. */
export function namesIn(story: unknown, { bodies, combat }: Stage): Names {
  const words = new Set(JSON.stringify(story).split('"'));
  const named = [...bodies.values()].filter(({ id }) => words.has(id));
  const cast = named.map((body) => {
    const sheet = sheetOf(body.actor);
    const treasure = sheet.type === "monster" ? sheet.system.treasure.trim() : "";
    return [
      body.id,
      {
        ...likenessOf(body, combat),
        ...(treasure && { treasure }),
        ...(body.token?.actorLink && { actor: body.actor.uuid }),
      },
    ] as const;
  });
  const items = named
    .flatMap(({ actor }) => actor.items.contents)
    .filter(({ id }) => id && words.has(id))
    .map((item) => [item.id ?? "", { name: item.name, img: item.img ?? "", ...noteOn(item) }] as const);
  return { cast: Object.fromEntries(cast), items: Object.fromEntries(items) };
}

import { sheetOf } from "../data/sheets.ts";
import { likenessOf } from "../world/secrets.ts";
import type { Stage } from "../world/situation.ts";
import type { Names } from "./card.ts";

/** The names of every creature and item whose id appears anywhere in `story`. */
export function namesIn(story: unknown, { bodies, combat }: Stage): Names {
  const words = new Set(JSON.stringify(story).split('"'));
  const named = [...bodies.values()].filter(({ id }) => words.has(id));
  const cast = named.map((body) => {
    const sheet = sheetOf(body.actor);
    const treasure = sheet.type === "monster" ? sheet.system.treasure.trim() : "";
    return [body.id, { ...likenessOf(body, combat), ...(treasure && { treasure }) }] as const;
  });
  const items = named
    .flatMap(({ actor }) => actor.items.contents)
    .filter(({ id }) => id && words.has(id))
    .map(({ id, name, img }) => [id ?? "", { name, img: img ?? "" }] as const);
  return { cast: Object.fromEntries(cast), items: Object.fromEntries(items) };
}

import { numberIn, rejoin } from "../text/words.ts";
import type { Saves } from "../types.ts";
import { type Context, valueOf } from "./context.ts";

const NONE: Saves = { save: null, saves: null, saveBonuses: null, saveAs: "" };

export function readSaves(context: Context): Saves {
  const text = valueOf(context, "save");
  if (/^Fort/i.test(text)) {
    const bonus = (name: string): number | null => numberIn(text, new RegExp(`${name}[a-z]*:? ?([+-]? ?\\d+)`, "i"));
    return { ...NONE, saveBonuses: { fortitude: bonus("Fort"), reflex: bonus("Ref"), will: bonus("Will") } };
  }
  if (/^D ?\d+,? ?[WPRHBS] ?\d/i.test(text)) {
    // Dolmenwood's doom, ray, hold, blast and spell come in the same order.
    const [death = 0, wands = 0, paralysis = 0, breath = 0, spells = 0] = text.match(/\d+/g)?.map(Number) ?? [];
    return { ...NONE, saves: { death, wands, paralysis, breath, spells }, saveAs: /\((.*)\)/.exec(text)?.[1] ?? "" };
  }
  const save = numberIn(text, /^(\d+)\+?(?:$| ?\()/);
  return save === null ? { ...NONE, saveAs: rejoin(text.replace(/^as /i, "")) } : { ...NONE, save };
}

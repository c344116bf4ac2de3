import { SAVE_AS } from "../text/shapes.ts";
import { rejoin } from "../text/words.ts";
import type { PrintedSaves } from "../model/types.ts";
import type { Value } from "./value.ts";

const NONE: PrintedSaves = { save: null, saves: null, saveBonuses: null, saveAs: "" };
/** Dolmenwood's doom, ray, hold, blast and spell come in the same order. */
const FIVE = /^D ?(\d+),? ?[WR] ?(\d+),? ?[PH] ?(\d+),? ?B ?(\d+),? ?S ?(\d+)/i;
const AS_CLASS = new RegExp(String.raw`^(?:as )?((?:${SAVE_AS})(?!\d))`, "i");
const AS_REMARK = new RegExp(String.raw`^\((${SAVE_AS}|\d+)\)`, "i");

export function readSaves(value: Value): PrintedSaves {
  if (/^Fort/i.test(value.text)) {
    const bonus = (name: string): number | null => {
      value.take(new RegExp(String.raw`${name}[a-z]*:? ?-(?! ?\d)`, "i"));
      return value.number(new RegExp(String.raw`${name}[a-z]*:? ?([+-]? ?\d+)`, "i"));
    };
    return { ...NONE, saveBonuses: { fortitude: bonus("Fort"), reflex: bonus("Ref"), will: bonus("Will") } };
  }
  const [, death, wands = 0, paralysis = 0, breath = 0, spells = 0] = value.take(FIVE).map(Number);
  if (death !== undefined)
    return { ...NONE, saves: { death, wands, paralysis, breath, spells }, saveAs: value.take(AS_REMARK)[1] ?? "" };
  const save = value.number(/^(\d+)\+?(?=$| ?\()/);
  if (save !== null) return { ...NONE, save };
  const [, as] = value.take(AS_CLASS);
  const [remark] = as ? value.keep(/^\([^()\d]*\)/) : [];
  return { ...NONE, saveAs: rejoin([as, remark].filter(Boolean).join(" ")) };
}

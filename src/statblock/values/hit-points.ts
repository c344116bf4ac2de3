import { averageHitPoints } from "../../rules/sheets/hit-dice.ts";
import { wholeOf } from "../text/words.ts";
import type { PrintedHitDice } from "../model/types.ts";
import { type Context, textOf } from "./context.ts";

const BESIDE_DICE = /[([]((?:hp:? ?)?\d[\d,. x]*(?:hp|hit points?)?(?: each)?)[)\]]/i;
const LIST = /^(?:[\d.,/ ☐]|x ?\d|\(x ?\d+\)|and|hp:?|each|ea\b)+/i;
const ENTRY = /(\d\.\d{3}|\d+)(?: ?\(?x ?(\d{1,2}))?/gi;
/** One large number, or two with no space between them. */
const MAYBE_THOUSANDS = /^\d,\d{3}(?!,?\d)/;

/** `3x2` is two creatures of 3. */
function listedHitPoints(list: string): number[] {
  return [...list.matchAll(ENTRY)].flatMap(([, points = "", times = "1"]) =>
    Array<number>(Number(times)).fill(wholeOf(points)),
  );
}

function printedList(context: Context): string {
  const value = context.value("hp");
  const isRange = /^\d+[d-]/i.test(value.text);
  const [, own = ""] = isRange ? value.take(/\(([\d, ]+)\)/) : ["", ...value.take(LIST)];
  value.take(/^\((?:each|ea\.?)\)/i);
  if (own && !isRange && /\([^)]*\d/.test(value.unused))
    context.warn({ code: "severalValues", label: value.label, text: value.text });
  const [, beside = ""] = context.value("hd").take(BESIDE_DICE, ([, list = ""]) => {
    if (own) return listedHitPoints(own).join() === listedHitPoints(list).join();
    return !/\.(?!\d{3})/.test(list) && (/h[pi]/i.test(list) || /d\d/.test(textOf(context, "hd")));
  });
  return own || beside;
}

/** One number for each creature: `hp 4 each` is repeated. */
export function readHitPoints(
  context: Context,
  count: number | null,
  { hitDice, hpFormula }: PrintedHitDice,
): number[] {
  const list = printedList(context);
  // `HD 54 hit points` has no dice to roll.
  if (!list && (hitDice ?? 0) >= 1 && /^\d+$/.test(hpFormula ?? ""))
    return Array<number>(count ?? 1).fill(Number(hpFormula));
  const isOne = MAYBE_THOUSANDS.test(list) && count !== 2;
  const hp = listedHitPoints(isOne ? list.replace(",", "") : list);
  if (isOne)
    context.warn({ code: "numberAmbiguous", label: context.value("hp").label, text: list.trim(), value: hp[0] ?? 0 });
  if (count === null || !hp.length || hp.length === count) return hp;
  const [each = 0] = hp;
  const shared = hp.length === 1;
  // More than one creature could roll may be the total of them all.
  const isForEach = /\bea/i.test(textOf(context, "hp") + list) || each <= 2 * averageHitPoints(hpFormula ?? "0");
  if (!shared || !isForEach) context.warn({ code: "countDisagrees", count, listed: hp.length });
  return shared ? Array<number>(count).fill(each) : hp;
}

import {
  checkNumber,
  NOT_A_NUMBER,
  type NumberField,
  type NumberProblem,
  type NumberReading,
} from "./number-limits.ts";

const LONGEST_TEXT = 60;

/** `value` is the new total. `change` is there if it was typed as a change. */
export type TotalReading = { readonly value: number; readonly change?: number } | { readonly problem: NumberProblem };

/** Evens out what keyboards and pasted text vary in: widths, dashes, spaces, quotes and invisible marks. */
function plain(text: string): string {
  return (
    text
      .replace(/[¼-¾⅐-⅞]/g, " $&")
      // A footnote's mark would otherwise become one more digit.
      .replace(/[²³¹⁰-₉]/g, "?")
      .replace(/[’‘′´]/g, "'")
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .replace(/[\p{Pd}−]/gu, "-")
      .replaceAll("⁄", "/")
      .replace(/\s+/g, " ")
      .trim()
  );
}

/** Every number that these digits and marks could be: `1,500` is two, and `1,2,3` none. */
function meaningsOf(digits: string): number[] {
  const [, units = "0", over, under] = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/.exec(digits) ?? [];
  // `8/8` and `6/1` are two numbers, and no fraction.
  if (over) return Number(over) < Number(under) ? [Number(units) + Number(over) / Number(under)] : [];
  const [, thousands, , decimals = "0"] =
    /^([1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits) ?? [];
  const grouped = thousands ? [Number(`${thousands.replace(/\D/g, "")}.${decimals}`)] : [];
  return /^(?:\d+|\d*[.,]\d+)$/.test(digits) ? [...grouped, Number(digits.replace(",", "."))] : grouped;
}

/** The number in the field's own unit, before its limits are looked at. */
function amountOf(text: string, { whole, units = {} }: NumberField): NumberReading {
  if (!text) return { problem: { kind: "blank" } };
  if (text.length > LONGEST_TEXT) return NOT_A_NUMBER;
  const [, sign, digits, unit] = /^([+-]?) ?([\d.,' /]*\d)\.? ?(?:([\p{L}'"%#][\p{L} ]*)\.?)?$/u.exec(text) ?? [];
  const [first, second] = meaningsOf(digits ?? "");
  if (first === undefined) return NOT_A_NUMBER;
  const worth = unit ? new Map(Object.entries(units)).get(unit.toLowerCase()) : 1;
  if (worth === undefined) return { problem: { kind: "wrongUnit", unit: unit ?? "" } };
  // Where only whole numbers go, a mark before three digits can only be for thousands.
  if (second !== undefined && !(whole && worth === 1)) {
    return { problem: { kind: "ambiguous", readings: [first, second] } };
  }
  return { value: tidy((sign === "-" ? -first : first) * worth) };
}

/** Drops the dust of binary fractions, and the sign of a zero. */
function tidy(value: number): number {
  return Number(value.toFixed(6)) + 0;
}

/** Reads one typed number, such as `−2`, `0,5`, `1 200`, `1½` or `9 m`. */
export function readNumber(text: string, field: NumberField = {}): NumberReading {
  const amount = amountOf(plain(text), field);
  return "problem" in amount ? amount : checkNumber(amount.value, field);
}

/** The part of an entry that changes a total: it has a sign, and stands alone or after the total on show. */
export function changeIn(text: string, shown: number): string | undefined {
  const typed = plain(text);
  const after = typed.startsWith(String(shown)) ? typed.slice(String(shown).length).trim() : "";
  return [after, typed].find((part) => /^[+-]/.test(part));
}

/**
 * Reads an entry in a running total. A sign makes it a change (`-20`, `110-20`). Anything else is the new total, and
 * `=-2` is how to give a negative one. `shown` is what the field held, if the total has moved since.
 */
export function readTotal(text: string, total: number, field: NumberField = {}, shown = total): TotalReading {
  const typed = plain(text);
  if (typed.startsWith("=")) return readNumber(typed.slice(1), field);
  const signed = changeIn(typed, shown);
  if (!signed) return readNumber(typed, field);
  const change = amountOf(signed, field);
  if ("problem" in change) return change;
  const sum = tidy(total + change.value);
  // Over a total of -3, `-4` is as likely to be the next total as a loss of 4.
  if (shown < 0 && change.value < 0 && signed === typed)
    return { problem: { kind: "totalOrChange", readings: [change.value, sum] } };
  const checked = checkNumber(sum, field);
  return "problem" in checked ? checked : { value: sum, change: change.value };
}

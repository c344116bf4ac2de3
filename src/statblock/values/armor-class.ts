import { AC_SUM } from "../model/formats.ts";
import { numberOf } from "../text/words.ts";
import type { ArmorClass } from "../model/types.ts";
import type { Context } from "./context.ts";
import type { Value } from "./value.ts";

/** The worst that any edition gives an unarmoured creature, and the least that is likely to be ascending. */
const WORST_DESCENDING = 10;
const LEAST_ASCENDING = 10;

/** Keeps as a note a bracket such as `(+2 Dex, +6 natural)`, if its parts come to the bonus that they explain. */
export function takeBreakdown(value: Value, bonus: number): void {
  const sumOf = (parts = ""): number =>
    (parts.match(/[+-] ?\d+/g) ?? []).reduce((sum, part) => sum + (numberOf(part) ?? 0), 0);
  value.keep(/\((?:[+-] ?\d+(?: \+\d)? ?\p{L}[\p{L} ,.'/]*(?:-\p{L}[\p{L} ,]*)?)+\)/u, ([parts]) => {
    // The plus of `+9 +1 full plate` is counted in the 9.
    return sumOf(parts?.replace(/(?<=\d ?)\+\d/g, "")) === bonus;
  });
}

export function readArmorClass(context: Context): ArmorClass {
  const { format, warn } = context;
  const value = context.value("ac");
  const { label, text } = value;
  const sum = /^AAC/i.test(label) ? null : AC_SUM[format];
  const first = value.number(/^([+-]? ?\d+)/);
  const twin = value.number(/^\[ ?([+-]? ?\d+) ?\]/);
  const ac = twin ?? (first === null || sum === null ? first : sum - first);
  const unarmoredAc = format === "basicFantasy" ? numberOf(value.keep(/^\((\d+)\)/)[1]) : null;
  const touchAc = value.number(/touch:? (-?\d+)/i);
  const flatFootedAc = value.number(/(?:flat- ?footed|\bff):? (-?\d+)/i);
  value.takeAll(/(?:touch|flat- ?footed|\bff):? -|\([ms]\)/gi);
  if (ac !== null) takeBreakdown(value, ac - LEAST_ASCENDING);

  if (twin !== null && first !== null && first + twin !== (sum ?? 19)) warn({ code: "pairDisagrees", label, text });
  if (twin === null && first !== null && ac !== null && format !== "d20") {
    if (sum === null ? first < LEAST_ASCENDING : first > WORST_DESCENDING) warn({ code: "acUnlikely", text, ac });
  }
  const several = format === "d20" ? /(?:\bor|\/) ?\d/ : /(?:\bor|\bto|\/) ?(?:AC ?)?[[-]?\d|\([^)]*\d/;
  if (ac !== null && several.test(value.unused)) warn({ code: "severalValues", label, text });
  return { ac, descendingAc: twin !== null || sum !== null ? first : null, touchAc, flatFootedAc, unarmoredAc };
}

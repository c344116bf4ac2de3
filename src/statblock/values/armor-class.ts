import { AC_SUM } from "../formats.ts";
import { numberIn } from "../text/words.ts";
import type { ArmorClass } from "../types.ts";
import { type Context, labelOf, valueOf } from "./context.ts";

/** The worst that any edition gives an unarmoured creature, and the least that is likely to be ascending. */
const WORST_DESCENDING = 10;
const LEAST_ASCENDING = 10;

export function readArmorClass(context: Context): ArmorClass {
  const { format, warn } = context;
  const [label, text] = [labelOf(context, "ac"), valueOf(context, "ac")];
  const sum = /^AAC/i.test(label) ? null : AC_SUM[format];
  const first = numberIn(text, /^([+-]? ?\d+)/);
  const twin = numberIn(text, /^(?:[+-]? ?\d+ ?)?\[ ?([+-]? ?\d+)/);
  const ac = twin ?? (first === null || sum === null ? first : sum - first);
  const unarmoredAc = format === "basicFantasy" ? numberIn(text, /^\d+ ?\((\d+)\)/) : null;

  if (text && ac === null) warn({ code: "notUnderstood", label, text });
  if (twin !== null && first !== null && first + twin !== (sum ?? 19)) warn({ code: "pairDisagrees", label, text });
  if (twin === null && first !== null && ac !== null && format !== "d20") {
    if (sum === null ? first < LEAST_ASCENDING : first > WORST_DESCENDING) warn({ code: "acUnlikely", text, ac });
  }
  const several = format === "d20" ? /(?:\bor|\/) ?\d/ : /(?:\bor|\bto|\/) ?[[-]?\d|\([^)]*\d/;
  if (unarmoredAc === null && several.test(text)) warn({ code: "severalValues", label, text });
  return {
    ac,
    descendingAc: twin !== null || sum !== null ? first : null,
    touchAc: numberIn(text, /touch:? (-?\d+)/i),
    flatFootedAc: numberIn(text, /(?:footed|\bff):? (-?\d+)/i),
    unarmoredAc,
  };
}

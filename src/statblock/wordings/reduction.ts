/** The d20 game's figures of defence. */
import { BYPASSES } from "../../rules/model/defences.ts";
import { readWords } from "../../rules/sheets/defence-words.ts";
import type { DefenceRead, DefenceWording } from "./defence.ts";

function reducedBy(amount: string, bypass: string): DefenceRead | null {
  const reduction = Number(amount);
  if (/^-*$/.test(bypass)) return { reduction };
  // The rules let any plus past, where the third edition asked for this much.
  if (/^\+\d$/.test(bypass)) return { reduction, reductionBypass: "magic", isPartial: bypass !== "+1" };
  const each = bypass.split(" or ").flatMap((word) => (word.includes(" and ") ? [] : readWords(word, BYPASSES).known));
  // Magic gets past whatever silver does.
  const [known, other] = each.includes("silver") ? each.filter((word) => word !== "magic") : each;
  if (other) return null;
  return { reduction, reductionBypass: known ?? bypass, isPartial: each.length < bypass.split(" or ").length };
}

const turnResistance = (plus: string): DefenceRead => ({ turnResistance: Number(plus) });

export const REDUCTION_WORDINGS: readonly DefenceWording[] = [
  [
    /^(?:dr|damage reduction):? (\d\d?) ?\/ ?(-{0,2}|\+\d|[a-z]+(?: iron)?(?: (?:and|or) [a-z]+(?: iron)?){0,2})$/,
    reducedBy,
  ],
  [/^\+(\d\d?) turn resistance$/, turnResistance],
  [/^turn resistance:? \+?(\d\d?)$/, turnResistance],
];

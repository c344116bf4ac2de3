import { formulaText, readFormula, type Term } from "../../rules/formula.ts";
import { NOTHING, numberIn, rejoin, trim, unbracketed } from "../text/words.ts";
import type { Attack } from "../types.ts";
import type { Warn } from "../warnings.ts";

export type Damage = Pick<Attack, "damage" | "printed" | "note" | "threat" | "multiplier">;

export const NO_DAMAGE: Damage = { damage: null, printed: "", note: "", threat: null, multiplier: null };
export const STARTS_WITH_DICE = /^d?\d/i;

const DIE = String.raw`\d{0,4} ?d\d{1,4}`;
/** A number that belongs to a rider, as in `1d4 + 1 per round` or `1d6 + 2 Str`. */
const RIDER = String.raw`(?: ?hp| points?(?: of)?)? ?(?:\/ ?r|per\b|each round|a round|(?:Str|Dex|Con|Wis|level|energy)|d\d|- ?\d|%)`;
const NOT_HIT_POINTS = String.raw`(?:'|(?:ft|feet|levels?|energy|rounds?|turns?|Str|Dex|Con|Int|Wis|Cha)\b)`;
const OTHER_UNIT = new RegExp(`^ ?${NOT_HIT_POINTS}`, "i");
const DICE = new RegExp(
  String.raw`^(?!\d+ ?${NOT_HIT_POINTS})(?:${DIE}|\d{1,4}(?: ?- ?\d{1,4}(?! ?d\d))?)(?: ?[+-] ?\d{1,4}(?!\d|${RIDER})){0,3}` +
    String.raw`(?! ?d\d|\d|%|(?!hp|x)\p{L})`,
  "iu",
);
const CRITICAL = /^ ?(?:[[(,/] ?crit(?:ical)? ?|\/ ?)(?:(1\d) ?- ?20|20)?(?:[/, ]{0,3}x ?(\d))?[\])]?/i;

/** Ranges that two usual throws fit equally, as 3d4 and 1d10+2 both give 3 to 12. */
const AMBIGUOUS_RANGE = /^3 ?- ?12$/;

function cleanNote(text: string): string {
  const note = trim(text.replace(/^\*+/, "").replace(/^ ?(?:hp|points?|pts?|damage|dmg)\b/i, ""));
  return rejoin(unbracketed(note.replace(/^(?:\+|plus\b|and\b|&) ?/i, "")));
}

function boundsOf(text: string): string {
  const reading = readFormula(text);
  const terms = reading.ok ? reading.formula.terms : [];
  const sum = (worth: (term: Term) => number): number => terms.reduce((all, term) => all + worth(term), 0);
  return `${sum(({ count }) => count)}-${sum(({ count, sides }) => count * (sides || 1))}`;
}

/** Puts the dice first: `3-12 (1d10+2)` says which it means, and `with +1 arrows; 1d6+2` opens with a remark. */
function diceFirst(text: string): string {
  const [twice = "", range = "", dice = ""] = /^(\d+ ?- ?\d+) ?\((\d*d\d+(?: ?[+-] ?\d+)?)\)/i.exec(text) ?? [];
  if (twice && boundsOf(dice) === range.replaceAll(" ", "")) return dice + text.slice(twice.length);
  return text.replace(/^(\p{L}[^;]*); (\d*d\d+(?:[+-]\d+)?)$/iu, "$2 $1");
}

/** Reads one blow's damage. Whatever follows the dice is a note, and further dice in it are never added. */
export function readDamage(text: string, warn: Warn): Damage {
  const printed = trim(text);
  if (NOTHING.test(printed)) return NO_DAMAGE;
  const [lead = ""] = /^(?:by )?weapon(?: type)?(?:,| or) (?=\d*d?\d)/i.exec(printed) ?? [];
  const body = diceFirst(printed.slice(lead.length));
  const [dice = ""] = DICE.exec(body) ?? [];
  const [, low = "0", high = "1"] = /^(\d+) ?- ?(\d+)/.exec(dice) ?? [];
  const reading = readFormula(dice);
  if (!dice || !reading.ok || Number(low) >= Number(high)) {
    if (/\d/.test(printed) && !/weapon/i.test(printed)) warn({ code: "notUnderstood", label: "", text: printed });
    return { ...NO_DAMAGE, printed, note: rejoin(printed) };
  }
  const damage = formulaText(reading.formula);
  const rest = body.slice(dice.length);
  const [critical = "", threat = "", multiplier = ""] = CRITICAL.exec(rest) ?? [];
  const note = cleanNote(rest.slice(threat || multiplier ? critical.length : 0)) || (lead && "or by weapon");
  if (/\bd\d|\dd\d|\d-\d|^[-x*/]? ?\d/i.test(note)) warn({ code: "extraDice", text: printed });
  if (OTHER_UNIT.test(rest)) warn({ code: "notUnderstood", label: "", text: printed });
  if (AMBIGUOUS_RANGE.test(dice)) warn({ code: "rangeAmbiguous", text: dice, damage });
  return { damage, printed, note, threat: numberIn(threat), multiplier: numberIn(multiplier) };
}

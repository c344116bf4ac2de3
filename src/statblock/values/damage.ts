import { formulaText, readFormula, type Term } from "../../engine/formula.ts";
import { FEET } from "../../text/units.ts";
import { NOTHING, numberOf, rejoin, trim, unbracketed } from "../text/words.ts";
import type { Attack, Range } from "../model/types.ts";
import type { WarningSink } from "../model/warnings.ts";

export type PrintedDamage = Pick<Attack, "damage" | "printed" | "note" | "threat" | "multiplier" | "range">;

export const NO_PRINTED_DAMAGE: PrintedDamage = {
  damage: null,
  printed: "",
  note: "",
  threat: null,
  multiplier: null,
  range: null,
};
export const STARTS_WITH_DICE = /^d?\d/i;

const DIE = String.raw`\d{0,4} ?d\d{1,4}`;
/** A number that belongs to a rider, as in `1d4 + 1 per round` or `1d6 + 2 Str`. */
const RIDER = String.raw`(?: ?hp| points?(?: of)?)? ?(?:\/ ?r|per\b|each round|a round|(?:Str|Dex|Con|Wis|level|energy)|d\d|- ?\d|%)`;
const NOT_HIT_POINTS = String.raw`(?:'|(?:ft|feet|levels?|energy|rounds?|turns?|shots?|Str|Dex|Con|Int|Wis|Cha)\b)`;
const OTHER_UNIT = new RegExp(`^ ?${NOT_HIT_POINTS}`, "i");
const DICE = new RegExp(
  String.raw`^(?!\d+ ?${NOT_HIT_POINTS})(?:${DIE}|\d{1,4}(?: ?- ?\d{1,4}(?! ?d\d))?)(?: ?[+-] ?\d{1,4}(?!\d|${RIDER})){0,3}` +
    String.raw`(?! ?d\d|\d|%|(?!hp|x)-?\p{L}|-\d+[OIl]\b| ?\ufffd|[^\s\p{L}\d,;/(*+[-]+\d)`,
  "iu",
);
/** `1d6 Str` takes no hit points. */
const OF_A_SCORE =
  /^(?:\d{0,2}d\d{1,2}(?:[+-]\d)?|\d(?:-\d\d?)?) (?:points? (?:of )?)?(?:temporary |permanent )?(?:Str(?:ength)?|Dex(?:terity)?|Con(?:stitution)?|Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)?)\b(?! bonus| mod)/i;
const CRITICAL = /^ ?(?:[[(,/] ?crit(?:ical)? ?|\/ ?)(?:(1\d) ?- ?20|20)?(?:[/, ]{0,3}x ?(\d))?[\])]?/i;

const DISTANCE = String.raw`(\d+) ?(?:'|ft\b\.?|feet|m\b)?`;
const RANGE = new RegExp(
  String.raw`[,;]? ?\(?\b(?:range|rng):? ${DISTANCE}(?: ?\/ ?${DISTANCE} ?\/ ?${DISTANCE})?(?![\d"/]| ?\p{L})\)?`,
  "iu",
);
/** A plus that is part of the dice already, or of a weapon that is only described. */
const IDLE_PLUS =
  /(?:weapon|sword|axe|mace|dagger|spear|hammer|flail|bow|staff) ?[+-] ?\d+(?!\d| ?d\d)|\+\d(?= (?:Str bonus|arrows?|bolts?))/gi;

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

/** A note is only shown, so a number in it has no effect. */
export function reportNumbers(note: string, warn: WarningSink): void {
  if (/\d/.test(note.replace(IDLE_PLUS, ""))) warn({ code: "unused", label: "", text: note });
}

/** Takes out `range 70/140/210`. A single distance is the longest. */
function takeRange(text: string): { rest: string; range: Range | null } {
  const [found, ...numbers] = RANGE.exec(text) ?? [];
  if (!found) return { rest: text, range: null };
  const unit = /\d ?m\b/i.test(found) ? " m" : "";
  const [short = 0, medium, long] = numbers
    .filter(Boolean)
    .map((number) => Math.round(numberOf(number + unit, { units: FEET }) ?? 0));
  const range = medium && long ? { short, medium, long } : rangeUpTo(short);
  return { rest: text.replace(found, ""), range };
}

export function rangeUpTo(long: number): Range {
  return { short: Math.ceil(long / 3), medium: Math.ceil((2 * long) / 3), long };
}

/** Reads one blow's damage. Whatever follows the dice is a note, and further dice in it are never added. */
export function readDamage(text: string, warn: WarningSink): PrintedDamage {
  const printed = trim(text);
  if (NOTHING.test(printed)) return NO_PRINTED_DAMAGE;
  const [lead = ""] = /^(?:by )?weapon(?: type)?(?:,| or) (?=\d*d?\d)/i.exec(printed) ?? [];
  const { rest: plain, range } = takeRange(printed.slice(lead.length));
  const body = diceFirst(plain.replace(/^(\d+) to (?=\d)/i, "$1-"));
  if (OF_A_SCORE.test(body)) return { ...NO_PRINTED_DAMAGE, printed, range, note: body };
  const [dice = ""] = DICE.exec(body) ?? [];
  const [, low = "0", high = "1"] = /^(\d+) ?- ?(\d+)/.exec(dice) ?? [];
  const reading = readFormula(dice);
  if (!dice || !reading.ok || Number(low) >= Number(high)) {
    if (/\d/.test(plain.replace(IDLE_PLUS, ""))) warn({ code: "notUnderstood", label: "", text: printed });
    return { ...NO_PRINTED_DAMAGE, printed, range, note: rejoin(trim(lead + plain)) };
  }
  const damage = formulaText(reading.formula);
  const rest = body.slice(dice.length);
  const [critical = "", threat = "", multiplier = ""] = CRITICAL.exec(rest) ?? [];
  const note = cleanNote(rest.slice(threat || multiplier ? critical.length : 0)) || (lead && "or by weapon");
  if (/\bd\d|\dd\d|\d-\d|^[-x*/]? ?\d/i.test(note)) warn({ code: "extraDice", text: printed });
  else reportNumbers(note, warn);
  if (OTHER_UNIT.test(rest)) warn({ code: "notUnderstood", label: "", text: printed });
  if (AMBIGUOUS_RANGE.test(dice)) warn({ code: "rangeAmbiguous", text: dice, damage });
  return { damage, printed, note, range, threat: numberOf(threat), multiplier: numberOf(multiplier) };
}

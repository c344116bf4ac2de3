import { armOf, isMissile } from "../model/arms.ts";
import { outsideBrackets, splitOutside } from "../text/brackets.ts";
import { NOTHING, rejoin, trim, unbracketed } from "../text/words.ts";
import type { Attack } from "../model/types.ts";
import type { Context } from "./context.ts";
import { RATE, takeCount, takeRepeat } from "./counts.ts";
import { NO_PRINTED_DAMAGE, readDamage, reportNumbers, STARTS_WITH_DICE } from "./damage.ts";

export type PrintedBlow = Omit<Attack, "routine" | "kind">;

export const PLAIN_BLOW: PrintedBlow = {
  name: "",
  count: 1,
  ...NO_PRINTED_DAMAGE,
  bonuses: [],
  ranged: false,
  touch: false,
};
/** The "or" of `natural 19 or 20` or of `2 or 4 x sword` begins no other attack. */
export const OR = /[,;]? \bor\b (?!(?<=1\d or )20\b|(?<=^\d or )\d x )/gi;

const AND =
  /[,;](?! ?\() ?(?:and )?| and | & |(?<![+-] ?\d{1,2} ?)\/(?! ?(?:r(?:ou)?n?d|x\d))|(?: ?\+| plus) (?=\d+ (?:x )?(?!melee|ranged)\p{L})|(?<=\)) (?=\d+ |(?!x ?\d|plus|each|melee|ranged)\p{L}[^()]{0,30}\()/giu;
const BONUS =
  /(?:^| |(?<=\p{L})(?=\+))([+-] ?\d+(?: ?\/ ?[+-] ?\d+)*)(?: each)?(?: ?(melee|ranged))?( touch)?(?: each)?[*,]?$/iu;
/** What follows the name in `bite + hold`, `1 at +2 to hit` or `longbow (+4 Str bonus)`. */
const REMARK = /^(.+?) (?:(?:\+|plus) (?=\p{L})|(?=at [+-]\d|\([^()]*\)$))(.*)/iu;
/** `1 by weapon, usually spear or sword` is one attack, with either. */
const USUALLY = String.raw`(?:usually|typically|normally|commonly|generally|often|such as|either|e\.g\.?,?)`;
const USUAL_WEAPONS = new RegExp(
  String.raw`^(\d+ (?:x )?)?(?:by )?weapons?(?: type)?(?: \(${USUALLY} (.+)\)|(?:[,;]? (?:- )?${USUALLY}|:|,(?= \p{L}[^,]* or )) (.+))$`,
  "iu",
);
/** Attacks that pass through armour. In the older games a plain "touch" must still hit it. */
const TOUCH = { d20: /\b(?:touch|ray)\b/i, older: /incorporeal touch|touch attack/i };

function bonusesOf(text: string): number[] {
  return (text.match(/[+-] ?\d+/g) ?? []).map((bonus) => Number(bonus.replace(" ", "")) || 0);
}

/** Splits `name (damage) more` at the bracket that holds the dice, or at dice with no bracket. */
function splitPhrase(phrase: string): { head: string; inside: string; tail: string } {
  const brackets = [...outsideBrackets(phrase).matchAll(/\(_*\)|\([^()]*$/g)].map(({ 0: found, index }) => ({
    head: phrase.slice(0, index).trim(),
    inside: phrase.slice(index + 1, index + found.length - (found.endsWith(")") ? 1 : 0)).trim(),
    tail: phrase.slice(index + found.length).replace(/^\)+/, ""),
  }));
  const bare = outsideBrackets(phrase).search(/(?<=\p{L}:? |^)\d*d\d+(?!\d| \p{L}+s\b)|(?<=\p{L}:? )\d+-\d/iu);
  if (bare >= 0) return { head: trim(phrase.slice(0, bare)), inside: phrase.slice(bare), tail: "" };
  const opening = (pattern: RegExp): (typeof brackets)[number] | undefined =>
    brackets.find(({ inside }) => pattern.test(inside));
  // A bow's `(+4 Str bonus)` comes before its dice.
  return opening(STARTS_WITH_DICE) ?? opening(/^[+-]\d/) ?? brackets[0] ?? { head: phrase, inside: "", tail: "" };
}

/** Reads `2 claws +4 melee (1d6+2)`, `+4 melee (1d6+2, 2 claws)`, `claw x2 (1d6)` and their like. */
function readPhrase(phrase: string, context: Context): PrintedBlow {
  // A chimera's `goat: 1 x gore` has its count after the head's name.
  const counted = phrase.replace(/^(\p{L}+): (\d+ x )/u, "$2$1 ");
  // Once the blows are counted, the `x 10` of `1 x bite (1d6 x 10)` belongs to the damage.
  const repeatIn: typeof takeRepeat = /^\d+ x /.test(counted) ? (text) => ({ text, times: undefined }) : takeRepeat;
  const outer = repeatIn(counted);
  const parts = splitPhrase(outer.text);
  const inner = repeatIn(parts.inside);
  const [listed = "", ...toHit] = BONUS.exec(parts.head) ?? [];
  // Outside d20, the +1 of `sword +1` is the sword's own.
  const [bonus = "", range = "", touch] = context.format === "d20" || toHit[1] ? toHit : [];
  let head = bonus ? parts.head.slice(0, -listed.length) : parts.head;
  const [innerBonus = ""] = /^[+-]\d+(?:, ?|$)/.exec(inner.text) ?? [];
  let inside = inner.text.slice(innerBonus.length);
  if (!/\p{L}/u.test(head)) {
    const [first = "", ...others] = splitOutside(inside, /, (?!crit)/g);
    const named = STARTS_WITH_DICE.test(first) ? others.pop() : bonus ? [first, ...others].pop() : undefined;
    if (named) [head, inside] = [`${head} ${named}`.trim(), trim(inside.slice(0, -named.length))];
  }
  const [, bare = head, rider = ""] = REMARK.exec(head) ?? [];
  const { name, count } = takeCount(bare, context.warn);
  const damage = readDamage(inside.replace(/ each$/i, ""), context.warn);
  const remarks = [unbracketed(rider), trim(parts.tail).replace(/^(?:\+|plus) ?|^each$/i, "")];
  for (const remark of remarks) reportNumbers(remark, context.warn);
  const note = [damage.note, ...remarks].filter(Boolean).join("; ");
  const blows = outer.times ?? inner.times ?? count ?? 1;
  return {
    ...damage,
    name: rejoin(trim(name)).replace(/\*+$|^attacks?$/i, ""),
    count: blows,
    note,
    bonuses: bonusesOf(bonus || innerBonus),
    ranged: range ? /ranged/i.test(range) : damage.range !== null || isMissile(name, blows),
    touch: touch !== undefined || TOUCH[context.format === "d20" ? "d20" : "older"].test(name),
  };
}

/** `dagger +2 melee or +3 ranged (1d4)` names the weapon once, and gives its dice once. */
function withBothUses(routines: readonly PrintedBlow[][]): PrintedBlow[][] {
  const both = [...routines];
  for (const [index, [thrown, ...more]] of routines.entries()) {
    const [held, ...others] = routines[index - 1] ?? [];
    if (!held || !thrown || more.length || others.length) continue;
    if (held.printed || !held.bonuses.length || thrown.name || !thrown.ranged) continue;
    const { name, count, bonuses, ranged } = held;
    both.splice(index - 1, 2, [{ ...thrown, name, count, bonuses, ranged }], [{ ...thrown, name }]);
  }
  return both;
}

/** Reads a list of attacks into alternatives, each of attacks made together. */
export function readRoutines(text: string, context: Context): PrintedBlow[][] {
  if (NOTHING.test(text)) return [];
  // `3/2` is one count, not two attacks.
  const split = (routine: string): string[] => (RATE.test(routine) ? [routine] : splitOutside(routine, AND));
  const [, count = "", bracketed, listed] = USUAL_WEAPONS.exec(text) ?? [];
  // After a plain comma it may be a second attack, as in `weapon, bite or breath`.
  const weapons = bracketed ?? (armOf(listed?.split(" or ")[0] ?? "")?.kind === "natural" ? undefined : listed);
  const alternatives = weapons
    ? splitOutside(weapons, /,? or |, (?!\d*[d-]\d)/g).map(
        (each) => count + each.replace(/^an? /, "").replace(/, (.*)/, " ($1)"),
      )
    : splitOutside(text, OR);
  const routines = alternatives
    .map((routine) => split(routine.replace(/^\[(.*)\]$/, "$1")).map((phrase) => readPhrase(phrase, context)))
    .map((routine) => routine.filter(({ count }) => count > 0))
    .filter((routine) => routine.length);
  return withBothUses(routines);
}

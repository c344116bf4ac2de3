/** Reads a monster's treasure as people write it: "Type H", "U (A)", "C + 1,000gp", "L×2", "R, S" or "None". */
import { readNumber } from "../../text/number.ts";
import { type Coin, COINS } from "../model/coins.ts";
import { TYPE_LETTERS, type TypeLetter } from "./treasure-types.ts";

/** Carried by each creature, carried among them all, or kept in their lair. */
type Where = "each" | "group" | "lair";

/** `count` is how many times a type is rolled, or how many coins there are. */
export type Portion = { readonly count: number; readonly where: Where } & (
  { readonly type: TypeLetter } | { readonly coin: Coin }
);

/** `unknown` is the part that could not be read. */
export type TreasureReading = { readonly portions: readonly Portion[] } | { readonly unknown: string };

const LONGEST = 200;
const MOST_TIMES = 20;
const MOST_COINS = 1_000_000;

const NOTHING = /^(?:none|nil|nothing|no treasure|n\/a|[-‐-―−]+)$/i;
const LABEL = /^(?:treasure(?: types?)?|types?|tt)\b ?[:=]? ?/i;
const BRACKETS = /[([]([^()[\]]*)[)\]]/;
/** A comma inside a number divides nothing. */
const DIVIDER = /[+;&/]|(?<!\d),|,(?!\d{3}(?!\d))|\b(?:and|plus)\b/i;
/** "5 xp" is not five of type P. */
const TYPE = /^(?:(\d+) ?(?!xp)[x×*] ?([a-z])|([a-z])(?: ?[x×*] ?(\d+))?)$/i;
const SUM = /^(\d[\d.,' ]*?) ?([a-z]p)s?$/i;
const IN_LAIR = /^(?:in (?:the |its |their )?)?lair(?: only)?$| in (?:the |its |their )?lair$/i;

function whereOf(type: TypeLetter): Where {
  return type >= "U" ? "group" : type >= "P" ? "each" : "lair";
}

/** Coins are kept with whatever is listed before them. */
function portionIn(term: string, last: Portion | undefined): Portion | null {
  const [, before, first, second, after] = TYPE.exec(term) ?? [];
  const type = TYPE_LETTERS.find((letter) => letter === (first ?? second)?.toUpperCase());
  const times = Number(before ?? after ?? 1);
  if (type) return times >= 1 && times <= MOST_TIMES ? { type, count: times, where: whereOf(type) } : null;
  const [, figure = "", unit = ""] = SUM.exec(term) ?? [];
  const coin = COINS.find((name) => name === unit.toLowerCase());
  const sum = readNumber(figure, { whole: true, min: 0, max: MOST_COINS });
  return coin && "value" in sum ? { coin, count: sum.value, where: last?.where ?? "lair" } : null;
}

function inLair(portion: Portion): Portion {
  return { ...portion, where: "lair" };
}

/** What is in brackets is in the lair, whatever its type. */
export function readTreasure(written: string): TreasureReading {
  const text = written
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/\.$/, "");
  if (text.length > LONGEST) return { unknown: `${text.slice(0, 20)}…` };
  const terms = text.split(BRACKETS).flatMap((stretch, index) =>
    stretch
      .split(DIVIDER)
      .map((term) => ({ term: term.trim().replace(LABEL, ""), isBracketed: index % 2 === 1 }))
      .filter(({ term }) => term),
  );
  if (NOTHING.test(text.replace(LABEL, ""))) return { portions: [] };
  if (!terms.length) return { unknown: text };
  const portions: Portion[] = [];
  for (const { term, isBracketed } of terms) {
    const bare = term.replace(IN_LAIR, "");
    if (NOTHING.test(bare)) continue;
    // "C (in lair)" speaks of what came before it.
    const portion = bare ? portionIn(bare, portions.at(-1)) : portions.pop();
    if (!portion) return { unknown: term };
    portions.push(isBracketed || bare !== term ? inLair(portion) : portion);
  }
  return { portions };
}

/** What so many creatures of one kind have on them, and what their lair holds. */
export function holdingsOfBand(portions: readonly Portion[], heads: number): Record<"carried" | "lair", Portion[]> {
  return {
    carried: portions
      .filter(({ where }) => where !== "lair")
      .map((portion) => (portion.where === "each" ? { ...portion, count: portion.count * heads } : portion)),
    lair: portions.filter(({ where }) => where === "lair"),
  };
}

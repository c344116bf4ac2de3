import { formulaText, readFormula } from "../../rules/formula.ts";
import { CLASS_AND_LEVEL } from "../text/shapes.ts";
import { numberIn, numberOf } from "../text/words.ts";
import type { HitDice } from "../types.ts";
import { type Context, labelOf, textOf, valueOf } from "./context.ts";

const NONE: HitDice = { hitDice: null, hitDiceModifier: 0, hitDie: null, hitDiceStars: 0, hpFormula: null };
const FIRST = /^((?:\d+[ -])?\d ?\/ ?\d+|\d?\.\d+|\d*) ?(?:d(\d+))?/i;
const FURTHER = /([+-]|plus|to|or) ?(\d*) ?(?:d(\d+))?/gi;

export function modifierText(modifier: number): string {
  return modifier ? `${modifier > 0 ? "+" : ""}${modifier}` : "";
}

/** A part of a die is a smaller die: half a d8 is a d4. */
function diceText(count: number, sides: number): string {
  const [whole, part] = [Math.floor(count), Math.round((count % 1) * sides)];
  const terms = [whole ? `${whole}d${sides}` : "", part > 1 ? `1d${part}` : part ? "1" : ""];
  return terms.filter(Boolean).join("+") || "1";
}

function readDice(context: Context, text: string): HitDice {
  const bare = text.replace(/[([].*|\*/g, "").trim();
  const hitDiceStars = text.split("*").length - 1;
  if (/h/i.test(bare)) {
    const points = readFormula(bare.replace(/ ?h.*/i, ""));
    return { ...NONE, hitDice: 0.5, hitDiceStars, hpFormula: points.ok ? formulaText(points.formula) : null };
  }
  const [first = "", count, die] = FIRST.exec(bare) ?? [];
  const hitDie = numberOf(die);
  let hitDice = numberOf(count) ?? 1;
  let hitDiceModifier = 0;
  let dice = diceText(hitDice, hitDie ?? (context.format === "whiteBox" ? 6 : 8));
  for (const [, joint = "", amount, sides] of bare.slice(first.length).matchAll(FURTHER)) {
    const number = numberOf(amount) ?? 1;
    // `2-1` is two dice less one, but `5-12` is a span of sizes, and `4+1-4` adds a range.
    const isSpan = joint === "-" && !die && (number > hitDice || hitDiceModifier !== 0);
    if (isSpan || /to|or/i.test(joint)) {
      context.warn({ code: "severalValues", label: labelOf(context, "hd"), text });
      break;
    }
    if (sides) dice += `+${number}d${sides}`;
    if (!sides) hitDiceModifier += joint === "-" ? -number : number;
    else if (die) hitDice += number;
  }
  return { hitDice, hitDiceModifier, hitDie, hitDiceStars, hpFormula: dice + modifierText(hitDiceModifier) };
}

/** Hit Dice as printed, or else the level of a person with a class. */
export function readHitDice(context: Context, nameNote: string): HitDice {
  const hp = context.field("hp")?.shaped ? textOf(context, "hp") : "";
  const printed = valueOf(context, "hd") || /\((\d+) HD\)/i.exec(hp)?.[1] || /^\d+d[^(]+/i.exec(hp)?.[0];
  const level = numberIn(valueOf(context, "level"));
  if (printed) {
    const dice = readDice(context, printed);
    if (!readFormula(dice.hpFormula ?? "?").ok) {
      context.warn({ code: "notUnderstood", label: labelOf(context, "hd"), text: printed });
      return { ...dice, hpFormula: null };
    }
    return context.field("hd") ? dice : { ...dice, hitDice: level ?? dice.hitDice };
  }
  const classes = `${textOf(context, "classLevel")} ${nameNote}`.match(CLASS_AND_LEVEL) ?? [];
  const highest = Math.max(level ?? -1, ...classes.map((each) => numberIn(each, /(\d+)/) ?? 0));
  if (highest < 0) return NONE;
  context.warn({ code: "hitDiceFromLevel", text: classes.join("/") || String(highest) });
  return readDice(context, highest ? String(highest) : "1/2");
}

/** One number for each creature: `hp 4 each` is repeated, and `3x2` is two creatures of 3. */
export function readHitPoints(context: Context, count: number | null): number[] {
  const besideDice = /[([]((?:hp:? ?)?\d[\d, x]*(?:hp)?(?: each)?)[)\]]/i.exec(textOf(context, "hd"))?.[1] ?? "";
  let text = valueOf(context, "hp") || (/hp/i.test(besideDice) || /d\d/.test(textOf(context, "hd")) ? besideDice : "");
  if (/^\d+[d-]/i.test(text)) {
    if (!/^\d+d/i.test(text)) context.warn({ code: "notUnderstood", label: labelOf(context, "hp"), text });
    text = /\(([\d, ]+)\)/.exec(text)?.[1] ?? "";
  }
  const [list = "", aside = ""] = text.replace(/\((x ?\d+)\)/gi, "$1").split("(");
  if (/\d(?!\d* HD)/.test(aside)) context.warn({ code: "severalValues", label: labelOf(context, "hp"), text });
  const hp = [...list.matchAll(/(\d+)(?: ?x ?(\d{1,2}))?/gi)].flatMap(([, points, times = "1"]) =>
    Array<number>(Number(times)).fill(Number(points)),
  );
  if (count === null || !hp.length || hp.length === count) return hp;
  const shared = hp.length === 1;
  if (!shared || !/\bea/i.test(text)) context.warn({ code: "countDisagrees", count, listed: hp.length });
  return shared ? Array.from({ length: count }, () => hp).flat() : hp;
}

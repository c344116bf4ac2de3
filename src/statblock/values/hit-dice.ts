import { formulaText, MAX_DICE, readFormula } from "../../engine/formula.ts";
import { averageHitPoints } from "../../rules/sheets/hit-dice.ts";
import type { Title } from "../text/names.ts";
import { CLASS_AND_LEVEL } from "../text/shapes.ts";
import { numberOf, wholeOf } from "../text/words.ts";
import type { PrintedHitDice } from "../model/types.ts";
import { type Context, textOf } from "./context.ts";
import { Value } from "./value.ts";

const NONE: PrintedHitDice = { hitDice: null, hitDiceModifier: 0, hitDie: null, hitDiceStars: 0, hpFormula: null };
const AS_POINTS = /^([\dd +-]+?) ?(?:hp|hit points?)/i;
/** `8/12` and `1/2/3` are sizes of one creature, and no fractions. */
const FIRST = /^((?:\d+[ -])?(?:1 ?\/ ?\d+|3 ?\/ ?4)(?!\d| ?\/)|\d?[.,]\d+|\d*) ?(?:d(\d+))?/i;
const FURTHER = /^([+-]|plus) ?(\d*) ?(?:d(\d+))?(?![./,]?\d)/i;
const AVERAGE_DIE = 4.5;

export function modifierText(modifier: number): string {
  return modifier ? `${modifier > 0 ? "+" : ""}${modifier}` : "";
}

/** A part of a die is a smaller die: half a d8 is a d4. */
function diceText(count: number, sides: number): string {
  const [whole, part] = [Math.floor(count), Math.round((count % 1) * sides)];
  const terms = [whole ? `${whole}d${sides}` : "", part > 1 ? `1d${part}` : part ? "1" : ""];
  return terms.filter(Boolean).join("+") || "1";
}

/** A few hit points are half a Hit Die. More are as many dice as would roll them. */
export function diceForPoints(hpFormula: string): number {
  const average = averageHitPoints(hpFormula);
  return average <= AVERAGE_DIE ? 0.5 : Math.min(MAX_DICE, Math.round(average / AVERAGE_DIE));
}

function readPoints({ warn }: Context, value: Value): PrintedHitDice | undefined {
  const [, printed] = value.take(AS_POINTS, ([, text = ""]) => !/^\d+ ?\+/.test(text) && readFormula(text).ok);
  const points = printed === undefined ? undefined : readFormula(printed);
  if (!points?.ok) return undefined;
  const hpFormula = formulaText(points.formula);
  const hitDice = diceForPoints(hpFormula);
  if (hitDice >= 1) warn({ code: "hitDiceFromHp", text: value.text, hitDice });
  return { ...NONE, hitDice, hpFormula };
}

function readThrow({ format, warn }: Context, value: Value): PrintedHitDice {
  const { label, text } = value;
  const [first, count, die] = value.take(FIRST);
  if (!first) return NONE;
  const hitDie = numberOf(die);
  let hitDice = numberOf(count) ?? 1;
  if (/^[1-9],/.test(first)) warn({ code: "numberAmbiguous", label, text, value: hitDice });
  let hitDiceModifier = 0;
  let dice = diceText(hitDice, hitDie ?? (format === "whiteBox" ? 6 : 8));
  // `2-1` is two dice less one, but `5-12` is a span of sizes, and `4+1-4` adds a range.
  const isSpan = (amount = ""): boolean => !die && (Number(amount) > hitDice || hitDiceModifier !== 0);
  for (;;) {
    const [, joint, amount, sides] = value.take(
      FURTHER,
      ([found = "", sign, span]) => /\d/.test(found) && !(sign === "-" && isSpan(span)),
    );
    if (!joint) break;
    const number = numberOf(amount) ?? 1;
    if (sides) dice += `+${number}d${sides}`;
    if (!sides) hitDiceModifier += joint === "-" ? -number : number;
    else if (die) hitDice += number;
  }
  value.take(/^(?:hp|hit points?|HD)\b/i);
  if (/^(?:[-/]|to|or)/i.test(value.unused)) warn({ code: "severalValues", label, text });
  const hpFormula = dice + modifierText(hitDiceModifier);
  const rollable = readFormula(hpFormula).ok;
  if (!rollable) warn({ code: "notUnderstood", label, text });
  return { ...NONE, hitDice, hitDiceModifier, hitDie, hpFormula: rollable ? hpFormula : null };
}

function readDice(context: Context, value: Value): PrintedHitDice {
  const hitDiceStars = value.takeAll(/\*/g).length;
  const dice = readPoints(context, value) ?? readThrow(context, value);
  value.take(/\((\d*d\d+)(?: ?hp| hit points)?\)/i, ([, again]) => again === dice.hpFormula);
  value.take(/^(?:each|ea\b\.?)/i);
  return { ...dice, hitDiceStars };
}

/** Hit Dice as printed, or else the level of a person with a class. */
export function readPrintedHitDice(context: Context, { name, note }: Title): PrintedHitDice {
  const printed = readDice(context, context.value("hd"));
  const repeats = ([, dice]: readonly (string | undefined)[]): boolean =>
    [null, Number(dice)].includes(printed.hitDice);
  const hp = context.value("hp");
  const besideHp = hp.take(/\((\d+) HD\)/i, repeats)[1] ?? hp.take(/^(\d+)d[^(]+/i, repeats)[0];
  if (printed.hitDice !== null) return printed;
  const level = context.value("level").number(/^(\d+)/);
  if (besideHp) {
    const dice = readDice(context, new Value(hp.label, besideHp.trim()));
    return { ...dice, hitDice: level ?? dice.hitDice };
  }
  const classes =
    `${textOf(context, "classLevel")} ${note} ${/, .*/.exec(name)?.[0] ?? ""}`.match(CLASS_AND_LEVEL) ?? [];
  const highest = Math.max(level ?? -1, ...classes.map(wholeOf));
  if (highest < 0) return NONE;
  // Above the first level, a class attacks and saves otherwise than a monster of as many Hit Dice.
  if (highest > 1) context.warn({ code: "hitDiceFromLevel", text: classes.join("/") || String(highest) });
  return readDice(context, new Value("", highest ? String(highest) : "1/2"));
}

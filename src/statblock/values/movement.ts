import { MODE } from "../text/shapes.ts";
import type { Format, MoveMode, Speed } from "../types.ts";
import { type Context, valueOf } from "./context.ts";

const MODES: [RegExp, MoveMode][] = [
  [/^(?:fl|gl|\/$)/i, "fly"],
  [/^(?:sw|water|\/\/)/i, "swim"],
  [/^(?:cl|@)/i, "climb"],
  [/^(?:b|\()/i, "burrow"],
  [/^(?:w|\*)/i, "web"],
  [/^(?:j|l)/i, "jump"],
  [/^un/i, "unarmored"],
];
const PRINTS_FEET_A_ROUND: readonly Format[] = ["basicFantasy", "dolmenwood", "d20"];
const FASTEST_IN_INCHES = 48;
const SQUARES = / ?\(\d+ (?:squares?|sq\.?)\)/gi;
const UNIT = String.raw`(?: ?(''|['"Ê]|ft\b\.?|feet))?`;
const LEG = new RegExp(
  String.raw`(\/ ?\/|[/*@(])? ?(?:(${MODE})[:.]? ?)?(\d+)${UNIT}(?: ?\((\d+) ?(?:['Ê]|ft\.?|feet)?\))?` +
    String.raw`(?: ?\(((?!${MODE}[:.]? ?\d|\d+ ?(?:"|''|${MODE}))[^()]*)\))?(?: (?:when |in )?(${MODE})(?![:.]? ?\d))?`,
  "giu",
);

/** 12" is a person's pace, as is 120' a turn: 40 feet a round. */
function feetPerRound(format: Format, printed: number, unit: Speed["unit"], bracketed: string | undefined): number {
  if (unit === "feet" && PRINTS_FEET_A_ROUND.includes(format)) return printed;
  if (unit === "feet" && bracketed) return Number(bracketed);
  const feet = (unit === "inches" ? printed * 10 : printed) / 3;
  return printed && Math.max(5, Math.round(feet / 5) * 5);
}

export function readSpeeds(context: Context): Speed[] {
  const { format, warn } = context;
  // Some PDFs paste the mark for feet as a quotation mark, but no pace in inches is as high as 60.
  const given = valueOf(context, "move");
  const inFeet = /^(?:[6-9]\d|\d{3})"/.test(given) ? given.replaceAll('"', "'") : given;
  // Early modules print only the bracket of `120' (40')`.
  const text = inFeet.replace(/^\((\d+)'\)/, (bracket, feet: string) => `${3 * Number(feet)}' ${bracket}`);
  const speeds: Speed[] = [];
  for (const [, sign = "", before, number, mark, bracketed, note = "", after] of text
    .replace(SQUARES, "")
    .matchAll(LEG)) {
    const printed = Number(number);
    const word = before ?? after ?? new RegExp(`\\b${MODE}`, "iu").exec(note)?.[0];
    const mode = MODES.find(([pattern]) => pattern.test(word ?? sign.replace(" ", "")))?.[1] ?? "land";
    const gameScale = printed <= FASTEST_IN_INCHES && !PRINTS_FEET_A_ROUND.includes(format) && !bracketed;
    const unit = (mark ? /"|''/.test(mark) : gameScale) ? "inches" : "feet";
    // Only AD&D gives a bare slash a meaning.
    if (!word && sign && format !== "adnd") warn({ code: "moveGuessed", text });
    if (speeds.some((speed) => speed.mode === mode)) warn({ code: "moveGuessed", text });
    else speeds.push({ mode, printed, unit, feetPerRound: feetPerRound(format, printed, unit, bracketed), note });
  }
  return speeds;
}

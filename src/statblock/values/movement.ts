import { FEET } from "../../text/units.ts";
import { METRES, MODE, PACE_NUMBER, PACE_TIME, PACE_UNIT } from "../text/shapes.ts";
import { numberOf, wholeOf } from "../text/words.ts";
import type { Format, MoveMode, Speed } from "../model/types.ts";
import type { Context } from "./context.ts";
import type { Value } from "./value.ts";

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
const PRINTS_INCHES: readonly Format[] = ["adnd", "swordsWizardry", "whiteBox"];
const FASTEST_IN_INCHES = 48;
/** A pace a turn is a multiple of this, or a crawl. */
const STEP_A_TURN = 30;
const LEG = new RegExp(
  String.raw`(\/ ?\/|[/*@(])? ?(?:(${MODE})[:.]? ?)?(${PACE_NUMBER})(?: ?(${PACE_UNIT}))?(${PACE_TIME})?` +
    String.raw`(?: ?\((${PACE_NUMBER}) ?(['Ê]|ft\.?|feet|${METRES}|(?<=(?:[6-9]\d|\d{3})" ?\(\d+)")?(?:${PACE_TIME})?\))?` +
    String.raw`(?: ?\(([^()\d]*)\))?(?: (?:when |in )?(${MODE})(?![:.]? ?\d))?`,
  "giu",
);
/** A bracket with numbers that are no pace, such as `(30 when charging)`. */
const REMARK = new RegExp(
  String.raw`\((?=[^()]*\d)(?!(?:[\d.,/ ]|or\b|when\b|in\b|${MODE}:?|${PACE_UNIT}|${PACE_TIME})+\))[^()]*\)`,
  "giu",
);
const MAYBE_ONE_PACE = /^1\/[24]"|^\d+' ?\/ ?\d+'$/;

type Pace = Pick<Speed, "printed" | "unit" | "feetPerRound">;

function feetOf(number: string, mark = ""): number {
  return Math.round(/^m/i.test(mark) ? (numberOf(`${number} m`, { units: FEET }) ?? 0) : wholeOf(number));
}

/** 12" is a person's pace, as is 120' a turn: 40 feet a round. */
function fromTurn(feet: number): number {
  return feet && Math.max(5, Math.round(feet / 15) * 5);
}

function readPace({ format, warn }: Context, value: Value, leg: readonly (string | undefined)[]): Pace {
  const [found = "", , , number = "", given, time = "", aside, asideMark] = leg;
  const text = found.trim();
  const printed = feetOf(number, given);
  const bracketed = aside === undefined ? null : feetOf(aside, asideMark ?? given);
  const isThird = bracketed !== null && Math.abs(printed - 3 * bracketed) <= Math.max(2, printed / 10);
  // Some PDFs paste the mark for feet as a quotation mark, but no pace in inches is as high as 60.
  const mark = given === '"' && printed >= 60 ? "'" : given;
  const isSmall = printed <= FASTEST_IN_INCHES && !PRINTS_FEET_A_ROUND.includes(format) && !time;
  const inInches = mark ? /"|''|in/i.test(mark) : isSmall && (!isThird || PRINTS_INCHES.includes(format));
  const inFeet = (feetPerRound: number): Pace => ({ printed, unit: "feet", feetPerRound });

  if (inInches || PRINTS_FEET_A_ROUND.includes(format)) {
    // Basic Fantasy's bracket is the room needed to turn, which stays in the movement as printed.
    if (aside && format !== "basicFantasy") value.decline(`(${aside})`);
    return inInches ? { printed, unit: "inches", feetPerRound: fromTurn(printed * 10) } : inFeet(printed);
  }
  if (bracketed !== null) {
    if (!isThird) warn({ code: "pairDisagrees", label: value.label, text });
    return inFeet(bracketed);
  }
  if (time) return inFeet(/turn/i.test(time) ? fromTurn(printed) : printed);
  if (format === "adnd" || printed % STEP_A_TURN === 0 || printed <= 15 || printed > 80)
    return inFeet(fromTurn(printed));
  warn({ code: "paceGuessed", text, feet: printed });
  return inFeet(printed);
}

function modeOf(word: string): MoveMode {
  return MODES.find(([pattern]) => pattern.test(word.replace(" ", "")))?.[1] ?? "land";
}

function readValue(context: Context, value: Value, known: readonly Speed[], usual: string): Speed[] {
  const { format, warn } = context;
  const speeds: Speed[] = [];
  // Early modules print only the bracket of `120' (40')`.
  const round = value.number(/^\((\d+)'\)/);
  if (round !== null)
    speeds.push({ mode: modeOf(usual), printed: 3 * round, unit: "feet", feetPerRound: round, note: "" });
  const squares = value.takeAll(/ ?\((\d+) (?:squares?|sq\.?)\)/gi);
  for (const [remark = ""] of value.takeAll(REMARK)) value.decline(remark);
  for (const leg of value.takeAll(LEG)) {
    const [, sign = "", before, , , , , , note = "", after] = leg;
    const word = before ?? after ?? new RegExp(`\\b${MODE}`, "iu").exec(note)?.[0];
    const mode = modeOf(word ?? (sign || usual));
    // Only AD&D gives a bare slash a meaning, and `1/2"` or `120'/40'` may be one pace even there.
    const isGuess = !word && sign && (format !== "adnd" || MAYBE_ONE_PACE.test(value.text));
    const isRepeat = [...known, ...speeds].some((speed) => speed.mode === mode);
    if (isGuess || isRepeat) warn({ code: "moveGuessed", text: value.text });
    if (!isRepeat) speeds.push({ mode, ...readPace(context, value, leg), note });
  }
  value.takeAll(/\b(?:or|in)\b/g);
  for (const [found = "", count] of squares)
    if (!speeds.some(({ feetPerRound }) => feetPerRound === 5 * Number(count))) value.decline(found);
  return speeds;
}

export function readSpeeds(context: Context): Speed[] {
  const speeds = readValue(context, context.value("move"), [], "");
  for (const value of context.values("otherMove"))
    speeds.push(...readValue(context, value, speeds, value.label.replace(/^in /i, "")));
  return speeds;
}

import { withArms } from "./model/arms.ts";
import { detectFormat } from "./model/formats.ts";
import { Ledger } from "./ledger.ts";
import { MAX_COUNT } from "./model/limits.ts";
import type { Powers } from "./model/powers.ts";
import { readPowers } from "./powers/read-powers.ts";
import { withPowers } from "./powers/with-powers.ts";
import type { PastedBlock } from "./text/blocks.ts";
import { printed } from "./text/labelled-value.ts";
import type { Format, Reading } from "./model/types.ts";
import { readArmorClass } from "./values/armor-class.ts";
import { readAttacks } from "./values/attacks.ts";
import type { Context } from "./values/context.ts";
import { readDetails } from "./values/details.ts";
import { readPrintedHitDice } from "./values/hit-dice.ts";
import { readHitPoints } from "./values/hit-points.ts";
import { readSpeeds } from "./values/movement.ts";
import { hasClass, readNature } from "./values/nature.ts";
import { readSaves } from "./values/saves.ts";
import { quote, type Wanted } from "./model/warnings.ts";

const PRINTS_MORALE: readonly Format[] = ["bx", "ose", "labyrinthLord", "basicFantasy", "dolmenwood"];
/** `2d4`, `10+` or `3 males, 4 females` beside a name, but not `5 heads` or `3rd level`. */
const SOME_NUMBER = /^(?:\d*[d-]\d+(?=$|[;+])|\d+\+$|\d+ (?!head|HD|hit|hp|ft|feet|foot|year|level|leg|arm)\p{L})/iu;

/** Whole sentences, with no sign of a block or a value that was missed. */
function isProse(text: string): boolean {
  const goesOnFromValue = /^[\p{Ll}+(/-]/u.test(text);
  const isSentence = /\p{Ll}{3} \p{Ll}/u.test(text) && /[.!?]["')*]{0,4}$/.test(text);
  return isSentence && !goesOnFromValue && !/\b(?:AC|Armou?r Class):? ?-?\d/i.test(text);
}

function missing(reading: Omit<Reading, "warnings" | "notes" | keyof Powers>, { field, format }: Context): Wanted[] {
  const lacks: [Wanted, boolean][] = [
    ["name", !reading.name],
    ["ac", reading.ac === null],
    ["hitDice", reading.hitDice === null],
    ["attacks", !reading.attacks.length],
    ["move", !field("move")?.shaped && !reading.speeds.length],
    ["saves", format !== "adnd" && !field("save")?.shaped],
    ["morale", PRINTS_MORALE.includes(format) && !field("morale")?.shaped],
  ];
  return lacks.filter(([, lacking]) => lacking).map(([wanted]) => wanted);
}

function countIn({ title: { count } }: PastedBlock, { warn }: Context): number | null {
  if (count === null || count <= MAX_COUNT) return count;
  warn({ code: "tooManyCreatures", count, limit: MAX_COUNT });
  return null;
}

/** All of one block but its powers, in the format given or else the one that it seems to be in. */
export function readFigures(block: PastedBlock, chosen: Format | undefined): Reading {
  const { title, fields, leftover, source, columns, undecoded } = block;
  const detected = detectFormat(fields);
  const ledger = new Ledger(fields, chosen ?? detected.format);
  const { warn } = ledger;
  for (const lost of undecoded) warn({ code: "undecoded", ...lost });
  if (!chosen && !detected.sure) warn({ code: "formatGuessed" });
  const count = countIn(block, ledger);
  const hitDice = readPrintedHitDice(ledger, title);
  const hp = readHitPoints(ledger, count, hitDice);
  const { attacks, singleAttacks } = readAttacks(ledger);
  const values = {
    name: title.name,
    nameNote: title.note,
    count: Math.max(count ?? 1, hp.length, 1),
    format: ledger.format,
    detectedFormat: detected.format,
    ...readArmorClass(ledger),
    ...hitDice,
    hp,
    speeds: readSpeeds(ledger),
    ...readSaves(ledger.value("save")),
    ...readDetails(ledger),
    nature: readNature(ledger, title, hitDice.hitDice, attacks, leftover),
  };
  const [humanoid, classed] = [values.nature.humanoid.value, hasClass(ledger, title)];
  const reading = {
    ...values,
    appearing: values.appearing || (/^\d*[d-]\d+(?:\+\d+)?(?=$|;)/.exec(title.note)?.[0] ?? ""),
    attacks: withArms(attacks, humanoid, classed),
    singleAttacks: withArms(singleAttacks, humanoid, classed),
    fields: fields.map((field) => ({ label: field.label, text: printed(field) })),
    leftover,
    source,
  };
  for (const field of missing(reading, ledger)) warn({ code: "missing", field });
  if (columns > 1) warn({ code: "columns", columns });
  if (title.count === null && hp.length < 2 && SOME_NUMBER.test(title.note))
    warn({ code: "countUnclear", text: title.note });
  // Only a bestiary prints the number appearing. There a heading is the name, and prose is the description.
  const inBestiary = ledger.field("appearing") !== undefined;
  if (title.guessed && title.name && !(inBestiary && title.headed)) warn({ code: "nameGuessed", text: title.name });
  const notes = ledger.close();
  for (const text of leftover) if (!inBestiary || !isProse(text)) warn({ code: "leftover", text: quote(text) });
  return { ...reading, powers: [], reminders: [], notes, warnings: ledger.warnings };
}

export function readCreature(block: PastedBlock, chosen: Format | undefined): Reading {
  const figures = readFigures(block, chosen);
  return withPowers(figures, readPowers(block, figures));
}

import { detectFormat } from "./formats.ts";
import type { Block } from "./text/blocks.ts";
import type { Format, Reading } from "./types.ts";
import { readArmorClass } from "./values/armor-class.ts";
import { readAttacks } from "./values/attacks.ts";
import type { Context } from "./values/context.ts";
import { readDetails } from "./values/details.ts";
import { readHitDice, readHitPoints } from "./values/hit-dice.ts";
import { readSpeeds } from "./values/movement.ts";
import { readNature } from "./values/nature.ts";
import { readSaves } from "./values/saves.ts";
import type { Wanted, Warning } from "./warnings.ts";

const PRINTS_MORALE: readonly Format[] = ["bx", "ose", "labyrinthLord", "basicFantasy", "dolmenwood"];
const LONGEST_QUOTE = 120;

function quote(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function missing(reading: Omit<Reading, "warnings">, { field, format }: Context): Wanted[] {
  const lacks: [Wanted, boolean][] = [
    ["name", !reading.name],
    ["ac", reading.ac === null],
    ["hitDice", reading.hitDice === null],
    ["attacks", !reading.attacks.length],
    ["move", !field("move")?.shaped],
    ["saves", !field("save")?.shaped],
    ["morale", PRINTS_MORALE.includes(format) && !field("morale")?.shaped],
    ["alignment", format !== "basicFantasy" && !reading.alignment && !field("alignment")],
  ];
  return lacks.filter(([, lacking]) => lacking).map(([wanted]) => wanted);
}

function reportUnread({ title, fields, leftover, columns }: Block, { warn }: Context): void {
  if (columns > 1) warn({ code: "columns", columns });
  if (title.guessed && title.name) warn({ code: "nameGuessed", text: title.name });
  for (const { label, rest } of fields) if (rest) warn({ code: "notUnderstood", label, text: quote(rest) });
  for (const text of leftover) warn({ code: "leftover", text: quote(text) });
}

/** Understands one block, in the format given or else the one that it seems to be in. */
export function readCreature(block: Block, chosen: Format | undefined): Reading {
  const { title, fields, leftover, source } = block;
  const detected = detectFormat(fields);
  const warnings = new Map<string, Warning>();
  const context: Context = {
    format: chosen ?? detected.format,
    field: (key) => fields.find((field) => field.key === key),
    warn: (warning) => warnings.set(JSON.stringify(warning), warning),
  };
  if (!chosen && !detected.sure) context.warn({ code: "formatGuessed" });
  const hitDice = readHitDice(context, title.note);
  const hp = readHitPoints(context, title.count);
  const attacks = readAttacks(context);
  const reading = {
    name: title.name,
    nameNote: title.note,
    count: Math.max(title.count ?? 1, hp.length, 1),
    format: context.format,
    detectedFormat: detected.format,
    ...readArmorClass(context),
    ...hitDice,
    hp,
    ...attacks,
    speeds: readSpeeds(context),
    ...readSaves(context),
    ...readDetails(context),
    nature: readNature(context, title, hitDice.hitDice, attacks.attacks),
    fields: fields.map(({ label, text, rest }) => ({
      label,
      text: `${text} ${rest}`.trim().replace(/(?<=\p{L}-) /gu, ""),
    })),
    leftover,
    source,
  };
  for (const field of missing(reading, context)) context.warn({ code: "missing", field });
  reportUnread(block, context);
  return { ...reading, warnings: [...warnings.values()] };
}

import { parseArgs } from "node:util";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { FORMATS, type Refusal } from "../../src/statblock/model/types.ts";
import type { Wanted, Warning } from "../../src/statblock/model/warnings.ts";
import { UserError } from "../shared/user-error.ts";
import type { Command } from "./command.ts";
import { readFileArgument } from "./read-text.ts";

function refusalText(refusal: Refusal): string {
  switch (refusal.problem) {
    case "tooLong":
      return `The text is too long: the limit is ${refusal.limit} MB. Split it into smaller files.`;
    case "tooManyBlocks":
      return `There are too many stat blocks: the limit is ${refusal.limit}. Split them into smaller files.`;
    case "undecoded":
      return `No stat block was found, and a character did not decode (${refusal.character}). Save the text as UTF-8.`;
    case "noStatBlock":
      return "No stat block was found. One needs labelled values, such as: Orc: AC 6, HD 1, #AT 1, D 1-6";
  }
}

const WANTED: Record<Wanted, string> = {
  name: "name",
  ac: "armour class (AC)",
  hitDice: "Hit Dice (HD)",
  attacks: "attacks",
  move: "movement",
  saves: "saves",
  morale: "morale",
};

function sentence(warning: Warning): string {
  switch (warning.code) {
    case "missing":
      return `Missing: ${WANTED[warning.field]}.`;
    case "notUnderstood":
      return `Not understood${warning.label && ` in ${warning.label}`}: "${warning.text}".`;
    case "unused":
      return `Not used${warning.label && ` in ${warning.label}`}, and kept as a note: "${warning.text}".`;
    case "unlabelled":
      return `"${warning.text}" has no label, and is read by its look.`;
    case "undecoded":
      return `A character did not decode (${warning.character}) in "${warning.text}". Check the values, or save the text as UTF-8.`;
    case "numberAmbiguous":
      return `${warning.label} "${warning.text}" could be one number or two. It is read as ${warning.value}.`;
    case "tooManyCreatures":
      return `A block may stand for at most ${warning.limit} creatures, so ${warning.count} is not used.`;
    case "hitDiceFromHp":
      return `The Hit Dice are given as "${warning.text}", and are taken as ${warning.hitDice}.`;
    case "paceGuessed":
      return `The movement ${warning.text} could be for a turn or a round. It is read as ${warning.feet} feet a round.`;
    case "leftover":
      return `Not read as part of the block: "${warning.text}".`;
    case "formatGuessed":
      return "The format is a guess, and the AC depends on it. Choose another with --format.";
    case "nameGuessed":
      return `The name "${warning.text}" was picked out of the prose.`;
    case "columns":
      return `This is one of ${warning.columns} creatures printed side by side. Check that it has its own column's values.`;
    case "severalValues":
      return `${warning.label} gives more than one value, "${warning.text}". The first is used.`;
    case "acUnlikely":
      return `AC ${warning.text} is unlikely in this format, where it means ascending ${warning.ac}. Check the format.`;
    case "pairDisagrees":
      return `The two numbers of ${warning.label} ${warning.text} disagree. The one in brackets is used.`;
    case "hitDiceFromLevel":
      return `No Hit Dice are printed, so the level (${warning.text}) is used.`;
    case "countDisagrees":
      return `There are ${warning.count} creatures, but hit points for ${warning.listed}.`;
    case "countUnclear":
      return `"${warning.text}" is not one number of creatures, so there is one.`;
    case "countVaries":
      return `The number of attacks, "${warning.text}", is taken as ${warning.count} a round.`;
    case "noDamage":
      return `No damage dice were found for ${warning.attack ? `"${warning.attack}"` : "an attack"}.`;
    case "extraDice":
      return `Only the first dice of "${warning.text}" are rolled on a hit. The rest is kept as a note.`;
    case "rangeAmbiguous":
      return `The range ${warning.text} is read as ${warning.damage}, though other dice fit it too.`;
    case "damageUnpaired":
      return `The attacks "${warning.attacks}" and the damage "${warning.damage}" do not pair up. Check each attack.`;
    case "damageUnclaimed":
      return `The damage "${warning.text}" belongs to no attack of its own, and is kept as a note.`;
    case "moveGuessed":
      return `The kinds of movement in "${warning.text}" are a guess.`;
    case "moraleRescaled":
      return `Morale ${warning.printed} of 20 is taken as ${warning.morale} of 12.`;
  }
}

export const run: Command = async (args) => {
  const { values, positionals } = parseArgs({ args, options: { format: { type: "string" } }, allowPositionals: true });
  const format = FORMATS.find((name) => name.toLowerCase() === values.format?.toLowerCase());
  if (values.format !== undefined && !format) {
    throw new UserError(`There is no format "${values.format}". Choose from: ${FORMATS.join(", ")}.`);
  }
  const result = readStatBlocks(await readFileArgument(positionals), { format });
  if (!result.ok) throw new UserError(refusalText(result));
  // The source is left out, so that the same block prints the same however it was wrapped.
  const printed = result.creatures.map((each) => ({
    ...each,
    source: undefined,
    warnings: each.warnings.map(sentence),
  }));
  console.log(JSON.stringify(printed, null, 2));
  return 0;
};

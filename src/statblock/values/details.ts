import { AC_SUM } from "../formats.ts";
import { numberIn, numberOf, rejoin } from "../text/words.ts";
import type { Details } from "../types.ts";
import { type Context, labelOf, textOf, valueOf } from "./context.ts";

const CHALLENGE_FRACTIONS: Record<string, string> = { ".5": "1/2", ".33": "1/3", ".25": "1/4", ".125": "1/8" };

function readToHit(context: Context): Pick<Details, "thac0" | "attackBonus" | "grapple"> {
  const text = valueOf(context, "thac0");
  const bonuses = valueOf(context, "attackBonus");
  const sum = AC_SUM[context.format] ?? 20;
  const thac0 = numberIn(text, /^(-?\d+)/);
  const twin = numberIn(text, /\[ ?([+-]? ?\d+)/) ?? numberIn(text, /^(\+ ?\d+)/);
  if (thac0 !== null && twin !== null && thac0 + twin !== sum) {
    context.warn({ code: "pairDisagrees", label: labelOf(context, "thac0"), text });
  }
  const besideDice = numberIn(textOf(context, "hd"), /\((\+\d+)\)/);
  const withGrapple = labelOf(context, "attackBonus").includes("/") ? numberIn(bonuses, /\/ ?([+-]? ?\d+)/) : null;
  return {
    thac0,
    attackBonus: numberIn(bonuses, /^([+-]? ?\d+)/) ?? twin ?? besideDice ?? (thac0 === null ? null : sum - thac0),
    grapple: numberIn(valueOf(context, "grapple")) ?? withGrapple,
  };
}

/** AD&D rolls morale on 2d10, so its 2 to 20 is brought down to 2 to 12. */
function readMorale(context: Context): number | null {
  const printed = numberIn(valueOf(context, "morale"), /(\d+)/);
  if (printed === null || (context.format !== "adnd" && printed <= 12)) return printed;
  const morale = Math.min(12, Math.max(2, Math.round(2 + ((printed - 2) * 10) / 18)));
  context.warn({ code: "moraleRescaled", printed, morale });
  return morale;
}

function readWorth(context: Context): Pick<Details, "xp" | "xpPerHp" | "challenge"> {
  const [, level = "", points = ""] = /^(.*?) ?\/ ?(.*)/.exec(valueOf(context, "levelXp")) ?? [];
  const xp = valueOf(context, "xp") || points;
  const challenge = valueOf(context, "challenge") || level;
  return {
    xp: numberIn(xp, /^([\d,]+)/),
    xpPerHp: numberIn(xp, /\+ ?(\d+) ?(?:\/|per) ?hp/i),
    challenge: CHALLENGE_FRACTIONS[challenge.replace(/^0/, "")] ?? challenge,
  };
}

function readAbilities(text: string): Details["abilities"] {
  if (!text) return null;
  const score = (names: string): number | null => numberIn(text, new RegExp(`\\b(?:${names}):? ?(\\d+)`, "i"));
  const [str, dex, con] = [score("Str|S"), score("Dex|D"), score("Con|Co|C")];
  return { str, dex, con, int: score("Int|I"), wis: score("Wis|W"), cha: score("Cha|Ch") };
}

function readSpace(text: string): Pick<Details, "space" | "reach"> {
  const lengths = [...text.replace(/\(.*?\)/g, "").matchAll(/((?:\d+[ -])?\d\/\d+|\d+) ?(?:f|')/g)];
  const feet = lengths.map(([, length]) => numberOf(length));
  return { space: feet[0] ?? null, reach: feet.slice(1).at(-1) ?? null };
}

export function readDetails(context: Context): Details {
  const besideSize = /^[LNC][GNE]?(?= )|(?<=- ?)(?:lawful|neutral|chaotic|any)/i.exec(textOf(context, "size"))?.[0];
  return {
    ...readToHit(context),
    initiative: numberIn(valueOf(context, "initiative"), /^([+-]? ?\d+)/),
    morale: readMorale(context),
    ...readWorth(context),
    magicResistance: numberIn(valueOf(context, "magicResistance"), /^(\d+)/),
    ...readSpace(valueOf(context, "space")),
    abilities: readAbilities(valueOf(context, "abilities")),
    alignment: textOf(context, "alignment") || (besideSize ?? ""),
    movement: textOf(context, "move"),
    appearing: textOf(context, "appearing"),
    treasure: textOf(context, "treasure"),
    special: rejoin(textOf(context, "special")),
    specialAttacks: rejoin(textOf(context, "specialAttacks")),
    specialDefenses: rejoin(textOf(context, "specialDefenses")),
  };
}

import { FEET } from "../../text/units.ts";
import { AC_SUM } from "../model/formats.ts";
import { ABILITY_NAMES, BIG, LENGTH, MORALE_BAND } from "../text/shapes.ts";
import { numberOf, rejoin } from "../text/words.ts";
import type { Details } from "../model/types.ts";
import { takeBreakdown } from "./armor-class.ts";
import type { Context } from "./context.ts";
import type { Value } from "./value.ts";

const CHALLENGE_FRACTIONS: Record<string, string> = { ".5": "1/2", ".33": "1/3", ".25": "1/4", ".125": "1/8" };
/** The least morale of each of AD&D's bands. */
const BANDS = new Map(
  Object.entries({
    unreliable: 2,
    unsteady: 5,
    average: 8,
    avg: 8,
    steady: 11,
    elite: 13,
    champion: 15,
    fanatic: 17,
    fearless: 19,
  }),
);
/** For each morale on 2d10, the one on 2d6 that is passed about as often. */
const SAME_CHANCE = [2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 7, 8, 9, 9, 10, 10, 11, 12];
const BAND = new RegExp(String.raw`\b(?:very )?(${MORALE_BAND})\b(?: to\b)?`, "gi");
const MORALE = /(?<!\d)(\d+)(?: ?- ?\d+)?/;
const SIGNED = /^([+-]? ?\d+)/;
const POINTS = new RegExp(`^(${BIG})`);
const LENGTHS = new RegExp(String.raw`(?<!\([^()]*)${LENGTH}`, "giu");

function readToHit(context: Context): Pick<Details, "thac0" | "attackBonus" | "grapple"> {
  const [toHit, bonuses] = [context.value("thac0"), context.value("attackBonus")];
  const sum = AC_SUM[context.format] ?? 20;
  const thac0 = toHit.number(/^(-?\d+)/);
  const twin = toHit.number(/^\[ ?([+-]? ?\d+) ?\]/) ?? toHit.number(/^(\+ ?\d+)/);
  if (thac0 !== null && twin !== null && thac0 + twin !== sum) {
    context.warn({ code: "pairDisagrees", label: toHit.label, text: toHit.text });
  }
  const fromThac0 = twin ?? (thac0 === null ? null : sum - thac0);
  const printed = bonuses.number(SIGNED) ?? (twin === null ? context.value("hd").number(/\((\+\d+)\)/) : null);
  // The games differ by 1 in how they turn one into the other.
  if (printed !== null && fromThac0 !== null && Math.abs(printed - fromThac0) > 1) toHit.decline(toHit.text);
  const withGrapple = bonuses.label.includes("/") ? bonuses.keep(/^\/ ?([+-]? ?\d+)/)[1] : undefined;
  const grapple = numberOf(context.value("grapple").keep(SIGNED)[1] ?? withGrapple);
  return { thac0, attackBonus: printed ?? fromThac0, grapple };
}

/** AD&D rolls morale on 2d10, so its 2 to 20 is brought down to 2 to 12. Of a band, the least is used. */
function readMorale({ value, field, format, warn }: Context): number | null {
  const [[, band = ""] = []] = value("morale").takeAll(BAND);
  const printed = value("morale").number(MORALE) ?? BANDS.get(band.toLowerCase()) ?? null;
  if (printed === null || (format !== "adnd" && !band && printed <= 12)) return printed;
  const morale = SAME_CHANCE[printed] ?? 12;
  // The first edition prints no morale and no THAC0, so a number in such a block may be out of 12 already.
  const isOutOf20 = band !== "" || (format === "adnd" && (printed > 12 || field("thac0") !== undefined));
  if (isOutOf20) value("morale").note();
  else warn({ code: "moraleRescaled", printed, morale });
  return morale;
}

function readWorth({ value }: Context): Pick<Details, "xp" | "xpPerHp" | "challenge"> {
  const [, level = ""] = value("levelXp").take(/^(.*?) ?\//);
  const worth = value("xp").text ? value("xp") : value("levelXp");
  const xp = worth.number(POINTS, { whole: true });
  const xpPerHp = worth.number(/^\+ ?(\d+) ?(?:\/|per) ?hp/i);
  worth.take(/^(?:xp)? ?(?:each|ea\b\.?)?/i);
  const challenge =
    value("challenge")
      .keep(/^[^(]+/)[0]
      ?.trim() ?? level;
  return { xp, xpPerHp, challenge: CHALLENGE_FRACTIONS[challenge.replace(/^0[.,]/, ".")] ?? challenge };
}

export function readAbilities(value: Value): Details["abilities"] {
  const score = (names: string): number | null =>
    numberOf(value.take(new RegExp(String.raw`\b(?:${names})[:=]? ?(?:(\d+)|-|Ø)`, "i"))[1]);
  const { str, dex, con, int, wis, cha } = ABILITY_NAMES;
  const scores = {
    str: score(str),
    dex: score(dex),
    con: score(con),
    int: score(int),
    wis: score(wis),
    cha: score(cha),
  };
  return value.unused === value.text ? null : scores;
}

function readSpace(value: Value): Pick<Details, "space" | "reach"> {
  const feet = value.takeAll(LENGTHS).map(([length]) => numberOf(length, { units: FEET }));
  value.takeAll(/\b(?:by|reach)\b/gi);
  return { space: feet[0] ?? null, reach: feet.slice(1).at(-1) ?? null };
}

function readInitiative(value: Value): number | null {
  const initiative = value.number(SIGNED);
  if (initiative !== null) takeBreakdown(value, initiative);
  return initiative;
}

export function readDetails(context: Context): Details {
  const { value } = context;
  const [besideSize = ""] = value("size").take(/^[LNC][GNE]?(?= \p{L})|(?<=- ?)(?:lawful|neutral|chaotic|any)/iu);
  value("magicResistance").take(/^standard/i);
  return {
    ...readToHit(context),
    initiative: readInitiative(value("initiative")),
    morale: readMorale(context),
    ...readWorth(context),
    magicResistance: numberOf(value("magicResistance").keep(/^(\d+)/)[1]),
    ...readSpace(value("space")),
    abilities: readAbilities(value("abilities")),
    alignment: value("alignment").whole() || besideSize,
    movement: [value("move").text, ...context.values("otherMove").map(({ label, text }) => `${label} ${text}`)]
      .filter(Boolean)
      .join(", "),
    appearing: value("appearing").whole(),
    treasure: value("treasure").whole(),
    special: rejoin(value("special").whole()),
    specialAttacks: rejoin(value("specialAttacks").whole()),
    specialDefenses: rejoin(value("specialDefenses").whole()),
  };
}

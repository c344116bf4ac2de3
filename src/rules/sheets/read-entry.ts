import { ROUNDS_PER_DAY, ROUNDS_PER_MINUTE } from "../../engine/durations.ts";
import { readNumber, readTotal, type TotalReading } from "../../text/number.ts";
import { FEET, named, POUNDS, ROUNDS } from "../../text/units.ts";
import { MOST_SHARES, MOST_WAGE } from "../deals/party.ts";
import { CLASSIC_SAVES } from "../model/saves.ts";
import { type Entry, TOTAL, HIT_POINTS, MOST_LEVELS, GOLD } from "./entries.ts";

const MOST = 1000;

const BONUS: Entry = { is: "bonus", whole: true, min: -MOST, max: MOST };

const FEW: Entry = { ...TOTAL, max: MOST };
const DISTANCE: Entry = { is: "total", min: 0, max: 100 * MOST, units: FEET };

const TARGET: Entry = { ...BONUS, is: "target" };

const LONG_SPANS = {
  ...named("min minute minutes", ROUNDS_PER_MINUTE),
  ...named("h hr hour hours", ROUNDS_PER_DAY / 24),
  ...named("day days", ROUNDS_PER_DAY),
};

function all(paths: string, entry: Entry): [string, Entry][] {
  return paths.split(" ").map((path) => [path, entry]);
}

/** By a field's path in a sheet's data, or by the path of its group. Any other number is a bonus. */
const ENTRIES = new Map<string, Entry>([
  ["hp.value", HIT_POINTS],
  ["hp.max", { ...HIT_POINTS, min: 1 }],
  ...all("hp hardness wear", { ...HIT_POINTS, min: 0 }),
  ...all("xp typed.xp", { ...TOTAL, units: named("xp") }),
  ["typed.nextLevel", { ...TOTAL, min: 1, units: named("xp") }],
  ...["pp", "gp", "ep", "sp", "cp"].map((coin): [string, Entry] => [`coins.${coin}`, { ...TOTAL, units: named(coin) }]),
  ...all("quantity startingGold", TOTAL),
  ...all("level typed.turningLevel", { ...TOTAL, max: MOST_LEVELS }),
  ...all("abilities least", { ...TOTAL, max: 200 }),
  ["topLevel", { ...TOTAL, min: 1, max: MOST_LEVELS }],
  ...all("legs opportunities engagementLimit turningsUsed typed.turningsPerDay typed.slots", FEW),
  ...all("prepared plusLost routine defences.reduction charges perDay", FEW),
  ["defences.leastPlus", { ...BONUS, min: 1 }],
  ["blows", { ...TOTAL, min: 1, max: 20 }],
  ["typed.hitDie", { ...FEW, min: 1 }],
  ["service.wage", { is: "total", min: 0, max: MOST_WAGE, units: GOLD }],
  ["service.share", { is: "total", min: 0, max: MOST_SHARES }],
  ["service.loyalty", { ...TOTAL, max: 12 }],
  ...all("service.arrears illWill", TOTAL),
  ["unpaid.gold", { ...TOTAL, units: named("gp") }],
  ["unpaid.xp", { ...TOTAL, units: named("xp") }],
  ["morale", { ...TOTAL, min: 2, max: 12 }],
  ["turnsLeft", { ...TOTAL, units: { ...ROUNDS, ...LONG_SPANS } }],
  ["chance", { ...FEW, units: named("%") }],
  ...all("speed reach range", DISTANCE),
  ["typed.speed", { ...DISTANCE, whole: true }],
  ["weight", { is: "total", min: 0, units: POUNDS }],
  ["typed.load", { ...TOTAL, units: POUNDS }],
  ["cost", { is: "total", min: 0, units: GOLD }],
  ...all("ac typed.ac typed.touchAc thac0", TARGET),
  // What armour adds to an AC.
  ...all("ac.classic ac.d20", BONUS),
  ...all(CLASSIC_SAVES.map((save) => `typed.saves.${save}`).join(" "), { ...TARGET, min: 0 }),
]);

export function entryFor(path: string): Entry {
  return ENTRIES.get(path) ?? ENTRIES.get(path.slice(0, path.lastIndexOf("."))) ?? BONUS;
}

/**
 * `now` is the number in force, and `shown` the one that was typed over.
 * Null is a plus sign on a target, which could mean higher or better.
 */
export function readEntry(text: string, entry: Entry, now: number, shown = now): TotalReading | null {
  if (entry.is === "total") return readTotal(text, now, entry, shown);
  return entry.is === "target" && text.trim().startsWith("+") ? null : readNumber(text, entry);
}

/** The check for wandering monsters, and the meeting. All of it is told of a creature that no player can know. */
import type { Action } from "../../engine/action.ts";
import { rollable, rollAmount } from "../../engine/amounts.ts";
import { has } from "../../engine/conditions.ts";
import { totalOf } from "../../engine/dice.ts";
import { readFormula } from "../../engine/formula.ts";
import { surpriseChance } from "../actions/initiative.ts";
import { REACTIONS } from "../actions/morale.ts";
import type { Band } from "../deals/dungeon.ts";
import type { Creature } from "../model/creature.ts";
import { HAZARD } from "../model/hazard.ts";
import { enter } from "./counter.ts";
import type { Haunt, MeetingRow, MeetingTable } from "./haunt.ts";

const TURN = 600;
const DAY = 86_400;
const MOST_OF_A_KIND = 100;
const { id: NOBODY } = HAZARD;

/** The party as the monsters come upon it. */
export interface Company {
  readonly members: readonly Creature[];
  readonly showsALight: boolean;
}

function d6(action: Action, count: number): readonly number[] {
  return action.throw({ purpose: "wandering", by: NOBODY, dice: Array.from({ length: count }, () => 6) });
}

/** Null if it cannot be read. */
function rolled(action: Action, written: string): number | null {
  const reading = readFormula(written);
  return reading.ok ? rollAmount(action, "wandering", HAZARD, rollable(reading.formula)).total : null;
}

function rowsRolled(action: Action, { name, formula, rows }: MeetingTable): MeetingRow[] {
  const tell = (what: "emptyTable" | "unreadableTable" | "noResult", total = 0): [] => {
    enter(action, NOBODY, what, { words: { name, total }, tone: "bad" });
    return [];
  };
  if (!rows.length) return tell("emptyTable");
  const total = rolled(action, formula.trim() || `1d${Math.max(1, ...rows.map(({ range }) => range[1]))}`);
  if (total === null) return tell("unreadableTable");
  const found = rows.filter(({ range: [from, to] }) => from <= total && total <= to);
  return found.length
    ? found.flatMap((row) => (row.table ? rowsRolled(action, row.table) : row))
    : tell("noResult", total);
}

function bandsOf(action: Action, { text, wanderers, isBroken }: MeetingRow): Band[] {
  if (!wanderers.length) enter(action, NOBODY, "omen", { words: { text }, tone: "glory" });
  const bands = wanderers.map(({ actor, name, img, number }, place) => {
    const count = Math.min(MOST_OF_A_KIND, Math.max(1, rolled(action, number) ?? 1));
    const note = place ? "" : text;
    enter(action, NOBODY, "wanderers", { words: { name }, figure: `×${count}`, img, note, tone: "glory" });
    return { actor, name, count };
  });
  if (isBroken) enter(action, NOBODY, "brokenLink", { tone: "bad" });
  return bands;
}

function isSurprised(action: Action, side: "party" | "monsters", chance: number): boolean {
  const [face = 6] = d6(action, 1);
  const isCaught = face <= chance;
  enter(action, NOBODY, `${side}${isCaught ? "Surprised" : "Alert"}`, { words: { face, chance } });
  return isCaught;
}

function areMonstersSurprised(action: Action, monsters: readonly Creature[], company: Company): boolean {
  const isNoisy = company.members.some((member) => has(member, "noisy"));
  if (!company.showsALight && !isNoisy)
    return isSurprised(action, "monsters", surpriseChance(action, monsters, company.members));
  enter(action, NOBODY, company.showsALight ? "seenLight" : "heardDoor");
  return false;
}

function meet(action: Action, table: MeetingTable, company: Company): void {
  const rows = rowsRolled(action, table);
  const bands = rows.flatMap((row) => bandsOf(action, row));
  if (!bands.length) return;
  const monsters = rows.flatMap(({ wanderers }) => wanderers.map(({ creature }) => creature));
  const feet = totalOf(d6(action, 2)) * 10;
  enter(action, NOBODY, "distance", { words: { feet } });
  const isPartySurprised = isSurprised(action, "party", surpriseChance(action, company.members, monsters));
  const areSurprised = areMonstersSurprised(action, monsters, company);
  const total = totalOf(d6(action, 2));
  const [reaction] = REACTIONS.find(([, most]) => total <= most) ?? REACTIONS[0];
  enter(action, NOBODY, `${reaction}Met`, { words: { total } });
  action.tell({ type: "met", on: NOBODY, bands, feet, isPartySurprised, areSurprised });
}

/** How many turns pass from this time until the next check, counting the one that brings it. */
function turnsToCheck(time: number, every: number): number {
  return every - (((Math.floor(time / TURN) % every) + every) % every);
}

/** Checks fall by the world's clock, so they are the same however the time is passed. They stop at the first meeting. */
export function checkForWanderers(action: Action, haunt: Haunt, company: Company, from: number, to: number): void {
  const { chance, every, table } = haunt;
  const due = Math.floor(to / (TURN * every)) - Math.floor(from / (TURN * every));
  if (due < 1 || !chance || to - from >= DAY) return;
  if (!table?.rows.length) {
    enter(action, NOBODY, table ? "emptyTable" : "missingTable", { words: { name: table?.name ?? "" }, tone: "bad" });
    return;
  }
  const faces = d6(action, due);
  const hit = faces.findIndex((face) => face <= chance);
  const words = { chance, faces: (hit < 0 ? faces : faces.slice(0, hit + 1)).join(", ") };
  if (hit < 0) {
    enter(action, NOBODY, "nothingWanders", { words });
    return;
  }
  const turn = turnsToCheck(from, every) + hit * every;
  enter(action, NOBODY, to - from > TURN ? "wandersInTurn" : "wanders", { words: { ...words, turn } });
  meet(action, table, company);
}

/** The check for wandering monsters, and the meeting. All of it is told of a creature that no player can know. */
import type { Action } from "../../engine/action.ts";
import { rollable, rollAmount } from "../../engine/amounts.ts";
import { totalOf } from "../../engine/dice.ts";
import { readFormula } from "../../engine/formula.ts";
import { SECONDS_PER_DAY, SECONDS_PER_TURN } from "../../engine/durations.ts";
import { surpriseChance } from "../actions/initiative.ts";
import { reactionAt } from "../actions/morale.ts";
import { lightsOf } from "../light/lights.ts";
import type { Creature } from "../model/creature.ts";
import type { Listed } from "../model/declared.ts";
import type { EventOf } from "../model/events.ts";
import type { Band, MeetingRow, MeetingTable } from "../model/expedition.ts";
import { HAZARD } from "../model/hazard.ts";
import { companyIn } from "./hardship.ts";

const MOST_OF_A_KIND = 100;
/** Results whose ranges overlap all come up, but a card has only so much room. */
const MOST_RESULTS = 4;
const { id: NOBODY } = HAZARD;

function confide(action: Action, what: Listed<"entries">, details: Partial<EventOf<"entry">> = {}): void {
  action.tell({ ...details, type: "entry", on: NOBODY, what });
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
    confide(action, what, { words: { name, total }, tone: "bad" });
    return [];
  };
  if (!rows.length) return tell("emptyTable");
  const total = rolled(action, formula.trim() || `1d${Math.max(1, ...rows.map(({ range }) => range[1]))}`);
  if (total === null) return tell("unreadableTable");
  const found = rows.filter(({ range: [from, to] }) => from <= total && total <= to).slice(0, MOST_RESULTS);
  return found.length
    ? found.flatMap((row) => (row.table ? rowsRolled(action, row.table) : row))
    : tell("noResult", total);
}

function bandsOf(action: Action, { text, wanderers, isBroken }: MeetingRow): Band[] {
  if (!wanderers.length) confide(action, "omen", { words: { text }, tone: "glory" });
  const bands = wanderers.map(({ actor, name, img, number }, place) => {
    const count = Math.min(MOST_OF_A_KIND, Math.max(1, rolled(action, number) ?? 1));
    const note = place ? "" : text;
    confide(action, "wanderers", { words: { name }, figure: `×${count}`, img, note, tone: "glory" });
    return { actor, name, count };
  });
  if (isBroken) confide(action, "brokenLink", { tone: "bad" });
  return bands;
}

function isSurprised(action: Action, side: "party" | "monsters", chance: number): boolean {
  const [face = 6] = d6(action, 1);
  const isCaught = face <= chance;
  confide(action, `${side}${isCaught ? "Surprised" : "Alert"}`, { words: { face, chance } });
  return isCaught;
}

/** A door that held was heard throughout the turn that has just ended. */
function areMonstersSurprised(action: Action, monsters: readonly Creature[], party: readonly Creature[]): boolean {
  const { time = 0, situation } = action;
  const isLit = party.some((member) => lightsOf(member, time).some(({ isDropped }) => !isDropped));
  const isNoisy = party.some(({ id }) =>
    situation.creatures.get(id)?.conditions.some(({ name, deadline = time }) => name === "noisy" && deadline >= time),
  );
  if (!isLit && !isNoisy) return isSurprised(action, "monsters", surpriseChance(action, monsters, party));
  confide(action, isLit ? "seenLight" : "heardDoor");
  return false;
}

function meet(action: Action, table: MeetingTable): void {
  const rows = rowsRolled(action, table);
  const bands = rows.flatMap((row) => bandsOf(action, row));
  if (!bands.length) return;
  const monsters = rows.flatMap(({ wanderers }) => wanderers.map(({ creature }) => creature));
  const party = companyIn(action);
  const feet = totalOf(d6(action, 2)) * 10;
  confide(action, "distance", { words: { feet } });
  const isPartySurprised = isSurprised(action, "party", surpriseChance(action, party, monsters));
  const areSurprised = areMonstersSurprised(action, monsters, party);
  const total = totalOf(d6(action, 2));
  confide(action, `${reactionAt(total)}Met`, { words: { total } });
  action.tell({ type: "met", on: NOBODY, bands, feet, isPartySurprised, areSurprised });
}

/** The checks of one span of time. They fall by the world's clock, so they are the same however the time is passed. */
export class Watch {
  readonly #checks: readonly { readonly at: number; readonly face: number }[] = [];
  /** When the first meeting comes, if one does. No later check counts. */
  readonly #meetsAt: number = Infinity;

  constructor(
    private readonly action: Action,
    private readonly span: { readonly start: number; readonly end: number },
    private readonly isAsked: boolean,
  ) {
    const { chance = 0, every = 1, table } = action.keeping?.expedition?.haunt ?? {};
    const interval = every * SECONDS_PER_TURN;
    const last = Math.floor(span.start / interval);
    const due = Math.floor(span.end / interval) - last;
    if (due < 1 || !chance || span.end - span.start >= SECONDS_PER_DAY) return;
    // Without a table there is only the notice, when the first would have been made.
    const faces = table?.rows.length ? d6(action, due) : [Infinity];
    this.#checks = faces.map((face, place) => ({ face, at: (last + place + 1) * interval }));
    this.#meetsAt = this.#checks.find(({ face }) => face <= chance)?.at ?? Infinity;
  }

  /** Of this span, counted from 1. */
  get #turnOfMeeting(): number {
    return Math.ceil((this.#meetsAt - this.span.start) / SECONDS_PER_TURN);
  }

  /** The end of the turn that brings the meeting. A calendar's time has passed already, and cannot be stopped. */
  get stopsAt(): number {
    return this.isAsked ? this.span.start + this.#turnOfMeeting * SECONDS_PER_TURN : Infinity;
  }

  /** Time that nobody asked for has no card for a check that brings nothing. */
  tell(now: number): void {
    const { action } = this;
    const { chance = 0, table } = action.keeping?.expedition?.haunt ?? {};
    const made = this.#checks.filter(({ at }) => at <= Math.min(now, this.#meetsAt));
    const words = { chance, faces: made.map(({ face }) => face).join(", "), name: table?.name ?? "" };
    if (!made.length) return;
    if (!table?.rows.length) confide(action, table ? "emptyTable" : "missingTable", { words, tone: "bad" });
    else if (this.#meetsAt <= now) {
      const what = now - this.#meetsAt >= SECONDS_PER_TURN ? "wandersInTurn" : "wanders";
      confide(action, what, { words: { ...words, turn: this.#turnOfMeeting } });
      meet(action, table);
    } else if (this.isAsked) confide(action, "nothingWanders", { words });
  }
}

import fc from "fast-check";
import { SeededDice } from "../../../src/forecast/seeded-dice.ts";
import type { Card } from "../../../src/referee/card.ts";
import type { Table } from "../memory/table.ts";
import { picker } from "./intents.ts";
import { faultsAt } from "./invariants.ts";
import { Ledger } from "./ledger.ts";
import { type Setting, settings, tableFor } from "./setting.ts";
import { type Play, STEPS, type Steps } from "./steps.ts";

export const STEPS_IN_A_GAME = 80;

/** A failing game shrinks by leaving steps out. */
export function scriptsOf(choices: Steps) {
  const names = Object.entries(choices).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));
  return fc
    .array(fc.tuple(fc.constantFrom(...names), fc.noShrink(fc.nat())), {
      minLength: STEPS_IN_A_GAME,
      maxLength: STEPS_IN_A_GAME,
    })
    .chain((steps) =>
      fc.tuple(...steps.map((each) => fc.option(fc.constant(each), { freq: Number.MAX_SAFE_INTEGER }))),
    );
}
type Script = readonly (readonly [string, number] | null)[];

export const games = fc.noBias(fc.record({ setting: fc.noShrink(settings), script: scriptsOf(STEPS) }));

/** Whoever is GM comes back, and says what to do about a tracker that has leapt. */
async function restoreOrder({ table, pick }: Play) {
  if (!table.world.onDuty) await table.reload();
  for (const notice of table.world.notices.splice(0))
    if (notice.about === "leap") await table.referee.leap(notice.combat, notice.to, pick([true, false]));
  if (!table.world.onDuty) await table.reload();
}

/** With the GM skipping every question, the fight reaches its next round and nothing is left waiting. */
async function* goOn(play: Play) {
  const { table } = play;
  const waiting = () => table.where(({ state }) => state === "asking");
  table.world.writesLeft = Infinity;
  await table.nextRound();
  for (let tries = 0; tries < 500 && (waiting().length || table.world.notices.length); tries++) {
    for (const id of waiting().slice(0, 1)) await table.press(id, { do: "cancel" });
    await restoreOrder(play);
  }
  const { combat } = table.world;
  if (combat?.progress && combat.progress.round < combat.round)
    yield `the fight cannot leave round ${combat.progress.round}`;
  for (const id of table.where(({ state }) => state === "asking" || state === "queued")) yield `${id} waits for ever`;
}

/** Throws at the first fault, with the steps that led to it. Gives the cards that were played. */
export async function playAt(table: Table, choices: Steps, steps: Script, audit: () => Iterable<string> = () => []) {
  const log: string[] = [];
  const note = (what: unknown) => log.push(`    ${JSON.stringify(what)}`);
  const play: Play = { table, pick: picker(new SeededDice(0)), asked: new Map(), again: () => Promise.resolve(), note };
  const ledger = new Ledger(table);
  const seen = new Set<Card>();
  const check = (more: string[] = []) => {
    const changed = table.cards.filter(({ card }) => !seen.has(card));
    for (const { id, card } of changed) {
      seen.add(card);
      log.push(
        `      ${id} ${card.intent.do} ${card.state}: ${card.events.map(({ type, on }) => `${type} ${on}`).join(", ")}`,
      );
    }
    const faults = [...more, ...faultsAt(play, changed), ...ledger.faults(changed), ...audit()];
    if (faults.length) throw new Error([...faults, ...log].join("\n"));
  };
  for (const [name, seed] of steps.filter((each) => each !== null)) {
    log.push(name);
    play.pick = picker(new SeededDice(seed));
    await choices[name]?.[1](play);
    await restoreOrder(play);
    check();
  }
  log.push("go on");
  const stuck = [];
  for await (const fault of goOn(play)) stuck.push(fault);
  check(stuck);
  return [...seen];
}

export const playGame = (setting: Setting, steps: Script) => playAt(tableFor(setting), STEPS, steps);

/** Takes one measurement of the engine in a process of its own, and prints its figures as JSON. */
import { OPEN_FIELD, type Situation } from "../../src/engine/situation.ts";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import { SeededDice } from "../../src/forecast/seeded-dice.ts";
import { resolve } from "../../src/rules/game/resolve.ts";
import { DEFAULT_RULES } from "../../src/rules/game/settings.ts";
import { PLAIN_WEAPON } from "../../src/rules/mechanics/hands.ts";
import type { Intent } from "../../src/rules/model/intent.ts";
import { encounterOf, FIGHTER, ORC } from "./encounter.ts";
import { aside, atLeast, atMost, type Figure } from "./figure.ts";
import { scaling } from "./scaling.ts";
import { cpuSeconds, medians } from "./timing.ts";

const CALLS = 50_000;

function perSecond(call: () => unknown): number {
  const seconds = cpuSeconds(() => {
    for (let left = CALLS; left > 0; left--) call();
  });
  return CALLS / seconds;
}

async function attacks(): Promise<Figure[]> {
  const { DiceRoll } = await import("@dice-roller/rpg-dice-roller");
  const reused = new DiceRoll("1d6+1d10");
  const pair = [FIGHTER, ORC].map((creature, x) => ({ ...creature, id: `c${x}`, at: { x, y: 0, elevation: 0 } }));
  const situation: Situation = {
    actionId: "bench",
    creatures: new Map(pair.map((creature) => [creature.id, creature])),
    field: OPEN_FIELD,
    clock: { combat: "bench", round: 1, combatants: pair.map(({ id }) => id), begun: [] },
  };
  const intent: Intent = { do: "attack", by: "c0", target: "c1", weapon: PLAIN_WEAPON.id };
  const dice = new SeededDice(1);
  const attack = (): void => {
    if (resolve(DEFAULT_RULES, situation, intent, dice).status !== "resolved") throw new Error("It was refused.");
  };
  // The library adds the dice up only when the total is read, and that is most of its time.
  const [ours = NaN, theirs = NaN, unread = NaN] = medians(
    () => perSecond(attack),
    () => perSecond(() => [reused.roll(), reused.total]),
    () => perSecond(() => reused.roll()),
  );
  return [
    aside("Whole attacks resolved a second", ours, ""),
    aside("Rolls a second of a reused `1d6+1d10` in rpg-dice-roller, total read", theirs, ""),
    atLeast("Attacks for each of those rolls", ours / theirs, 6, "×"),
    aside("Attacks for each of its rolls whose total is never read", ours / unread, "×"),
  ];
}

function scale(): Figure[] {
  const microsecondsEach = (times: number): number => {
    const simulation = new Simulation(encounterOf(times), 1);
    return (1e6 * cpuSeconds(() => simulation.play(2000 / times))) / simulation.attacks;
  };
  const [few = NaN, many = NaN] = medians(
    () => microsecondsEach(1),
    () => microsecondsEach(10),
  );
  return [
    aside("Cost of each attack in a forecast of 4 against 8", few, " µs"),
    atMost("With 40 against 80, compared with that", many / few, 2, "×"),
  ];
}

const MEASUREMENTS: Partial<Record<string, () => Figure[] | Promise<Figure[]>>> = { attacks, scale, scaling };

console.log(JSON.stringify(await MEASUREMENTS[process.argv[2] ?? ""]?.()));

import type { Outcome } from "../../src/engine/outcome.ts";
import type { OddsQuery } from "../../src/forecast/odds/query.ts";
import { resolve } from "../../src/rules/game/resolve.ts";
import { usualAnswer } from "../../src/rules/game/rulebook.ts";

/** Every face of every die in turn, like an odometer. Nothing is merged and nothing is pruned. */
export function bruteForce(
  { rules, situation, intent }: OddsQuery,
  read: (outcome: Outcome) => Record<string, number>,
) {
  const means: Record<string, number> = {};
  const wheels: { face: number; lowest: number; highest: number }[] = [];
  do {
    let used = 0;
    const next = (die: number) =>
      (wheels[used++] ??= die ? { face: 1, lowest: 1, highest: die } : { face: -1, lowest: -1, highest: 1 }).face;
    const outcome = resolve(rules, situation, intent, { roll: ({ dice }) => dice.map(next), decide: usualAnswer });
    if (outcome.status !== "resolved") throw new Error(`The action is ${outcome.status}.`);
    const chance = wheels.reduce((product, { lowest, highest }) => product / (highest - lowest + 1), 1);
    for (const [name, value] of Object.entries(read(outcome))) means[name] = (means[name] ?? 0) + chance * value;
    while (wheels.length && wheels.at(-1)?.face === wheels.at(-1)?.highest) wheels.pop();
    const last = wheels.at(-1);
    if (last) last.face++;
  } while (wheels.length);
  return means;
}

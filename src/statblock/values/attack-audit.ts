/**
 * Attacks are cut up and paired in too many ways to take each part out as it is read. So the finished attacks are
 * held against the text, and only the numbers and words that they show again are taken.
 */
import { NUMBER_WORDS, TOKEN, tokensOf } from "../text/words.ts";
import type { Attack } from "../model/types.ts";
import { stemsOf } from "./damage-entries.ts";
import type { Value } from "./value.ts";

/** Words that are read for how they join, count or qualify the attacks. */
const GRAMMAR = new Set(
  tokensOf(`a an and or plus to x d by as of at each ea all apiece per attack hit blow melee ranged touch crit critical range rng ft feet m
    hp point points pt pts damage dmg type ${NUMBER_WORDS} see below text description nil none n
    weapon weapons usually typically normally commonly generally often such either e g attacks with using round`),
);

function numbersShown(attacks: readonly Omit<Attack, "kind">[]): string[] {
  const totals = new Map<number, number>();
  for (const { routine, count } of attacks) totals.set(routine, (totals.get(routine) ?? 0) + count);
  const own = attacks.flatMap(({ name, count, printed, bonuses, note, range }) => {
    // Blows that were printed one by one are merged, so each may stand for its own copy of the dice.
    const dice = Array<string>(Math.min(count, 20)).fill(printed);
    return [name, count, ...dice, ...bonuses, note, ...Object.values(range ?? {})];
  });
  return [...own, ...totals.values()].join(" ").match(/\d+/g) ?? [];
}

export function takeShown(value: Value, attacks: readonly Omit<Attack, "kind">[]): void {
  const spare = new Map<string, number>();
  for (const number of numbersShown(attacks)) spare.set(number, (spare.get(number) ?? 0) + 1);
  const words = attacks
    .map(({ name, note }) => `${name} ${note}`)
    .join(" ")
    .toLowerCase();
  value.takeAll(TOKEN, (token) => {
    if (!/\d/.test(token))
      return GRAMMAR.has(token.toLowerCase()) || words.includes(stemsOf(token)[0] ?? token.toLowerCase());
    const left = spare.get(token) ?? 0;
    spare.set(token, left - 1);
    return left > 0;
  });
}

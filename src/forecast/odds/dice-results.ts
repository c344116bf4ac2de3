import { FUDGE } from "../../engine/dice.ts";
import type { Term } from "../../engine/formula.ts";
import { naturalOf } from "../../rules/packets/roll-to-hit.ts";
import type { Faces } from "./query.ts";

/** One way for a throw to fall, which stands for all those that the engine reads alike. */
export interface DiceResult {
  readonly faces: Faces;
  readonly chance: number;
}

const NO_DICE: readonly DiceResult[] = [{ faces: [], chance: 1 }];

function together(first: readonly DiceResult[], second: readonly DiceResult[]): readonly DiceResult[] {
  if (first === NO_DICE) return second;
  return first.flatMap((a) => second.map((b) => ({ faces: [...a.faces, ...b.faces], chance: a.chance * b.chance })));
}

function facesOf(die: number): DiceResult[] {
  const faces = die === FUDGE ? [-1, 0, 1] : Array.from({ length: die }, (_, index) => index + 1);
  return faces.map((face) => ({ faces: [face], chance: 1 / faces.length }));
}

export function everyResult(dice: readonly number[]): readonly DiceResult[] {
  return dice.map(facesOf).reduce(together, NO_DICE);
}

/** The d6 of the attack die counts only on a natural 1 or 20. */
export function attackResults(dice: readonly number[]): DiceResult[] {
  const results = new Map<string, DiceResult>();
  for (const { faces, chance } of everyResult(dice)) {
    const natural = naturalOf(faces);
    const key = natural === 1 || natural === 20 ? faces.join() : String(natural);
    results.set(key, { faces, chance: chance + (results.get(key)?.chance ?? 0) });
  }
  return [...results.values()];
}

/** One result for each total of dice that are only added up. */
export function totalResults(dice: readonly number[]): DiceResult[] {
  let chances = Float64Array.of(1);
  for (const sides of dice) {
    const next = new Float64Array(chances.length + sides - 1);
    for (let above = 0; above < chances.length; above++) {
      const share = (chances[above] ?? 0) / sides;
      for (let face = above; face < above + sides; face++) next[face] = (next[face] ?? 0) + share;
    }
    chances = next;
  }
  const faces = dice.map(() => 1);
  let rising = 0;
  return Array.from(chances, (chance) => {
    const result = { faces: faces.slice(), chance };
    while (rising < dice.length && faces[rising] === dice[rising]) rising++;
    if (rising < dice.length) faces[rising] = (faces[rising] ?? 0) + 1;
    return result;
  });
}

/** A formula's dice in runs that are only added up. A change of sign or of damage type begins another. */
export function runsOf(terms: readonly Term[]): number[][] {
  const runs: number[][] = [];
  let previous = "";
  for (const { count, sides, label } of terms.filter((term) => term.sides)) {
    const kind = `${Math.sign(count)}${label}`;
    if (kind !== previous) runs.push([]);
    runs.at(-1)?.push(...Array<number>(Math.abs(count)).fill(sides));
    previous = kind;
  }
  return runs;
}

/** Null if there would be more than `most`, or if working them out would take as long as playing that many. */
export function runResults(runs: readonly number[][], most: number): readonly DiceResult[] | null {
  const totals = runs.map((dice) => dice.reduce((count, sides) => count + sides - 1, 1));
  const tooMany = totals.reduce((product, count) => product * count, 1) > most;
  return tooMany || Math.max(...totals) ** 2 > most * 100 ? null : runs.map(totalResults).reduce(together, NO_DICE);
}

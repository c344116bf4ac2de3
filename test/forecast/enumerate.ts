/** Works a small fight out exactly, by following every way that it can go. It shares no code with the forecast or the rules. */

/** `hp` is the hero's. `foe` is the one foe's hit points, or how many foes of 1 hit point are left. */
export interface State {
  hp: number;
  foe: number;
  /** Spells, potions or charges. */
  spent: number;
  out?: "paralysed" | "poisoned";
  casting?: boolean;
}

type Ways<Value> = [chance: number, value: Value][];
export type Turn = (state: State, round: number) => Ways<State>;

export const surely = <Value>(value: Value): Ways<Value> => [[1, value]];

export function andThen<A, B>(ways: Ways<A>, next: (value: A) => Ways<B>): Ways<B> {
  return ways.flatMap(([chance, value]) => next(value).map(([more, last]): [number, B] => [chance * more, last]));
}

export function dice(count: number, sides: number, plus = 0): Ways<number> {
  if (!count) return surely(plus);
  return andThen(dice(count - 1, sides, plus), (sum) =>
    Array.from({ length: sides }, (_, face) => [1 / sides, sum + face + 1]),
  );
}

/** Whether a d20 shows that number or more. */
export const d20 = (least: number): Ways<boolean> => [
  [(21 - least) / 20, true],
  [(least - 1) / 20, false],
];

/** What follows a hit, if there is one. */
export const onHit =
  (least: number, hit: (state: State) => Ways<State>): Turn =>
  (state) =>
    andThen(d20(least), (isHit) => (isHit ? hit(state) : surely(state)));

export const lose = (who: "hp" | "foe", amount: Ways<number>) => (state: State) =>
  andThen(amount, (lost) => surely({ ...state, [who]: state[who] - lost }));

const isOver = ({ hp, foe, out }: State) => hp <= 0 || foe <= 0 || out !== undefined;

function merged(ways: Ways<State>): Ways<State> {
  const byState = new Map<string, [number, State]>();
  for (const [chance, state] of ways) {
    const key = [state.hp, state.foe, state.spent, state.out, state.casting].join();
    byState.set(key, [(byState.get(key)?.[0] ?? 0) + chance, state]);
  }
  return [...byState.values()];
}

/** `orders` are the equally likely orders of a round's turns. */
export function enumerate(start: State, ...orders: Turn[][]) {
  const sums = { victory: 0, dies: 0, poisoned: 0, rounds: 0, hp: 0, spent: 0 };
  let going = surely(start);
  for (let round = 1; going.some(([chance]) => chance > 1e-9); round++) {
    const next: Ways<State> = [];
    for (const order of orders) {
      const ways = order.reduce(
        (all, turn) => merged(andThen(all, (state) => (isOver(state) ? surely(state) : turn(state, round)))),
        going,
      );
      for (const [share, state] of ways) {
        const chance = share / orders.length;
        if (!isOver(state)) {
          next.push([chance, state]);
          continue;
        }
        sums.rounds += chance * round;
        if (state.hp <= 0 || state.out === "poisoned") sums.dies += chance;
        if (state.out === "poisoned") sums.poisoned += chance;
        if (state.foe > 0) continue;
        sums.victory += chance;
        sums.hp += chance * Math.max(0, start.hp - state.hp);
        sums.spent += chance * state.spent;
      }
    }
    going = merged(next);
  }
  const { victory, dies, poisoned, rounds, hp, spent } = sums;
  return { victory, dies, rounds, hp: hp / victory, spent: spent / victory, poisoned: poisoned / dies };
}

/** Tactics learn what a deed does by having the engine play it, apart from any fight. */
import { type Answer, type Dice, FUDGE, type Question, type Throw } from "../../engine/dice.ts";
import { type Outcome, situationAfter } from "../../engine/outcome.ts";
import { OPEN_FIELD, type Situation } from "../../engine/situation.ts";
import { resolve } from "../../rules/game/resolve.ts";
import { usualAnswer } from "../../rules/game/rulebook.ts";
import { copyOf, type Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { Intent } from "../../rules/model/intent.ts";
import type { Item } from "../../rules/model/item.ts";

const TRIALS = 80;
const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31].map(Math.sqrt);

/**
 * From one trial to the next, each die steps round its faces by its own irrational stride. So a few trials cover the
 * faces evenly, and two deeds meet the same luck: a d8 never seems worse than a d6.
 */
class EvenDice implements Dice {
  thrown = 0;

  constructor(private readonly trial: number) {}

  roll({ dice, formula }: Throw): number[] | undefined {
    if (formula !== undefined) return undefined;
    const faces: number[] = [];
    for (const die of dice) {
      const nth = this.thrown++;
      const share = ((this.trial + 0.5 + nth) * (STRIDES[nth % STRIDES.length] ?? 1)) % 1;
      faces.push((die === FUDGE ? Math.floor(share * 3) - 1 : Math.floor(share * die) + 1) | 0);
    }
    return faces;
  }

  decide(question: Question): Answer {
    return usualAnswer(question);
  }
}

/** As if it had taken up whichever of those things are weapons. */
export function withInHand(creature: Creature, things: readonly Item[]): Creature {
  const items = Array.from(creature.items, (item) =>
    item.type === "weapon" && item.state !== "broken" && things.some(({ id }) => id === item.id)
      ? { ...item, state: "held" as const }
      : item,
  );
  return copyOf({ ...creature, items });
}

/** Out of combat, so that a spell resolves at once and nobody is engaged. */
function situationOf(creatures: readonly Creature[]): Situation {
  const byId = new Map(creatures.map((creature) => [creature.id, creature]));
  return { actionId: "trial", creatures: byId, field: OPEN_FIELD, clock: null };
}

/** How each trial of these intents, one after another, leaves the creatures. */
export function trialsOf(
  rules: Rules,
  creatures: readonly Creature[],
  intents: readonly Intent[],
): Situation["creatures"][] {
  const start = situationOf(creatures);
  const ends: Situation["creatures"][] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const dice = new EvenDice(trial);
    let situation = start;
    for (const [nth, intent] of intents.entries()) {
      const outcome = resolve(rules, { ...situation, actionId: `trial${nth}` }, intent, dice);
      if (outcome.status === "resolved") situation = situationAfter(situation, outcome);
    }
    ends.push(situation.creatures);
    // With no die thrown, every trial would be the same.
    if (!dice.thrown) break;
  }
  return ends;
}

const MIDDLING: Dice = {
  roll: ({ dice }) => Array.from(dice, (die) => Math.ceil(die / 2)),
  decide: usualAnswer,
};

/** What it would do with every die at its middle. Null if the rules refuse. */
export function rehearse(rules: Rules, creatures: readonly Creature[], intent: Intent): Outcome | null {
  const outcome = resolve(rules, situationOf(creatures), intent, MIDDLING);
  return outcome.status === "resolved" ? outcome : null;
}

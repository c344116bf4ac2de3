import { hitPointsMoved, isBeginning } from "../../engine/changes.ts";
import type { Dice, Thrown } from "../../engine/dice.ts";
import { type Outcome, type Resolution, situationAfter } from "../../engine/outcome.ts";
import { RecordedDice } from "../../engine/recorded-dice.ts";
import { stringsIn } from "../../engine/references.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { resolve, undo } from "../../rules/game/resolve.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { vitalityAt } from "../../rules/packets/dying/vitality.ts";
import { namedIn } from "../../scenario/record.ts";
import { asItStood, type Past } from "./as-it-stood.ts";

export interface Replay {
  /** What the card has read, from now on. */
  readonly read: Situation;
  /** What the resolution started from. */
  readonly start: Situation;
  readonly resolution: Resolution;
}

/** Each call gives dice that begin again with those taken so far, so that the caller's are asked for each only once. */
function rewinding(dice: Dice): () => Dice {
  const taken: Thrown[] = [];
  const answers = new Map<string, ReturnType<Dice["decide"]>>();
  return () => {
    const earlier = new RecordedDice(taken);
    return {
      roll(request) {
        const known = earlier.roll(request);
        const faces = known ?? dice.roll(request);
        if (faces && !known) taken.push({ ...request, faces });
        return faces;
      },
      decide(question) {
        const key = JSON.stringify(question);
        if (!answers.has(key)) answers.set(key, dice.decide(question));
        return answers.get(key);
      },
    };
  };
}

/** Those whom the blow would now kill only because it does not know of their healing since, with that healing. */
function healedSince(rules: Rules, { changes }: Past, now: Situation, read: Situation, outcome: Outcome): Creature[] {
  const deaths = outcome.events.filter(({ type }) => type === "died");
  return deaths.flatMap(({ on: id }) => {
    const [then, left, present] = [read, outcome, now].map(({ creatures }) => creatures.get(id));
    const wasKilled = changes.some((change) => change.on === id && isBeginning(change) && change.after.name === "dead");
    if (!then || !left || !present || wasKilled || !left.conditions.some(({ cause }) => cause === "hitPoints"))
      return [];
    const hp = present.hp - hitPointsMoved(changes, id);
    return vitalityAt(rules, { ...present, hp: hp + left.hp - then.hp }) === "dead" ? [] : { ...then, hp };
  });
}

/** Plays an intent as things stood for the card. `rules` are those of that time. */
export function playAgain(rules: Rules, past: Past, now: Situation, intent: Intent, dice: Dice): Replay {
  const again = rewinding(dice);
  if (past.reading.partial) {
    const read = { ...situationAfter(now, undo(rules, now, past.changes).outcome), actionId: past.reading.actionId };
    return { read, start: read, resolution: resolve(rules, read, intent, dice) };
  }
  const aimedAt = stringsIn(intent);
  const drawnIn = new Set<Id>(past.reading.creatures.map(({ id }) => id));
  for (;;) {
    const read = asItStood(past, now, aimedAt, drawnIn);
    const resolution = resolve(rules, read, intent, again());
    const named = [...namedIn(read, intent, resolution)];
    const bystanders = named.filter((id) => now.creatures.has(id) && !aimedAt.has(id) && !drawnIn.has(id));
    for (const id of bystanders) drawnIn.add(id);
    if (bystanders.length) continue;

    const spared = resolution.status === "resolved" ? healedSince(rules, past, now, read, resolution) : [];
    if (!spared.length) return { read, start: read, resolution };
    const start = { ...read, creatures: new Map([...read.creatures, ...spared.map((one) => [one.id, one] as const)]) };
    return { read, start, resolution: resolve(rules, start, intent, again()) };
  }
}

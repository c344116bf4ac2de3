import { expect } from "vitest";
import type { Change } from "../../../src/engine/changes.ts";
import type { Answer, Dice, Thrown } from "../../../src/engine/dice.ts";
import { type Answered, RecordedDice } from "../../../src/engine/recorded-dice.ts";
import type { Situation } from "../../../src/engine/situation.ts";
import { correct, type Correction } from "../../../src/referee/corrections/correct.ts";
import { type Reading, readingOf } from "../../../src/referee/corrections/reading.ts";
import { changesOf, resolve, stands, undo } from "../../../src/rules/game/resolve.ts";
import type { Creature } from "../../../src/rules/model/creature.ts";
import type { Rules } from "../../../src/rules/model/declared.ts";
import type { GameEvent } from "../../../src/rules/model/events.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import type { Item } from "../../../src/rules/model/item.ts";
import { WrittenDice } from "../../../src/scenario/written-dice.ts";
import { Bout, varied } from "../../rules/bout.ts";

export interface Played {
  intent: Intent;
  reading: Reading;
  changes: readonly Change[];
  events: readonly GameEvent[];
  kept: readonly Change[];
  throws: Thrown[];
  answers: Answered[];
}

export const stored = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data));

/** The card's own dice first, and then `more`, which it keeps. */
export function diceOf({ throws, answers }: Pick<Played, "throws" | "answers">, more: Dice): Dice {
  const own = new RecordedDice(throws, [...answers]);
  return {
    roll(request) {
      const known = own.roll(request);
      const faces = known ?? more.roll(request);
      if (faces && !known) throws.push({ ...request, faces });
      return faces;
    },
    decide(question) {
      const known = own.decide(question);
      const answer = known ?? more.decide(question);
      if (answer !== undefined && known === undefined) answers.push({ question, answer });
      return answer;
    },
  };
}

function moved(from: Creature, to: Creature, change: Change & { of: "owner" }): [Creature, Creature] {
  const item = from.items.find(({ id }) => id === change.item);
  if (!item || change.share) throw new Error("Only a whole item that is there can be moved.");
  const arriving = { ...item, id: change.becomes, state: change.after } as Item;
  return [
    { ...from, items: from.items.filter((own) => own !== item) },
    { ...to, items: [...to.items, arriving] },
  ];
}

function changed(creature: Creature, change: Exclude<Change, { of: "owner" }>): Creature {
  if (!stands(change, creature, "before")) throw new Error(`Not from the present: ${JSON.stringify(change)}`);
  if (change.of === "creature") return { ...creature, [change.field]: change.after };
  if (change.of === "item") {
    const items = creature.items.map((one) =>
      one.id === change.item ? { ...one, [change.field]: change.after } : one,
    );
    return { ...creature, items };
  }
  const others = creature.conditions.filter(({ id }) => id !== change.id);
  return { ...creature, conditions: change.after ? [...others, change.after] : others };
}

/** Writes as a host does, from the changes alone. */
export function written(situation: Situation, writes: readonly Change[]): Situation {
  const creatures = new Map(situation.creatures);
  const get = (id: string) => creatures.get(id) ?? expect.fail(`${id} is gone.`);
  for (const change of writes) {
    const after =
      change.of === "owner" ? moved(get(change.on), get(change.to), change) : [changed(get(change.on), change)];
    for (const creature of after) creatures.set(creature.id, creature);
  }
  const all = [...creatures.values()];
  const engagers = (id: string) => all.filter(({ engaging }) => engaging.includes(id)).map((one) => one.id);
  return { ...situation, creatures: new Map(all.map((one) => [one.id, { ...one, engagedBy: engagers(one.id) }])) };
}

/** A fight with cards that can be corrected, as the referee keeps them. */
export class Table {
  #steps = 0;

  constructor(
    public rules: Rules,
    public situation: Situation,
  ) {}

  get #now() {
    return { ...this.situation, actionId: `card${++this.#steps}` };
  }

  /** A card that is only proposed has no changes. */
  play(intent: Intent, more: Dice, isProposed = false): Played {
    const [now, thrown] = [this.#now, { throws: [], answers: [] }];
    const resolution = resolve(this.rules, now, intent, diceOf(thrown, more));
    const changes = resolution.status === "resolved" && !isProposed ? changesOf(now, resolution) : [];
    const events = resolution.status === "blocked" ? [] : resolution.events;
    this.situation = written(now, changes);
    return stored({
      intent,
      reading: readingOf(this.rules, now, intent, resolution),
      changes,
      events,
      kept: [],
      ...thrown,
    });
  }

  correct(card: Played, intent: Intent, more: Dice): Correction {
    const correction = correct(this.rules, this.#now, card, intent, diceOf(card, more));
    if (correction.status !== "resolved") return correction;
    const { writes, reading, changes, events, kept } = correction;
    this.situation = written(this.situation, writes);
    Object.assign(card, stored({ intent, reading, changes, events, kept }));
    return correction;
  }

  undo(card: Played) {
    const now = this.#now;
    const { outcome, kept } = undo(this.rules, now, card.changes);
    this.situation = written(now, changesOf(now, outcome));
    Object.assign(card, { changes: [], kept });
    return outcome.events;
  }

  nextRound() {
    const { clock } = this.situation;
    this.situation = { ...this.situation, clock: clock && { ...clock, round: clock.round + 1, begun: [] } };
  }
}

type Faces = Record<string, number[]>;
const given = (dice: Faces, answers: Answer[] = []) =>
  new WrittenDice({ do: "intent", intent: { do: "endRound" }, dice, answers });

/** A table whose dice are written out, with `Bout`'s creatures. */
export class Scene extends Table {
  constructor(...setup: ConstructorParameters<typeof Bout>) {
    super(setup[0], new Bout(...setup).situation);
  }

  get(id: string) {
    return this.situation.creatures.get(id) ?? expect.fail(`There is no ${id}.`);
  }

  /** Its hit points, and its conditions by name. */
  state(id: string) {
    const { hp, conditions } = this.get(id);
    return [hp, ...conditions.map(({ name }) => name).sort()];
  }

  /** By hand. Null deletes it. */
  edit(id: string, more: Parameters<typeof varied>[0] | null) {
    const creatures = new Map(this.situation.creatures);
    if (more) creatures.set(id, varied(more, this.get(id)));
    else creatures.delete(id);
    this.situation = written({ ...this.situation, creatures }, []);
  }

  do(intent: Intent, dice: Faces = {}, answers: Answer[] = []) {
    return this.play(intent, given(dice, answers));
  }

  propose(intent: Intent, dice: Faces = {}) {
    return this.play(intent, given(dice), true);
  }

  attack(dice: Faces, more = {}) {
    return this.do({ do: "attack", by: "a", target: "b", weapon: "weapon", ...more }, dice);
  }

  hurt(amount: number, target = "b") {
    return this.do({ do: "damage", targets: [target], amount });
  }

  heal(amount: number, target = "b") {
    return this.do({ do: "heal", targets: [target], amount });
  }

  round(dice: Faces = {}, answers: Answer[] = []) {
    const card = this.do({ do: "round", who: [...this.situation.creatures.keys()] }, dice, answers);
    this.nextRound();
    return card;
  }

  /** With nothing to change, it is Apply or Redo. */
  amend(card: Played, more = {}, dice: Faces = {}, answers: Answer[] = []) {
    return this.correct(card, { ...card.intent, ...more }, given(dice, answers));
  }

  scale(card: Played, scale: number, dice: Faces = {}) {
    return this.amend(card, { adjust: { scale } }, dice);
  }
}

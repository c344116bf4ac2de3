import fc from "fast-check";
import { expect, test } from "vitest";
import type { Answer, Question, Throw, Thrown } from "../../src/engine/dice.ts";
import { type Answered, RecordedDice } from "../../src/engine/recorded-dice.ts";
import { keysOf } from "../../src/engine/records.ts";
import { OPEN_FIELD } from "../../src/engine/situation.ts";
import { playAftermath } from "../../src/forecast/fights/aftermath.ts";
import { Arena } from "../../src/forecast/fights/arena.ts";
import { playFight } from "../../src/forecast/fights/fight.ts";
import { LastingDrafts, restate } from "../../src/forecast/fights/lasting-drafts.ts";
import { Scene } from "../../src/forecast/fights/scene.ts";
import { Tactics } from "../../src/forecast/fights/tactics.ts";
import { SeededDice } from "../../src/forecast/seeded-dice.ts";
import { resolve } from "../../src/rules/game/resolve.ts";
import { COMMONER, copyOf, type Creature } from "../../src/rules/model/creature.ts";
import type { Rules } from "../../src/rules/model/declared.ts";
import type { GameEvent } from "../../src/rules/model/events.ts";
import type { Intent } from "../../src/rules/model/intent.ts";
import { IS_THOROUGH } from "../effort.ts";
import { varied } from "../rules/bout.ts";
import { creatures, ruleMixes } from "../rules/random-fights.ts";

/** Notes what one action takes. */
class NotedDice extends SeededDice {
  throws: Thrown[] = [];
  answers: Answered[] = [];
  aim: (question: Question) => Answer = () => false;

  override roll(request: Throw) {
    const faces = super.roll(request);
    if (faces) this.throws.push({ ...request, faces });
    return faces;
  }

  override decide(question: Question): Answer {
    const answer = question.ask === "targets" ? this.aim(question) : super.decide(question);
    this.answers.push({ question, answer });
    return answer;
  }
}

/** Plays each action a second time by plain `resolve`, on creatures of its own, and requires the same of both. */
class CheckedArena extends Arena {
  resolved = 0;
  readonly #plain: Map<string, Creature>;
  #actions = 0;
  #actionId = "";

  constructor(
    rules: Rules,
    everyone: readonly Creature[],
    override readonly dice: NotedDice,
  ) {
    super(rules, everyone, dice, 0, (intent, events) => this.#check(intent, events));
    this.#plain = new Map(everyone.map((creature) => [creature.id, creature]));
  }

  override play(intent: Intent, actionId = String(++this.#actions)) {
    this.#actionId = actionId;
    Object.assign(this.dice, { throws: [], answers: [] });
    const played = super.play(intent, actionId);
    if (!played) this.#check(intent, null);
    return played;
  }

  #check(intent: Intent, events: readonly GameEvent[] | null) {
    const situation = { actionId: this.#actionId, creatures: this.#plain, field: OPEN_FIELD, clock: this.clock };
    const dice = new RecordedDice(this.dice.throws, this.dice.answers);
    const plain = resolve(this.rules, situation, intent, dice);
    expect(events).toEqual(plain.status === "resolved" ? plain.events : null);
    expect(dice.used).toEqual(this.dice.throws);
    if (plain.status === "resolved") for (const [id, creature] of plain.creatures) this.#plain.set(id, creature);
    expect(this.combatants.map(({ creature }) => creature)).toEqual([...this.#plain.values()]);
    if (events) this.resolved++;
  }
}

test("a simulated fight is what plain resolve gives, action by action", { timeout: 120_000 }, () => {
  const side = fc.array(
    creatures.map((made) => varied(made)),
    { minLength: 1, maxLength: 3 },
  );
  let resolved = 0;
  fc.assert(
    fc.property(fc.noBias(fc.tuple(ruleMixes, side, side, fc.integer())), ([rules, party, foes, seed]) => {
      const scene = new Scene({ rules, party, foes, morale: true });
      const everyone = scene.roll.creatures;
      const tactics = new Tactics(scene);
      const before = structuredClone(everyone);
      const dice = new NotedDice(seed);
      const arena = new CheckedArena(rules, everyone, dice);
      dice.aim = (question) => tactics.aimSpell(arena, question);
      playFight(arena, tactics);
      playAftermath(arena, tactics);
      expect(everyone).toEqual(before);
      resolved += arena.resolved;
    }),
    { numRuns: IS_THOROUGH ? 160 : 6, seed: 16 },
  );
  expect(resolved).toBeGreaterThan(IS_THOROUGH ? 1000 : 30);
});

test("a lasting copy is given every field that an action can change", () => {
  const marked = Object.fromEntries(keysOf(COMMONER).map((field) => [field, Symbol(field)]));
  const changed = { ...COMMONER, ...marked, id: COMMONER.id, profile: COMMONER.profile };
  const copy = copyOf(COMMONER);
  restate(copy, changed);
  expect(copy).toEqual(changed);
});

test("what a refused action changed is gone by the next", () => {
  const drafts = new LastingDrafts();
  const live = drafts.add(COMMONER);
  Object.assign(drafts.take(COMMONER.id)?.creature ?? {}, { hp: 1 });
  expect([drafts.peek(COMMONER.id)?.hp, live.hp]).toEqual([1, COMMONER.hp]);
  drafts.discard();
  expect(drafts.touched).toEqual([]);
  expect(drafts.take(COMMONER.id)?.creature).toEqual(COMMONER);
});

import type { Block } from "./block.ts";
import type { Clock } from "./clock.ts";
import { type Aimed, type Answer, chosenIn, type DeclaredThrow, type Dice, type Need, type Question } from "./dice.ts";
import { type Drafts, FreshDrafts } from "./drafts.ts";
import type { GoodsChange } from "./goods-change.ts";
import { shortList } from "./lists.ts";
import type { Field, Situation } from "./situation.ts";
import type { Id } from "./values.ts";
import type {
  ConditionName,
  ConditionRule,
  Creature,
  GameEvent,
  Item,
  Keeping,
  MutableCreature,
  Purpose,
  Rules,
} from "./vocabulary.ts";

/** Unwinds a resolution that cannot go on. Only `resolve` catches it. It is made once, since a stack trace is slow. */
export const HALT = new Error("The action cannot be resolved.");

export type Halt = { readonly block: Block } | { readonly need: Need };

/** An item that changed hands. It gets a new id, since copies of one monster share theirs. */
export interface Transfer {
  readonly from: Id;
  readonly item: Id;
  readonly to: Id;
  readonly becomes: Id;
  /** When a stack is split or joined: how many moved, of how many, and how many the receiver had if it had a stack. */
  readonly share?: { readonly count: number; readonly had: number; readonly has: number | null };
}

/** Whatever knows each condition's record: an action, or the rulebook itself. */
export interface ConditionRules {
  readonly conditionRules: Readonly<Record<ConditionName, ConditionRule>>;
}

/** What an action needs of a game. */
export interface ActionRules extends ConditionRules {
  /** Its state is copied, and the rest shared. */
  readonly copyOf: (creature: Creature) => MutableCreature;
}

/** One action in progress: the creatures that it has touched, and what has happened so far. */
export class Action implements ConditionRules {
  readonly events = shortList<GameEvent>();
  readonly transfers: Transfer[] = [];
  readonly goods: GoodsChange[] = [];
  readonly conditionRules: ConditionRules["conditionRules"];
  readonly field: Field;
  clock: Clock | null;
  time: number | undefined;
  keeping: Keeping | undefined;
  /** Put before the purpose of each die that is thrown out of turn. */
  purposePrefix = "";
  halted: Halt | null = null;
  /** An event that further dice may yet change, to be shown while they are awaited. */
  unsettled: GameEvent | null = null;
  #made = 0;

  constructor(
    book: ActionRules,
    readonly rules: Rules,
    readonly situation: Situation,
    private readonly dice: Dice,
    readonly overridden: boolean,
    readonly drafts: Drafts = new FreshDrafts(situation.creatures, book.copyOf),
  ) {
    this.conditionRules = book.conditionRules;
    this.field = situation.field;
    this.clock = situation.clock;
    this.time = situation.time;
    this.keeping = situation.keeping;
  }

  /** A creature as it is now, to look at. */
  peek(id: Id): Creature | undefined {
    return this.drafts.peek(id);
  }

  /** A creature to change. The situation's own is left alone. */
  creature(id: Id): MutableCreature {
    return this.drafts.take(id)?.creature ?? this.refuse({ reason: "gone", on: id });
  }

  /** Those of the ids that still exist, each once. */
  creatures(ids: readonly Id[]): MutableCreature[] {
    const { drafts } = this;
    const taken = drafts.touched.length;
    const found: MutableCreature[] = [];
    for (const id of ids) {
      const draft = drafts.take(id);
      if (draft) found.push(draft.creature);
    }
    return drafts.touched.length - taken === found.length ? found : [...new Set(found)];
  }

  everyone(): Creature[] {
    const all: Creature[] = [];
    for (const creature of this.situation.creatures.values()) all.push(this.peek(creature.id) ?? creature);
    return all;
  }

  item<Kind extends Item>(owner: Creature, id: Id, isKind: (item: Item) => item is Kind): Kind {
    for (const item of owner.items) if (item.id === id && isKind(item)) return item;
    return this.refuse({ reason: "itemGone", on: owner.id, item: id });
  }

  throw(request: DeclaredThrow): readonly number[] {
    const prefixed = this.purposePrefix ? { ...request, purpose: this.purposePrefix + request.purpose } : request;
    return this.dice.roll(prefixed) ?? this.#halt({ need: { throw: prefixed } });
  }

  roll(purpose: Purpose, by: Creature, sides: number): number {
    return this.throw({ purpose, by: by.id, dice: [sides] })[0] ?? 0;
  }

  ask(question: Question): Answer {
    return this.dice.decide(question) ?? this.#halt({ need: { question } });
  }

  /** Asks a question that is answered with creatures. Null if it is skipped, which is not the same as choosing nobody. */
  choose(question: Question): readonly Id[] | null {
    return this.aim(question)?.targets ?? null;
  }

  /** The same, for a question that may be answered with a point on the map. */
  aim(question: Question): Aimed | null {
    const answer = this.ask(question);
    if (answer === false) return null;
    return answer !== true && "targets" in answer ? answer : { targets: chosenIn(answer) };
  }

  /** Gives the creatures that the rules have found, or those that they found when this was first played. */
  confirm(question: Question, found: readonly Id[]): readonly Id[] {
    const answer = this.dice.decide(question) ?? this.#halt({ need: { question, found } });
    return answer === true ? found : chosenIn(answer);
  }

  /** What is told is final. */
  tell(event: GameEvent): void {
    this.unsettled = null;
    this.events.push(event);
  }

  /** Stops the action, unless the GM has overridden its blocks. */
  forbid(block: Block | null): void {
    if (block && !this.overridden) this.#halt({ block });
  }

  refuse(block: Block): never {
    return this.#halt({ block: { ...block, final: true } });
  }

  #halt(why: Halt): never {
    this.halted = why;
    throw HALT;
  }

  newId(): Id {
    return `${this.situation.actionId}-${++this.#made}`;
  }
}

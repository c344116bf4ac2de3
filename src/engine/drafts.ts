import { shortList } from "./lists.ts";
import type { Id } from "./values.ts";
import type { Creature, MutableCreature } from "./vocabulary.ts";

/** A creature that an action has asked to change, beside the situation's own. */
export interface Draft {
  readonly creature: MutableCreature;
  readonly before: Creature;
}

/** One action's working copies. */
export interface Drafts {
  /** In the order in which they were asked for. */
  readonly touched: readonly Draft[];
  /** Undefined if it has not been asked for. */
  find(id: Id): Draft | undefined;
  /** Undefined if there is no such creature. */
  take(id: Id): Draft | undefined;
  peek(id: Id): Creature | undefined;
}

/** Up to this many are found sooner by looking at each than by an index. */
const FEW = 16;

/** Each is copied from the situation when it is first asked for. */
export class FreshDrafts implements Drafts {
  readonly touched = shortList<Draft>();
  #index: Map<Id, Draft> | undefined;

  constructor(
    private readonly creatures: ReadonlyMap<Id, Creature>,
    private readonly copyOf: (creature: Creature) => MutableCreature,
  ) {}

  find(id: Id): Draft | undefined {
    if (this.#index) return this.#index.get(id);
    for (const draft of this.touched) if (draft.before.id === id) return draft;
    return undefined;
  }

  take(id: Id): Draft | undefined {
    let draft = this.find(id);
    const before = draft ? undefined : this.creatures.get(id);
    if (!before) return draft;
    this.touched.push((draft = { creature: this.copyOf(before), before }));
    if (this.#index) this.#index.set(id, draft);
    else if (this.touched.length > FEW) this.#index = new Map(this.touched.map((each) => [each.before.id, each]));
    return draft;
  }

  peek(id: Id): Creature | undefined {
    return this.find(id)?.creature ?? this.creatures.get(id);
  }
}

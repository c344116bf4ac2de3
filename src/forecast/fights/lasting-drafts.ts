import type { Draft, Drafts } from "../../engine/drafts.ts";
import type { Id } from "../../engine/values.ts";
import { copyOf, type Creature, type MutableCreature } from "../../rules/model/creature.ts";

/** Gives one copy of a creature the state of another. A test holds that no field is left out. */
export function restate(to: MutableCreature, from: Creature): void {
  to.hp = from.hp;
  to.maxHp = from.maxHp;
  to.hpDrained = from.hpDrained;
  to.con = from.con;
  to.xp = from.xp;
  to.affairs = from.affairs;
  to.turningsUsed = from.turningsUsed;
  to.spellsExpended = from.spellsExpended;
  to.at = from.at;
  to.engaging = from.engaging;
  to.memory = from.memory;
  to.initiativeRoll = from.initiativeRoll;
  to.initiative = from.initiative;
  to.initiativeLot = from.initiativeLot;
  to.moraleHeld = from.moraleHeld;
  to.items = from.items;
  to.conditions = from.conditions;
  to.engagedBy = from.engagedBy;
}

interface LastingDraft extends Draft {
  readonly before: MutableCreature;
  isTouched: boolean;
}

/** Working copies that serve every action of a fight. Between actions, each is the same as its creature. */
export class LastingDrafts implements Drafts {
  readonly touched: LastingDraft[] = [];
  /** As the last action left them. */
  readonly creatures = new Map<Id, Creature>();
  readonly #all = new Map<Id, LastingDraft>();

  /** Gives the copy of it that stays up to date. */
  add(creature: Creature): Creature {
    const before = copyOf(creature);
    this.creatures.set(creature.id, before);
    this.#all.set(creature.id, { creature: copyOf(creature), before, isTouched: false });
    return before;
  }

  find(id: Id): Draft | undefined {
    const draft = this.#all.get(id);
    return draft?.isTouched ? draft : undefined;
  }

  take(id: Id): Draft | undefined {
    const draft = this.#all.get(id);
    if (draft && !draft.isTouched) {
      draft.isTouched = true;
      this.touched.push(draft);
    }
    return draft;
  }

  peek(id: Id): Creature | undefined {
    const draft = this.#all.get(id);
    return draft?.isTouched ? draft.creature : draft?.before;
  }

  /** Makes the action's changes, and names each creature whose conditions are among them. */
  keep(review: (id: Id) => void): void {
    for (const { creature, before } of this.touched) {
      const { conditions } = before;
      restate(before, creature);
      if (conditions !== creature.conditions) review(creature.id);
    }
    this.#release();
  }

  discard(): void {
    for (const { creature, before } of this.touched) restate(creature, before);
    this.#release();
  }

  /** Setting the list's length would throw its room away. */
  #release(): void {
    for (let draft = this.touched.pop(); draft; draft = this.touched.pop()) draft.isTouched = false;
  }
}

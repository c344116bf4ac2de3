import type { Id } from "../../engine/values.ts";
import { type Blow, blowsOf, usualWeapons } from "../../rules/actions/routines.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { type Match, matchOf } from "./threats.ts";

/** What follows from one creature's weapons as they are, worked out when it is first wanted. */
export class Kit {
  readonly #matches = new Map<Id, Match>();
  #blows: readonly Blow[] | undefined;

  constructor(
    private readonly rules: Rules,
    readonly owner: Creature,
  ) {}

  /** The full attack of its owner, who must be under no condition. */
  usualBlows(owner: Creature): readonly Blow[] {
    return (this.#blows ??= blowsOf(this.rules, owner, usualWeapons(owner)));
  }

  against(foe: Creature): Match {
    let match = this.#matches.get(foe.id);
    if (!match) this.#matches.set(foe.id, (match = matchOf(this.rules, this.owner, foe)));
    return match;
  }
}

/** Most turns are fought with the weapons that every fight begins with, and most others with those of the turn before. */
export class Kits {
  readonly #first = new Map<Id, Kit>();
  readonly #latest = new Map<Id, Kit>();

  of(rules: Rules, creature: Creature): Kit {
    const first = this.#first.get(creature.id);
    const known = first?.owner.items === creature.items ? first : this.#latest.get(creature.id);
    if (known?.owner.items === creature.items) return known;
    const kit = new Kit(rules, creature);
    (first ? this.#latest : this.#first).set(creature.id, kit);
    return kit;
  }
}

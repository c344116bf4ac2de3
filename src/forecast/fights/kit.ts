import type { Creature } from "../../rules/model/creature.ts";
import type { Id } from "../../rules/model/values.ts";
import { type Blow, blowsOf, usualWeapons } from "../../rules/routines.ts";
import type { Packets } from "../../rules/settings.ts";
import { type Match, matchOf } from "./threats.ts";

/** What follows from one creature's weapons as they are, worked out when it is first wanted. */
export class Kit {
  readonly #matches = new Map<Id, Match>();
  #blows: readonly Blow[] | undefined;

  constructor(
    private readonly packets: Packets,
    readonly owner: Creature,
  ) {}

  /** The full attack of its owner, who must be under no condition. */
  usualBlows(owner: Creature): readonly Blow[] {
    return (this.#blows ??= blowsOf(this.packets, owner, usualWeapons(owner)));
  }

  against(foe: Creature): Match {
    let match = this.#matches.get(foe.id);
    if (!match) this.#matches.set(foe.id, (match = matchOf(this.packets, this.owner, foe)));
    return match;
  }
}

/** Most turns are fought with the weapons that every fight begins with, and most others with those of the turn before. */
export class Kits {
  readonly #first = new Map<Id, Kit>();
  readonly #latest = new Map<Id, Kit>();

  of(packets: Packets, creature: Creature): Kit {
    const first = this.#first.get(creature.id);
    const known = first?.owner.items === creature.items ? first : this.#latest.get(creature.id);
    if (known?.owner.items === creature.items) return known;
    const kit = new Kit(packets, creature);
    (first ? this.#latest : this.#first).set(creature.id, kit);
    return kit;
  }
}

/** Who can get at whom. There is no map, only the feet between the sides, which nobody gives back. */
import type { Id } from "../../engine/values.ts";
import { swallowerOf } from "../../rules/mechanics/captives.ts";
import { ADJACENT } from "../../rules/mechanics/distance.ts";
import { bayBlock } from "../../rules/packets/turn-undead/bay-blocks.ts";
import type { Arena, Combatant } from "./arena.ts";

/** A walk towards the foe, which with no map is no business of the rules. `gap` is the feet that are left. */
export interface Advance {
  readonly do: "advance";
  readonly by: Id;
  readonly target: Id;
  readonly feet: number;
  readonly gap: number;
}

export function enemiesOf({ standing }: Arena, { side }: Combatant): readonly Combatant[] {
  return side === "party" ? standing.foes : standing.party;
}

/** Standing, and with no belly or holy symbol between them. */
export function isOpenTo(actor: Combatant, other: Combatant): boolean {
  if (!other.standing || swallowerOf(other.creature)) return false;
  const { creature } = actor;
  if (!creature.conditions.length) return true;
  return (swallowerOf(creature) ?? other.id) === other.id && !bayBlock(creature, other.creature);
}

export class Ground {
  /** The sides begin out of each other's reach. */
  readonly isOpen: boolean;
  readonly #advanced = new Map<Id, number>();

  constructor(private readonly distance = 0) {
    this.isOpen = distance > ADJACENT;
  }

  begin(): void {
    if (this.isOpen) this.#advanced.clear();
  }

  /** In feet. Friends are always within each other's reach. */
  between(one: Combatant, other: Combatant): number {
    if (!this.isOpen || one.side === other.side) return ADJACENT;
    return Math.max(ADJACENT, this.distance - (this.#advanced.get(one.id) ?? 0) - (this.#advanced.get(other.id) ?? 0));
  }

  advance({ id }: Combatant, feet: number): void {
    this.#advanced.set(id, (this.#advanced.get(id) ?? 0) + feet);
  }
}

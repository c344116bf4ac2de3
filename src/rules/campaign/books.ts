import type { Goods } from "../../engine/goods-change.ts";
import type { Id } from "../../engine/values.ts";
import type { ActorSheet } from "../sheets/actors.ts";
import type { ItemSheet } from "../sheets/items.ts";
import type { PartyData } from "../sheets/party.ts";

/** An item as it is stored. `record` is the host's own, and has at least its name, type and system. */
export type Ware = ItemSheet & { readonly name: string; readonly img: string; readonly record: Goods["record"] };

/** What a deal may read, beyond the creatures of its situation. */
export interface Books {
  /** Null for a party, or for one who has been deleted. */
  sheet(id: Id): ActorSheet | null;
  party(id: Id): PartyData | null;
  /** The id by which parties and retainers know a creature, whichever token stands for it. Null if it has been deleted. */
  actor(id: Id): Id | null;
  /** Those whose employer is this actor. */
  retainers(employer: Id): readonly Id[];
  /** For one who may not be in the situation. */
  isDead(id: Id): boolean;
  /** In a combat that has begun and not been ended, by whichever of its tokens. A party's situation has no clock to tell it. */
  isFighting(id: Id): boolean;
  items(id: Id): readonly Ware[];
  /** An item of a compendium or of the sidebar, by a UUID that the intent holds. */
  ware(source: string): Ware | null;
}

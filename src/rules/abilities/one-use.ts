import type { Action } from "../../engine/action.ts";
import type { Ability } from "../model/ability.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Adjustment } from "../model/intent.ts";
import type { Weapon } from "../model/item.ts";

/** One use of an ability. */
export interface Use {
  readonly action: Action;
  readonly by: Creature;
  readonly ability: Ability;
  /** The weapon whose hit set it off. */
  readonly carrier?: Weapon | undefined;
  readonly adjust?: Adjustment | undefined;
}

/** What an effect does to one target. `halved` is for one who saved against what a save only halves. */
export type Befall = (target: MutableCreature, halved: boolean) => void;

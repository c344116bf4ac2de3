import type { Id } from "../../engine/values.ts";
import type { ConditionName } from "../../rules/model/condition.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Intent } from "../../rules/model/intent.ts";
import type { Member } from "./encounter.ts";
import type { Ending } from "./fight.ts";
import type { Advance } from "./ground.ts";
import type { Killer } from "./killers.ts";

export interface Step {
  readonly round: number;
  /** After the fight was decided. */
  readonly aftermath: boolean;
  readonly intent: Intent | Advance;
  readonly events: readonly GameEvent[];
}

/** How a creature came out of the fight. Only the party's dead have a killer. */
export interface Survivor extends Member {
  readonly id: Id;
  readonly hpBefore: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly conditions: readonly ConditionName[];
  readonly killer: Killer | null;
}

/** One fight, blow by blow. */
export interface Replay {
  readonly fight: number;
  readonly ending: Ending;
  readonly rounds: number;
  readonly steps: readonly Step[];
  readonly creatures: readonly Survivor[];
}

import type { Action } from "../../engine/action.ts";
import type { Block } from "../../engine/block.ts";
import type { Place } from "../../engine/values.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import type { Creature } from "../model/creature.ts";
import { approachBlock } from "../packets/turn-undead/bay-blocks.ts";

export function moveBlock(
  action: Pick<Action, "conditionRules" | "field" | "peek">,
  mover: Creature,
  to: Place | null,
): Block | null {
  return conditionBlock(action, mover, "move") ?? approachBlock(action, mover, to);
}

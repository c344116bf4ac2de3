import type { Action } from "../../engine/action.ts";
import { endOn } from "../../engine/conditions.ts";
import { baseOf } from "../base/games.ts";
import { exert } from "../combat/exertion.ts";
import { armorClass } from "../mechanics/armor-class.ts";
import { isAccessible, takeItem, unarmedBlow } from "../mechanics/hands.ts";
import { spendLostAttack } from "../mechanics/lost-attacks.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { isCarried } from "../model/item.ts";
import { engage } from "../packets/engagement.ts";
import { hostilityBlock, meleeBlock } from "./reach.ts";
import { swing } from "./strike.ts";

/** Sleight of Hand, or in the classic base the percent to pick pockets. In combat a touch attack must hit first. */
export function snatch(action: Action, intent: IntentOf<"snatch">): Result {
  const by = action.creature(intent.by);
  const target = action.creature(intent.target);
  const item = action.item(target, intent.item, isCarried);
  const hand = unarmedBlow(action.rules);
  if (!action.rules.maneuvers) action.refuse({ reason: "packetOff", on: by.id });
  if (by === target) action.refuse({ reason: "self", on: by.id });
  action.forbid(hostilityBlock(action, by, target) ?? meleeBlock(action, by, target, hand));
  action.forbid(
    isAccessible(item) ? null : { reason: "notAccessible", on: by.id, other: target.id, item: intent.item },
  );

  let touched = true;
  if (action.clock?.round) {
    if (spendLostAttack(action, by)) return "lost";
    engage(action, by, target);
    endOn(action, by, "attack");
    const grab = { by, weapon: hand, reason: "snatch", modifiers: [] } as const;
    touched = swing(action, grab, target, armorClass(action, target, by, true)) === "hit";
  }
  const check = baseOf(action.rules).pickPocket(intent.skill);
  const success = touched && rollCheck(action, by, "snatch", check).success;
  if (success) takeItem(action, target, { ...item, state: "stowed" }, by);
  exert(action, by);
  return success ? "hit" : "miss";
}

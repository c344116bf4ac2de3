import { hostilityBlock, meleeBlock } from "../../actions/reach.ts";
import { swing } from "../../actions/strike.ts";
import { armorClass } from "../../base/armor-class.ts";
import { spendLostAttack } from "../../base/conditions.ts";
import { isAccessible, takeItem, unarmedBlow } from "../../base/hands.ts";
import { rollCheck } from "../../base/roll-check.ts";
import { exert } from "../../base/vitality.ts";
import type { Fight } from "../../fight.ts";
import type { Result } from "../../model/events.ts";
import type { IntentOf } from "../../model/intent.ts";
import { isCarried } from "../../model/item.ts";
import { engage } from "../engagement.ts";

const SLEIGHT_OF_HAND_DC = 20;

/** Sleight of Hand, or in the classic base the percent to pick pockets. In combat a touch attack must hit first. */
export function snatch(fight: Fight, intent: IntentOf<"snatch">): Result {
  const by = fight.fighter(intent.by);
  const target = fight.fighter(intent.target);
  const item = fight.item(target, intent.item, isCarried);
  const hand = unarmedBlow(fight.packets);
  if (!fight.packets.maneuvers) fight.refuse({ reason: "packetOff", on: by.id });
  if (by === target) fight.refuse({ reason: "self", on: by.id });
  fight.forbid(hostilityBlock(by, target) ?? meleeBlock(fight, by, target, hand));
  fight.forbid(isAccessible(item) ? null : { reason: "notAccessible", on: by.id, other: target.id, item: intent.item });

  let touched = true;
  if (fight.clock?.round) {
    if (spendLostAttack(fight, by)) return "lost";
    engage(fight, by, target);
    const grab = { by, weapon: hand, reason: "snatch", modifiers: [] } as const;
    touched = swing(fight, grab, target, armorClass(target, by, true)).rolled.verdict === "hit";
  }
  const check =
    fight.packets.base === "d20"
      ? { dice: [20], bonus: intent.skill, atLeast: SLEIGHT_OF_HAND_DC }
      : { dice: [100], atMost: intent.skill };
  const success = touched && rollCheck(fight, by, { reason: "snatch", ...check }).success;
  if (success) takeItem(fight, target, { ...item, state: "stowed" }, by);
  exert(fight, by);
  return success ? "hit" : "miss";
}

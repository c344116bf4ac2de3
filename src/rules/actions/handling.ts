import type { Action } from "../../engine/action.ts";
import { displaced, fitted } from "../mechanics/bearing.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import { isFalseArm } from "../mechanics/false-limbs.ts";
import { fetchBlock, forgetDrop } from "../mechanics/fetching.ts";
import { isLit } from "../mechanics/flames.ts";
import { changeItem, drop, isUsedUp, isWeapon, lostLimbs, usesLimb } from "../mechanics/hands.ts";
import type { MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { type Carried, isCarried } from "../model/item.ts";
import { picksUpSlowly } from "../packets/fumbles.ts";

function stow(action: Action, by: MutableCreature, item: Carried): void {
  changeItem(by, item, { state: "stowed" });
  action.tell({ type: "stowed", on: by.id, item: item.id });
}

/** A weapon whose arm is lost goes to the other. */
function gripFor(action: Action, by: MutableCreature, item: Carried): Carried["grip"] {
  const lost = lostLimbs(by, "armLost");
  if (isFalseArm(item)) return lost.length ? item.grip : action.refuse({ reason: "noStump", on: by.id, item: item.id });
  if (item.type !== "weapon" || !lost.some((limb) => usesLimb(item, limb))) return item.grip;
  if (item.grip === "twoHanded" || lost.length > 1) action.refuse({ reason: "armLost", on: by.id, item: item.id });
  return item.grip === "primary" ? "offHand" : "primary";
}

/** Takes an item in hand or puts it on, putting away whatever is in its way. */
export function takeUp(action: Action, by: MutableCreature, item: Carried, state: "held" | "worn"): void {
  changeItem(by, item, { state, grip: gripFor(action, by, item) });
  const items = fitted(by, [item.id]);
  const inTheWay = displaced(by.items, items);
  if (inTheWay.some(({ id }) => id === item.id)) action.refuse({ reason: "noHand", on: by.id, item: item.id });
  by.items = items;
  for (const { id } of inTheWay) action.tell({ type: "stowed", on: by.id, item: id });
}

const FROM_STATES: Record<IntentOf<"handle">["how"], readonly Carried["state"][]> = {
  pickUp: ["dropped"],
  draw: ["stowed"],
  hold: ["stowed", "worn"],
  stow: ["held", "worn"],
  drop: ["held", "worn", "stowed"],
  repair: ["broken", "held", "worn", "stowed", "dropped"],
  restorePlus: ["broken", "held", "worn", "stowed", "dropped"],
};

export function handle(action: Action, { by: id, item: itemId, how }: IntentOf<"handle">): Result {
  const by = action.creature(id);
  const item = action.item(by, itemId, isCarried);
  const about = { on: id, item: itemId };
  if (!FROM_STATES[how].includes(item.state))
    action.refuse({ reason: item.state === "broken" ? "broken" : "nothingToDo", ...about });
  if (how === "repair") {
    changeItem(by, item, { wear: 0, state: item.state === "broken" ? "stowed" : item.state });
    action.tell({ type: "repaired", ...about });
  } else if (how === "restorePlus") {
    changeItem(by, item, { plus: item.plus + 1, ...(isWeapon(item) && { plusLost: Math.max(0, item.plusLost - 1) }) });
    action.tell({ type: "regainedPlus", ...about, amount: item.plus + 1 });
  } else {
    action.forbid(conditionBlock(action, by, "act"));
    if (how === "drop") drop(action, by, item);
    else if (how === "stow") stow(action, by, item);
    else {
      if (isUsedUp(item)) action.refuse({ reason: "noneLeft", ...about });
      if (how === "pickUp") {
        action.forbid(fetchBlock(action, by, itemId, by));
        forgetDrop(by, itemId);
      }
      const isWielded =
        item.type === "weapon" || item.type === "shield" || (item.type === "gear" && (how === "hold" || isLit(item)));
      if (isWielded || how !== "pickUp") takeUp(action, by, item, isWielded ? "held" : "worn");
      else changeItem(by, item, { state: "stowed" });
      const slow = picksUpSlowly(action);
      action.tell({ type: how !== "pickUp" ? "drew" : slow ? "pickedUpSlowly" : "pickedUp", ...about });
    }
  }
  return "done";
}

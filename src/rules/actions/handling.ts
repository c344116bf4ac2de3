import { displaced, fitted } from "../base/bearing.ts";
import { conditionBlock } from "../base/condition-effects.ts";
import { changeItem, drop, isUsedUp, isWeapon, lostLimbs, usesLimb } from "../base/hands.ts";
import type { Fight } from "../fight.ts";
import type { Fighter } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { type Carried, isCarried } from "../model/item.ts";
import { suffer } from "../packets/fumbles.ts";

function stow(fight: Fight, by: Fighter, item: Carried): void {
  changeItem(by, item, { state: "stowed" });
  fight.tell({ type: "stowed", on: by.id, item: item.id });
}

/** A weapon whose arm is lost goes to the other. */
function gripFor(fight: Fight, by: Fighter, item: Carried): Carried["grip"] {
  const lost = lostLimbs(by, "armLost");
  if (item.type !== "weapon" || !lost.some((limb) => usesLimb(item, limb))) return item.grip;
  if (item.grip === "twoHanded" || lost.length > 1) fight.refuse({ reason: "armLost", on: by.id, item: item.id });
  return item.grip === "primary" ? "offHand" : "primary";
}

/** Takes an item in hand or puts it on, putting away whatever is in its way. */
function use(fight: Fight, by: Fighter, item: Carried, state: "held" | "worn"): void {
  changeItem(by, item, { state, grip: gripFor(fight, by, item) });
  const items = fitted(by, [item.id]);
  const inTheWay = displaced(by.items, items);
  if (inTheWay.some(({ id }) => id === item.id)) fight.refuse({ reason: "noHand", on: by.id, item: item.id });
  by.items = items;
  for (const { id } of inTheWay) fight.tell({ type: "stowed", on: by.id, item: id });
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

export function handle(fight: Fight, { by: id, item: itemId, how }: IntentOf<"handle">): Result {
  const by = fight.fighter(id);
  const item = fight.item(by, itemId, isCarried);
  const about = { on: id, item: itemId };
  if (!FROM_STATES[how].includes(item.state))
    fight.refuse({ reason: item.state === "broken" ? "broken" : "nothingToDo", ...about });
  if (how === "repair") {
    changeItem(by, item, { wear: 0, state: item.state === "broken" ? "stowed" : item.state });
    fight.tell({ type: "repaired", ...about });
  } else if (how === "restorePlus") {
    changeItem(by, item, { plus: item.plus + 1, ...(isWeapon(item) && { plusLost: Math.max(0, item.plusLost - 1) }) });
    fight.tell({ type: "regainedPlus", ...about, amount: item.plus + 1 });
  } else {
    fight.forbid(conditionBlock(by, "act"));
    if (how === "drop") drop(fight, by, item);
    else if (how === "stow") stow(fight, by, item);
    else {
      if (isUsedUp(item)) fight.refuse({ reason: "noneLeft", ...about });
      const isWielded = item.type === "weapon" || item.type === "shield" || (item.type === "gear" && how === "hold");
      if (isWielded || how !== "pickUp") use(fight, by, item, isWielded ? "held" : "worn");
      else changeItem(by, item, { state: "stowed" });
      const slow = fight.packets.fumbles && Boolean(fight.clock?.round);
      fight.tell({ type: how !== "pickUp" ? "drew" : slow ? "pickedUpSlowly" : "pickedUp", ...about });
    }
  }
  return "done";
}

/** The fumble that the GM chose when there was no d6 to grade it. */
export function chosenFumble(fight: Fight, { by, item, mishap }: IntentOf<"fumble">): Result {
  const fumbler = fight.fighter(by);
  const weapon = fight.item(fumbler, item, isWeapon);
  if (weapon.state !== "held") fight.refuse({ reason: "notInHand", on: by, item });
  suffer(fight, fumbler, weapon, mishap);
  return "done";
}

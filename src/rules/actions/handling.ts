import { conditionBlock } from "../base/condition-effects.ts";
import { changeItem, drop, freeHands, isWeapon, LIMBS, lostLimbs, usesLimb } from "../base/hands.ts";
import type { Fight } from "../fight.ts";
import type { Fighter } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { type Carried, isCarried, isInHand } from "../model/item.ts";
import { suffer } from "../packets/fumbles.ts";

function stow(fight: Fight, by: Fighter, item: Carried): void {
  changeItem(by, item, { state: "stowed" });
  fight.tell({ type: "stowed", on: by.id, item: item.id });
}

/** Takes an item in hand, putting away whatever was there. One that has lost its arm goes to the other. */
function wield(fight: Fight, by: Fighter, item: Carried): void {
  const lost = lostLimbs(by, "armLost");
  let { grip } = item;
  if (lost.some((limb) => usesLimb(item, limb))) {
    if (grip === "twoHanded" || lost.length > 1) fight.forbid({ reason: "armLost", on: by.id, item: item.id });
    else grip = grip === "primary" ? "offHand" : "primary";
  }
  const taken = LIMBS.filter((limb) => usesLimb({ grip }, limb) && !freeHands(by).includes(limb));
  // A monster's listed weapons are all at the ready, whatever its hands.
  const inTheWay = by.items.filter(isInHand).filter((held) => !isWeapon(held) || held.listedBonus === null);
  for (const held of inTheWay) if (taken.some((limb) => usesLimb(held, limb))) stow(fight, by, held);
  changeItem(by, item, { state: "held", grip });
}

const FROM_STATES: Record<IntentOf<"handle">["how"], readonly Carried["state"][]> = {
  pickUp: ["dropped"],
  draw: ["stowed"],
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
    changeItem(by, item, { plus: item.plus + 1 });
    fight.tell({ type: "regainedPlus", ...about, amount: item.plus + 1 });
  } else {
    fight.forbid(conditionBlock(by, "act"));
    if (how === "drop") drop(fight, by, item);
    else if (how === "stow") stow(fight, by, item);
    else {
      if (item.type === "weapon" || item.type === "shield") wield(fight, by, item);
      else changeItem(by, item, { state: how === "draw" ? "worn" : "stowed" });
      const slow = fight.packets.fumbles && Boolean(fight.clock?.round);
      fight.tell({ type: how === "draw" ? "drew" : slow ? "pickedUpSlowly" : "pickedUp", ...about });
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

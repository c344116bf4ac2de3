import type { Action } from "../../engine/action.ts";
import { breakItem, changeItem, drop, isLoose } from "../mechanics/hands.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { MutableCreature } from "../model/creature.ts";
import type { AttackDie } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import type { Weapon } from "../model/item.ts";
import { FUMBLE_GRADES, gradeOf } from "./roll-to-hit.ts";

export const WEAPON_SAVE = 16;

type Mishap = IntentOf<"fumble">["mishap"];
const MISHAPS: Partial<Record<number, Mishap>> = FUMBLE_GRADES;
const TOLD = { miss: "fumbledMiss", drop: "fumbledDrop", break: "fumbledBreak" } as const;

/** A weapon that would break rolls d20 + its plus. A failure costs an enchanted one a plus and breaks any other. */
function strain(action: Action, by: MutableCreature, weapon: Weapon): void {
  if (action.rules.fumbles) {
    const save = { dice: [20], bonus: weapon.plus, atLeast: WEAPON_SAVE };
    if (rollCheck(action, by, "weaponSave", save).success) return;
    if (weapon.plus > 0) {
      changeItem(by, weapon, { plus: weapon.plus - 1, plusLost: weapon.plusLost + 1 });
      action.tell({ type: "lostPlus", on: by.id, item: weapon.id, amount: weapon.plus - 1 });
      return;
    }
  }
  breakItem(action, by, weapon);
}

export function suffer(action: Action, by: MutableCreature, weapon: Weapon, graded: Mishap): void {
  // A flask is lost however it was thrown, and the rest of its stack is not in the hand.
  const mishap =
    weapon.kind === "natural" || weapon.shatters || (graded === "drop" && !isLoose(weapon)) ? "miss" : graded;
  action.tell({ type: TOLD[mishap], on: by.id, item: weapon.id });
  if (mishap === "drop") drop(action, by, weapon);
  if (mishap === "break") strain(action, by, weapon);
}

/** The d6 grades a fumble. Without the d6, the GM chooses from the card. */
export function fumble(action: Action, by: MutableCreature, weapon: Weapon, die: AttackDie): void {
  if (weapon.kind === "natural" || weapon.shatters) suffer(action, by, weapon, "miss");
  else if (action.rules.rollToHit) suffer(action, by, weapon, MISHAPS[gradeOf(action, by, die)] ?? "miss");
  else {
    for (const mishap of ["drop", "break", "miss"] as const) {
      action.tell({
        type: "offered",
        on: by.id,
        gmOnly: true,
        intent: { do: "fumble", by: by.id, item: weapon.id, mishap },
      });
    }
  }
}

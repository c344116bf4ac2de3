import * as v from "valibot";
import type { Action } from "../../engine/action.ts";
import { IdSchema } from "../../engine/values.ts";
import { dropFlames } from "../mechanics/flames.ts";
import { breakItem, changeItem, drop, isLoose, isWeapon } from "../mechanics/hands.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { MutableCreature } from "../model/creature.ts";
import { type Declarations, onIn } from "../model/declarations.ts";
import type { Rules } from "../model/declared.ts";
import type { AttackDie, Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import type { Weapon } from "../model/item.ts";
import { FUMBLE_GRADES, gradeOf } from "./roll-to-hit.ts";

export const FUMBLES = {
  author: "glory",
  settings: { fumbles: onIn("glory", "combined") },
  intents: {
    /** The GM's choice, when there was no d6 to grade it. */
    fumble: {
      fields: { by: IdSchema, item: IdSchema, mishap: v.picklist(["drop", "break", "miss"]) },
      askedBy: "gm",
      offerLasts: "turn",
    },
  },
  dice: { weaponSave: { read: "check", affectsOnly: "laterActions" } },
  events: {
    fumbledMiss: {},
    fumbledDrop: {},
    fumbledBreak: {},
    lostPlus: { tone: "bad", toldTo: "owner" },
    regainedPlus: {},
    pickedUpSlowly: {},
  },
} as const satisfies Declarations;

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

function suffer(action: Action, by: MutableCreature, weapon: Weapon, graded: Mishap): void {
  // A flask is lost however it was thrown, and the rest of its stack is not in the hand.
  const mishap =
    weapon.kind === "natural" || weapon.shatters || (graded === "drop" && !isLoose(weapon)) ? "miss" : graded;
  action.tell({ type: TOLD[mishap], on: by.id, item: weapon.id });
  if (mishap === "drop") {
    drop(action, by, weapon);
    dropFlames(action, by);
  }
  if (mishap === "break") strain(action, by, weapon);
}

export function isFumble({ rollToHit, fumbles }: Rules, { natural }: AttackDie): boolean {
  return natural === 1 && (rollToHit || fumbles);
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

export function chosenFumble(action: Action, { by, item, mishap }: IntentOf<"fumble">): Result {
  const fumbler = action.creature(by);
  const weapon = action.item(fumbler, item, isWeapon);
  if (weapon.state !== "held") action.refuse({ reason: "notInHand", on: by, item });
  suffer(action, fumbler, weapon, mishap);
  return "done";
}

/** In a fight, picking up what was dropped takes the whole round. */
export function picksUpSlowly({ rules, clock }: Action): boolean {
  return rules.fumbles && Boolean(clock?.round);
}

import type { Action } from "../../engine/action.ts";
import { isHelpless } from "../mechanics/condition-effects.ts";
import { ADJACENT } from "../mechanics/distance.ts";
import { dropFlames, flamesInHand } from "../mechanics/flames.ts";
import { drop, isLoose, isWeapon, mainOf } from "../mechanics/hands.ts";
import { loseAttack } from "../mechanics/lost-attacks.ts";
import { push } from "../mechanics/push.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import { makesSave } from "../mechanics/saves.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { type Declarations, onIn } from "../model/declarations.ts";

export const STAGGERING_BLOWS = {
  author: "glory",
  settings: { staggeringBlows: onIn("glory", "combined") },
  dice: { staggerSave: { read: "save" }, staggerDrop: { read: "check", affectsOnly: "laterActions" } },
  events: { staggered: { tone: "bad", toldTo: "owner" } },
  modifiers: ["blow"],
  saves: ["stagger"],
} as const satisfies Declarations;

const THRESHOLD = 10;
const WORST_PENALTY = 4;
const KEEPS_WEAPON_FROM = 4;

export function staggeringBlow(action: Action, by: Creature, victim: MutableCreature, taken: number): void {
  if (!action.rules.staggeringBlows || taken < THRESHOLD || !victim.profile.humanoid || isHelpless(action, victim))
    return;
  const modifiers = [{ source: "blow", value: -Math.min(WORST_PENALTY, taken - THRESHOLD) }] as const;
  if (makesSave(action, victim, { save: "breath", reason: "stagger", purpose: "staggerSave", modifiers })) return;

  action.tell({ type: "staggered", on: victim.id });
  push(action, by, victim, ADJACENT);
  loseAttack(action, victim, { under: "staggeringBlows" });

  const weapon = mainOf(victim.items.filter(isLoose).filter(isWeapon));
  if (!weapon && !flamesInHand(victim).length) return;
  const { success } = rollCheck(action, victim, "staggerDrop", { dice: [6], atLeast: KEEPS_WEAPON_FROM });
  if (success) return;
  if (weapon) drop(action, victim, weapon);
  dropFlames(action, victim);
}

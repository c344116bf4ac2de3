import type { Action } from "../../engine/action.ts";
import { formulaOf } from "../../engine/amounts.ts";
import { end, ruleOf } from "../../engine/conditions.ts";
import { abilityAt } from "../abilities/at-level.ts";
import { isPlayable } from "../abilities/playable.ts";
import { applyAbility, comesOff, USUAL_DC } from "../abilities/use.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import { makesSave, saveInBase } from "../mechanics/saves.ts";
import { formulasOf } from "../model/ability.ts";
import type { Result } from "../model/events.ts";
import { HAZARD } from "../model/hazard.ts";
import type { IntentOf } from "../model/intent.ts";

/** An ability with no creature behind it: a trap, a fall, bad air. */
export function callSave(action: Action, { targets, ability: written, adjust }: IntentOf<"callSave">): Result {
  if (!isPlayable(action, written)) action.refuse({ reason: "unreadable", on: HAZARD.id });
  const use = { action, by: HAZARD, ability: abilityAt(written, 1, USUAL_DC), adjust };
  for (const formula of formulasOf(use.ability)) formulaOf(action, HAZARD, formula);
  const victims = [...new Set(targets)].map((id) => action.creature(id));
  if (comesOff(use)) applyAbility(use, victims);
  return victims.length ? "done" : "unaimed";
}

/** Tearing loose from a web or a monster's hold is a save against Paralysis, with STR. */
export function breakFree(action: Action, { by }: IntentOf<"breakFree">): Result {
  const captive = action.creature(by);
  const bonds = captive.conditions.filter(({ name }) => ruleOf(action, name).escapable);
  if (!bonds.length) action.refuse({ reason: "notHeld", on: by });
  action.forbid(conditionBlock(action, captive, "act"));
  const isFree = makesSave(action, captive, {
    save: saveInBase(action.rules, "paralysis"),
    reason: "breakFree",
    purpose: "save",
    modifiers: [{ source: "str", value: captive.profile.str }],
    dc: USUAL_DC + 5,
  });
  for (const { id } of isFree ? bonds : []) end(action, captive, id);
  return "done";
}

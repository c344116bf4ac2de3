/** Using a torch, a lantern or anything else that is itself a light. */
import type { Action } from "../../engine/action.ts";
import { SECONDS_PER_ROUND } from "../../engine/durations.ts";
import { checkUsable, payFor, usesLeft } from "../abilities/cost.ts";
import { applyAbility, comesOff } from "../abilities/use.ts";
import { LONGEST_BURN } from "../light/declarations.ts";
import { isBurntUp } from "../light/kindling.ts";
import { conditionBlock } from "../mechanics/condition-effects.ts";
import { isDisenchanted } from "../mechanics/enchantment.ts";
import { forgetDrop } from "../mechanics/fetching.ts";
import { flameOf, isLit, keepFallen, putOut, secondsLeft } from "../mechanics/flames.ts";
import { changeItem } from "../mechanics/hands.ts";
import { rollRounds } from "../mechanics/rounds.ts";
import { type Ability, costOf } from "../model/ability.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Carried, Item } from "../model/item.ts";
import { takeUp } from "./handling.ts";

/** The next torch comes out of the pack, and the one on the ground is left to burn away. */
function abandon(action: Action, by: MutableCreature, item: Carried): Carried {
  const { time = 0 } = action;
  const [left, radius = 0] = [secondsLeft(item, time), flameOf(item)?.radius];
  const lying = by.memory.fallenLights ?? [];
  const fallen = lying.find(({ id }) => id === item.id);
  if (left && fallen) {
    const abandoned = { ...fallen, id: action.newId(), abandoned: { radius, until: time + left } };
    keepFallen(by, [...lying.filter((light) => light !== fallen), abandoned]);
  }
  if (left) action.tell({ type: "leftBurning", on: by.id, item: item.id, amount: left });
  forgetDrop(by, item.id);
  const spares = { litAt: null, burnLeft: 0, state: "stowed" } as const;
  changeItem(by, item, spares);
  return { ...item, ...spares };
}

/** What a fresh lighting is paid from: its fuel, or the thing itself. The GM can waive either. */
function stockFor(action: Action, by: Creature, item: Carried, ability: Ability): Item | undefined {
  const stock = flameOf(item)?.fuel ? by.items.find(({ id }) => id === item.fuel) : item;
  if (stock !== item && (stock ? usesLeft(stock) : 0) < costOf(ability))
    action.forbid({ reason: "noFuel", on: by.id, item: item.id });
  if (stock) checkUsable(action, by, stock, ability);
  return stock;
}

function ready(action: Action, by: MutableCreature, item: Carried): void {
  const state = item.type === "armor" || flameOf(item)?.worn ? "worn" : "held";
  if (item.state !== state) takeUp(action, by, item, state);
}

function lightAfresh(action: Action, by: MutableCreature, item: Carried, ability: Ability): void {
  const stock = stockFor(action, by, item, ability);
  ready(action, by, item);
  const use = { action, by, ability: { ...ability, effects: ability.effects.filter(({ type }) => type !== "light") } };
  if (!comesOff(use)) return;
  if (stock) payFor(by, stock, ability);
  const rounds = rollRounds(action, by, flameOf(item)?.lasts ?? "", "effect") ?? 0;
  const burnLeft = Math.min(LONGEST_BURN, rounds * SECONDS_PER_ROUND);
  changeItem(by, item, { litAt: Math.floor(action.time ?? 0), burnLeft });
  action.tell({ type: "lit", on: by.id, item: item.id, ...(burnLeft > 0 && { amount: burnLeft }) });
  if (stock && stock !== item && costOf(ability)) action.tell({ type: "fuelUsed", on: by.id, item: stock.id });
  if (use.ability.effects.length) applyAbility(use, [by]);
}

/** It lights what is out, with whatever was left of it, and puts out what is lit. */
export function kindle(action: Action, by: MutableCreature, given: Carried, ability: Ability): Result {
  const about = { on: by.id, item: given.id };
  action.forbid(conditionBlock(action, by, "act"));
  const hasSpare = given.state === "dropped" && isLit(given) && isBurntUp(given) && usesLeft(given) > 0;
  const item = hasSpare ? abandon(action, by, given) : given;
  if (item.state === "broken") action.refuse({ reason: "broken", ...about });
  if (item.state === "dropped") action.forbid({ reason: "notInHand", ...about });
  if (isLit(item)) {
    putOut(action, by, item);
    return "done";
  }
  if (item.type === "weapon" && isDisenchanted(item)) action.forbid({ reason: "broken", ...about });
  const left = secondsLeft(item);
  if (left) {
    ready(action, by, item);
    changeItem(by, item, { litAt: Math.floor(action.time ?? 0) });
    action.tell({ type: "relit", ...about, amount: left });
  } else lightAfresh(action, by, item, ability);
  return "done";
}

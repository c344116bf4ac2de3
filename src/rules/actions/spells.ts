/** Using an ability on purpose: a spell, a scroll, a potion, a wand, a dragon's breath. */
import type { Action } from "../../engine/action.ts";
import { endOn, has, lapsingFirst } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { checkUsable, payFor } from "../abilities/cost.ts";
import { type Aim, aimBlock, areaOf, isInRange, surroundsUser, targetsOf } from "../abilities/targets.ts";
import { abilityIn, isCast } from "../abilities/ability-in.ts";
import { applyAbility, comesOff } from "../abilities/use.ts";
import { exert } from "../combat/exertion.ts";
import { isKindling } from "../light/kindling.ts";
import { armorClass } from "../mechanics/armor-class.ts";
import { bellyBlock } from "../mechanics/captives.ts";
import { conditionBlock, isHelpless, sideOf } from "../mechanics/condition-effects.ts";
import { isWithin, naturalReach } from "../mechanics/distance.ts";
import { isDisenchanted } from "../mechanics/enchantment.ts";
import { unarmedBlow } from "../mechanics/hands.ts";
import { type Ability, takesOf } from "../model/ability.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { Adjustment, IntentOf } from "../model/intent.ts";
import { isCarried, type Item } from "../model/item.ts";
import { delaySpell, dropSpell } from "../packets/spell-delay.ts";
import { kindle } from "./kindle.ts";
import { swing } from "./strike.ts";

/** One of an item's abilities. `nth` is set only if it was named. */
interface Means {
  readonly item: Item;
  readonly ability: Ability;
  readonly nth: number | undefined;
}

function meansOf({ items }: Creature, id: Id | undefined, nth: number | undefined): Means | undefined {
  const item = items.find((candidate) => candidate.id === id);
  const ability = item && abilityIn(item, nth);
  return item && ability && { item, ability, nth };
}

function sourceOf({ item, nth }: Means): { item: Id; ability?: number } {
  return { item: item.id, ...(nth !== undefined && { ability: nth }) };
}

/** A wand or a scroll is drawn as it is used. A weapon must be in hand, and armour on. */
function usableMeans(action: Action, by: Creature, id: Id, nth?: number): Means {
  const about = { on: by.id, item: id };
  const means = meansOf(by, id, nth) ?? action.refuse({ reason: "itemGone", ...about });
  const { item, ability } = means;
  if (isCarried(item)) {
    if (item.state === "broken" || (item.type === "weapon" && isDisenchanted(item)))
      action.forbid({ reason: "broken", ...about });
    if (item.state === "dropped" || (item.state === "stowed" && item.type !== "gear"))
      action.forbid({ reason: "notInHand", ...about });
  }
  checkUsable(action, by, item, ability);
  return means;
}

/** A friend, or one who is helpless, needs no roll. */
function touches(action: Action, by: MutableCreature, target: Creature): boolean {
  if (sideOf(by) === sideOf(target) || isHelpless(action, target)) return true;
  const blow = { by, weapon: unarmedBlow(action.rules), reason: "attack", modifiers: [] } as const;
  return swing(action, blow, target, armorClass(action, target, by, true)) === "hit";
}

function release(action: Action, by: MutableCreature, means: Means, aim: Aim, adjust?: Adjustment): void {
  const use = { action, by, ability: means.ability, adjust };
  payFor(by, means.item, means.ability);
  const targets = targetsOf(action, by, means.ability, aim, sourceOf(means));
  if (!targets.length && areaOf(action.field, by, means.ability, aim)) action.tell({ type: "nobodyCaught", on: by.id });
  if (!comesOff(use)) return;
  const reached = means.ability.touch ? targets.filter((target) => touches(action, by, target)) : targets;
  if (reached.length || !targets.length) applyAbility(use, reached);
}

function cast(action: Action, caster: MutableCreature, spell: Means | undefined, aim: Aim, adjust?: Adjustment): void {
  caster.spellsExpended++;
  action.tell({ type: "spellResolved", on: caster.id, ...(spell ? { item: spell.item.id } : {}) });
  endOn(action, caster, "attack");
  if (spell) release(action, caster, spell, aim, adjust);
  exert(action, caster);
}

function checkAim(action: Action, by: Creature, { item, ability }: Means, aim: Aim): void {
  action.forbid(aimBlock(action.situation, by, item.id, ability, aim));
}

/** With the engagement packet off, or out of combat, a spell resolves at once. */
export function beginSpell(action: Action, intent: Omit<IntentOf<"beginSpell">, "do">): Result {
  const { by, item, ability, adjust } = intent;
  const caster = action.creature(by);
  const spell = item === null ? undefined : usableMeans(action, caster, item, ability);
  action.forbid(conditionBlock(action, caster, "attack") ?? conditionBlock(action, caster, "cast"));
  if (has(caster, "casting")) action.refuse({ reason: "alreadyCasting", on: by });
  if (delaySpell(action, caster, item, ability)) return "done";
  if (spell) checkAim(action, caster, spell, intent);
  cast(action, caster, spell, intent, adjust);
  return "done";
}

/** What a late answer reaches. A block here would hold up the round, so what is too far off is only told. */
function withinRange(action: Action, caster: Creature, { item, ability }: Means, aim: Aim): Aim {
  if (!aimBlock(action.situation, caster, item.id, ability, aim)) return aim;
  const isNear = (id: Id): boolean => isInRange(action.field, caster, ability, action.peek(id) ?? caster);
  const beyond = aim.aim ? [caster.id] : aim.targets.filter((id) => !isNear(id));
  for (const on of beyond) action.tell({ type: "beyondRange", on });
  return { targets: aim.aim ? [] : aim.targets.filter(isNear) };
}

/** Resolves the spell that the caster has begun, if any. It is aimed now, and is dropped if that reaches nobody. */
export function finishSpell(action: Action, caster: MutableCreature, adjust?: Adjustment): void {
  // A spell that Undo has put back may stand beside the next one begun.
  const [casting] = lapsingFirst(caster, "casting");
  if (!casting) return;
  const spell = meansOf(caster, casting.item, casting.ability);
  const asks = spell && takesOf(spell.ability) !== "self" && !(caster.at && surroundsUser(spell.ability));
  const given = asks ? action.aim({ ask: "targets", by: caster.id, ...sourceOf(spell) }) : { targets: [] };
  const aim = given && spell && !given.override ? withinRange(action, caster, spell, given) : given;
  if (!aim || (aim !== given && !aim.targets.length)) {
    dropSpell(action, caster, casting);
    return;
  }
  caster.conditions = caster.conditions.filter((condition) => condition !== casting);
  cast(action, caster, spell, aim, adjust);
}

/** What is no spell takes effect at once, even in melee, and no blow can spoil it. */
export function use(action: Action, intent: IntentOf<"use">): Result {
  const by = action.creature(intent.by);
  const light = meansOf(by, intent.item, intent.ability);
  if (light && isKindling(light.item, light.ability)) return kindle(action, by, light.item, light.ability);
  const means = usableMeans(action, by, intent.item, intent.ability);
  if (means.item.type === "potion") return potion(action, { ...intent, target: intent.targets[0] ?? intent.by });
  if (isCast(means.ability)) return beginSpell(action, intent);
  action.forbid(conditionBlock(action, by, takesOf(means.ability) === "self" ? "act" : "attack"));
  checkAim(action, by, means, intent);
  action.tell({ type: "abilityUsed", on: by.id, item: intent.item });
  endOn(action, by, "attack");
  release(action, by, means, intent, intent.adjust);
  exert(action, by);
  return "done";
}

/** A potion can be drunk while engaged, or given to someone within reach. */
export function potion(action: Action, intent: Omit<IntentOf<"potion">, "do">): Result {
  const { by, item, target, ability: nth, adjust } = intent;
  const owner = action.creature(by);
  const drinker = action.creature(target);
  const { item: dose, ability } = usableMeans(action, owner, item, nth);
  const between = { on: by, other: target };
  if (dose.type !== "potion") action.refuse({ reason: "itemGone", on: by, item });
  action.forbid(conditionBlock(action, owner, "act") ?? bellyBlock(owner, drinker));
  if (has(drinker, "dead")) action.forbid({ reason: "targetDead", ...between });
  if (!isWithin(action.field, owner, drinker, naturalReach(owner))) action.forbid({ reason: "outOfReach", ...between });
  payFor(owner, dose, ability);
  action.tell({ type: "drank", on: target, other: by, item });
  const draught = { action, by: owner, ability, adjust };
  if (comesOff(draught)) applyAbility(draught, [drinker]);
  return "done";
}

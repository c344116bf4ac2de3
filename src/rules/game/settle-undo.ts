/** What follows when changes are reversed, or made, later than their time. `was` is a creature before that. */
import type { Action } from "../../engine/action.ts";
import { type Change, conditionOf, isBeginning } from "../../engine/changes.ts";
import { end, has } from "../../engine/conditions.ts";
import type { Reversal } from "../../engine/undo.ts";
import { remindOfMorale } from "../actions/morale-due.ts";
import { settle } from "../combat/settle.ts";
import { fitted, stateOnArrival } from "../mechanics/bearing.ts";
import { can } from "../mechanics/condition-effects.ts";
import { settleDrain } from "../mechanics/drain.ts";
import { tendFlames } from "../mechanics/flames.ts";
import { breakItem, changeItem } from "../mechanics/hands.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import { isCarried } from "../model/item.ts";
import { MORTAL_WOUND_HEALING } from "../packets/critical-table/mortal-wounds.ts";
import { indexEngagements, interruptSpell, settleEngagements } from "../packets/engagement.ts";
import { settleGrips } from "../packets/maneuvers/grips.ts";
import { isVital, settleLife } from "./settle-life.ts";
import { noteWithdrawn, shedWithdrawn } from "./withdrawn.ts";

/** What goes back into a hand or onto a body takes the place of whatever has been put there since. */
function makeRoomAgain(creature: MutableCreature, was: Creature, changes: readonly Change[]): void {
  const isMoved = (id: string): boolean => {
    const [now, then] = [creature, was].map(({ items }) => items.filter(isCarried).find((item) => item.id === id));
    return now?.state !== then?.state || now?.grip !== then?.grip;
  };
  const ids = changes
    .flatMap((change) => (change.of === "owner" ? [change.item, change.becomes] : "item" in change ? change.item : []))
    .filter(isMoved);
  // A wound that comes late may cost an arm that holds something else by now.
  if (ids.length || changes.some(isBeginning)) creature.items = fitted(creature, ids);
}

/** An item is broken by its wear for just as long as that is all of its hit points. */
function settleWear(action: Action, creature: MutableCreature, was: Creature): void {
  for (const item of creature.items === was.items ? [] : creature.items.filter(isCarried)) {
    const before = was.items.filter(isCarried).find(({ id }) => id === item.id);
    if (!before || before.wear === item.wear) continue;
    if (item.wear > item.hp) changeItem(creature, item, { wear: item.hp });
    if (item.wear >= item.hp && item.state !== "broken") breakItem(action, creature, item);
    else if (item.wear < item.hp && before.wear >= item.hp && item.state === "broken") {
      const state = item.type === "weapon" || item.type === "shield" ? "held" : "worn";
      changeItem(creature, item, { state: stateOnArrival(creature, { ...item, state }) });
      action.tell({ type: "repaired", on: creature.id, item: item.id });
    }
  }
}

/** Undoing damage that has since been healed must not leave more hit points than the creature can have. */
function capHitPoints(creature: MutableCreature, was: Creature, { undone }: Reversal): void {
  const had = undone.flatMap((change) => (change.of === "creature" && change.field === "hp" ? change.before : []));
  creature.hp = Math.min(creature.hp, Math.max(creature.maxHp, was.hp, ...had));
  // Nor does a level that is taken back bring anybody down.
  if (was.hp > 0 && creature.affairs?.level !== was.affairs?.level) creature.hp = Math.max(1, creature.hp);
}

/** Healing may now add up to a closed wound, and nothing outlasts the condition that it is part of. */
function settleWounds(action: Action, creature: MutableCreature): void {
  for (const { id, name, amount = 0 } of creature.conditions) {
    if (name !== "mortalWound" || amount < MORTAL_WOUND_HEALING) continue;
    action.tell({ type: "woundClosed", on: creature.id });
    end(action, creature, id);
  }
  for (const { id, partOf } of creature.conditions)
    if (partOf && !conditionOf(creature, partOf)) end(action, creature, id);
}

/** An engagement that comes back gives way to any begun since, and needs a combat. */
function settleEngaging(action: Action, creature: MutableCreature, was: Creature): void {
  if (creature.engaging === was.engaging) return;
  const since = creature.engaging.filter((id) => was.engaging.includes(id));
  const room = action.clock?.round ? creature.profile.engagementLimit - since.length : 0;
  const back = creature.engaging.filter((id) => !since.includes(id)).slice(0, Math.max(0, room));
  creature.engaging = creature.engaging.filter((id) => since.includes(id) || back.includes(id));
  const changed = [...back, ...was.engaging.filter((id) => !since.includes(id))];
  indexEngagements(action, creature, changed);
}

function isLifeInQuestion(creature: Creature, was: Creature, changes: readonly Change[]): boolean {
  if (has(creature, "dead")) return changes.length > 0;
  if (creature.hp !== was.hp && Math.min(creature.hp, was.hp) <= 0) return true;
  return changes.some(
    (change) => change.of === "condition" && [change.before, change.after].some((side) => side && isVital(side)),
  );
}

function settleOne(action: Action, creature: MutableCreature, was: Creature, own: Reversal): Change[] {
  const changes = [...own.undone, ...own.made];
  const shed = shedWithdrawn(creature, was, own);
  settleDrain(creature);
  capHitPoints(creature, was, own);
  settleWounds(action, creature);
  const kept = isLifeInQuestion(creature, was, changes) ? settleLife(action, creature, was, own) : [];
  noteWithdrawn(creature, was, own, shed);
  settleWear(action, creature, was);
  makeRoomAgain(creature, was, changes);
  tendFlames(action, creature);
  settleEngaging(action, creature, was);
  return kept;
}

/** As after any action, but that a panic which is put back does not make its bearer drop everything a second time. */
function settleTies(action: Action): void {
  for (const { creature } of action.drafts.touched) {
    if (!can(action, creature, "attack")) interruptSpell(action, creature);
    settleGrips(action, creature);
    settleEngagements(action, creature, false);
  }
  settle(action, true, []);
}

export function settleUndo(action: Action, { undone, standing, made, moot }: Reversal): Change[] {
  const concerned = action.creatures([
    ...action.drafts.touched.map(({ creature }) => creature.id),
    ...standing.map(({ on }) => on),
  ]);
  const kept = concerned.flatMap((creature) => {
    const own = (changes: readonly Change[]): Change[] =>
      changes.filter((change) => change.on === creature.id || (change.of === "owner" && change.to === creature.id));
    const was = action.situation.creatures.get(creature.id) ?? creature;
    return settleOne(action, creature, was, {
      undone: own(undone),
      standing: own(standing),
      made: own(made),
      moot: own(moot),
    });
  });
  settleTies(action);
  if (made.length) remindOfMorale(action);
  return kept;
}

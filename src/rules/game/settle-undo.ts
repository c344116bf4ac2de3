import type { Action } from "../../engine/action.ts";
import type { Change } from "../../engine/changes.ts";
import { has, shed } from "../../engine/conditions.ts";
import type { Reversal } from "../../engine/undo.ts";
import { settle } from "../combat/settle.ts";
import { fitted } from "../mechanics/bearing.ts";
import type { MutableCreature } from "../model/creature.ts";
import { BELOW_ONE, settleVitality, vitalityAt } from "../packets/dying/vitality.ts";
import { indexEngagements } from "../packets/engagement.ts";

/** What goes back into a hand or onto a body takes the place of whatever has been put there since. */
function makeRoomAgain(action: Action, changes: readonly Change[]): void {
  const restored = changes
    .filter((change) => change.of === "owner" || change.of === "item")
    .filter((change) => change.of === "owner" || change.field === "state" || change.field === "grip");
  for (const creature of action.creatures(restored.map(({ on }) => on))) {
    const ids = restored.filter(({ on }) => on === creature.id).map(({ item }) => item);
    creature.items = fitted(creature, ids);
  }
}

/** Death that came only of lost hit points does not outlast their return. */
function settleAgain(action: Action, creature: MutableCreature): void {
  const vitality = vitalityAt(action.rules, creature);
  const cause = creature.conditions.find(({ name }) => name === "dead")?.cause;
  if (cause === "hitPoints" ? vitality !== "dead" : cause === "dyingSave" && creature.hp >= 0) shed(creature, "dead");
  if (has(creature, "dead")) for (const name of BELOW_ONE) shed(creature, name);
  settleVitality(action, creature, has(creature, "stable") ? "stable" : "dying");
}

export function settleUndo(action: Action, { changes, kept, diedSince }: Reversal): void {
  const undone = changes.filter((change) => !kept.includes(change));
  for (const change of undone) {
    const [creature] = action.creatures([change.on]);
    if (!creature || change.of !== "creature") continue;
    if (change.field === "engaging") indexEngagements(action, creature, [...change.after, ...change.before]);
    if (change.field !== "hp") continue;
    // Undoing damage that has since been healed must not leave more hit points than the creature can have.
    creature.hp = Math.min(creature.hp, Math.max(creature.maxHp, change.before));
    if (creature.hp !== change.before || diedSince(change.on) || kept.some(({ on }) => on === change.on))
      settleAgain(action, creature);
  }
  makeRoomAgain(action, undone);
  settle(action, true);
}

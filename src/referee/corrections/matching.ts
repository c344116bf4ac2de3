/** Finds which of a new outcome's changes the card has made already. */
import { dequal } from "dequal";
import { type Beginning, type Change, conditionOf, factOf, isBeginning } from "../../engine/changes.ts";
import { stringsIn } from "../../engine/references.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Revision } from "../../engine/undo.ts";
import type { Id } from "../../engine/values.ts";

/** What an action makes is numbered in order, so the same thing may have another id when it is played again. */
function kindOf(change: Change): string | null {
  if (change.of === "owner") return factOf(change);
  if (!isBeginning(change)) return null;
  const { name, cause, other, label, limb } = change.after;
  return JSON.stringify([change.on, name, cause, other, label, limb]);
}

function idMade(change: Change): Id | null {
  if (change.of === "owner") return typeof change.share?.has === "number" ? null : change.becomes;
  return isBeginning(change) ? change.id : null;
}

/** For each thing that the new changes make: the id that the card gave it before, or else one that is free. */
export function idsFor(changes: readonly Change[], applied: readonly Change[], now: Situation): Map<Id, Id> {
  const unmatched = [...applied];
  const concerned = changes.map((change) => now.creatures.get(change.of === "owner" ? change.to : change.on));
  const taken = stringsIn([applied, concerned.map((one) => one && [one.conditions, one.items.map(({ id }) => id)])]);
  const ids = new Map<Id, Id>();
  for (const change of changes) {
    const made = idMade(change);
    if (made === null) continue;
    const index = unmatched.findIndex((old) => kindOf(old) === kindOf(change));
    const [twin] = index < 0 ? [] : unmatched.splice(index, 1);
    let id = made;
    for (let copy = 2; taken.has(id); copy++) id = `${made}-${copy}`;
    ids.set(made, (twin && idMade(twin)) ?? id);
  }
  return ids;
}

function hasMovedOn({ on, id, after }: Beginning, now: Situation): boolean {
  const bearer = now.creatures.get(on);
  return !bearer || !dequal(conditionOf(bearer, id), after);
}

/** What a change does, whatever it started from. */
function effectOf({ before, after }: Change): unknown {
  if (typeof before === "number" && typeof after === "number") return after - before;
  if (!Array.isArray(before) || !Array.isArray(after)) return { after };
  return [after.filter((id) => !before.includes(id)), before.filter((id) => !after.includes(id))];
}

function isAlike(old: Change, fresh: Change, now: Situation): boolean {
  if (factOf(old) !== factOf(fresh)) return false;
  if (isBeginning(old) && isBeginning(fresh) && hasMovedOn(old, now)) return true;
  return dequal(effectOf(old), effectOf(fresh));
}

export function revisionOf(applied: readonly Change[], wanted: readonly Change[], now: Situation): Revision {
  const [undone, standing, made]: [Change[], Change[], Change[]] = [[...applied], [], []];
  for (const change of wanted) {
    const index = undone.findIndex((old) => isAlike(old, change, now));
    if (index < 0) made.push(change);
    else standing.push(...undone.splice(index, 1));
  }
  return { undone, standing, made };
}

/** Finds which of a new outcome's changes the card has made already. */
import { dequal } from "dequal";
import { type Beginning, type Change, conditionOf, factOf, isBeginning } from "../../engine/changes.ts";
import { stringsIn } from "../../engine/references.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Revision } from "../../engine/undo.ts";
import type { Id } from "../../engine/values.ts";
import { isVital } from "../../rules/game/settle-life.ts";
import { isWithdrawn } from "../../rules/game/withdrawn.ts";
import type { Past } from "./as-it-stood.ts";

/** What an action makes is numbered in order, so the same thing may have another id when it is played again. */
function kindOf(change: Change): string | null {
  if (change.of === "owner") return factOf(change);
  if (!isBeginning(change)) return null;
  const { name, cause, other, label, limb, score } = change.after;
  return JSON.stringify([change.on, name, cause, other, label, limb, score]);
}

function idMade(change: Change): Id | null {
  if (change.of === "owner") return typeof change.share?.has === "number" ? null : change.becomes;
  return isBeginning(change) ? change.id : null;
}

/** A condition that this action began, and that had run its course before the action was undone. */
function spentBefore(change: Change, actionId: string, now: Situation): Id[] {
  if (!isBeginning(change) || isVital(change.after)) return [];
  const withdrawn = now.creatures.get(change.on)?.memory.withdrawn ?? [];
  const own = withdrawn.filter(({ id, fatal }) => id.startsWith(`${actionId}-`) && !fatal);
  return own.flatMap(({ id, name }) => (name === change.after.name ? id : []));
}

/** For each thing that the new changes make: the id that the card gave it before, or else one that is free. */
export function idsFor(changes: readonly Change[], past: Past, now: Situation): Map<Id, Id> {
  const concerned = changes.map((change) => now.creatures.get(change.of === "owner" ? change.to : change.on));
  const inUse = [...new Set(concerned)].map(
    (one) => one && [one.conditions, one.memory, one.items.map(({ id }) => id)],
  );
  const taken = stringsIn([past.changes, inUse]);
  const ids = new Map<Id, Id>();
  const given = new Set<Id>();
  for (const change of changes) {
    const made = idMade(change);
    if (made === null) continue;
    const twins = past.changes.flatMap(
      (old) => (old.on === change.on && kindOf(old) === kindOf(change) && idMade(old)) || [],
    );
    let free = made;
    for (let copy = 2; taken.has(free); copy++) free = `${made}-${copy}`;
    const id = [...twins, ...spentBefore(change, past.reading.actionId, now)].find((one) => !given.has(one)) ?? free;
    ids.set(made, id);
    given.add(id);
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

/** Letting one foe go and engaging another are two things, of which a correction may keep just one. */
function inSteps(change: Change): Change[] {
  if (change.of !== "creature" || change.field !== "engaging") return [change];
  const between = change.before.filter((id) => change.after.includes(id));
  if (between.length === change.before.length || between.length === change.after.length) return [change];
  return [
    { ...change, after: between },
    { ...change, before: between },
  ];
}

export function revisionOf(applied: readonly Change[], wanted: readonly Change[], now: Situation): Revision {
  const [undone, standing, made]: [Change[], Change[], Change[]] = [applied.flatMap(inSteps), [], []];
  for (const change of wanted.flatMap(inSteps)) {
    const index = undone.findIndex((old) => isAlike(old, change, now));
    if (index >= 0) standing.push(...undone.splice(index, 1));
    else if (isBeginning(change) && isWithdrawn(now.creatures.get(change.on), change.id)) standing.push(change);
    else made.push(change);
  }
  return { undone, standing, made };
}

import type { Id } from "../../engine/values.ts";
import { type Body, bodyOfToken, findBody, selectedBodies } from "./bodies.ts";

/** Targets picked in the tracker that have no token in view. They are this client's alone, as Foundry's own are. */
const offMap = new Set<Id>();

export function targetedBodies(): Body[] {
  const onMap = [...game.user.targets].flatMap(({ document }) => bodyOfToken(document) ?? []);
  return onMap.length ? onMap : [...offMap].flatMap((id) => findBody(id) ?? []);
}

export function targetedOrSelected(): Body[] {
  const targeted = targetedBodies();
  return targeted.length ? targeted : selectedBodies();
}

export function targetIds(): Id[] {
  return targetedBodies().map(({ id }) => id);
}

export function toggleTarget({ id, token }: Body, keepOthers: boolean): void {
  const wanted = !targetIds().includes(id);
  if (!keepOthers) offMap.clear();
  if (token?.object) token.object.setTarget(wanted, { releaseOthers: !keepOthers });
  else {
    for (const other of [...game.user.targets]) other.setTarget(false, { releaseOthers: false });
    if (wanted) offMap.add(id);
    else offMap.delete(id);
  }
}

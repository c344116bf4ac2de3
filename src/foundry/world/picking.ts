import type { Id } from "../../engine/values.ts";
import { isParty } from "../data/sheets.ts";
import { combatantOf, type Participant, participantsOn } from "./participants.ts";
import { SELECTED_ROWS, TARGETED_ROWS } from "./picks.ts";
import { readSnapshot, type WorldSnapshot } from "./snapshot.ts";
import { targetedParticipants } from "./targets.ts";

export function targetIds(): Id[] {
  return targetedParticipants().map(({ id }) => id);
}

export function toggleTarget(participant: Participant, keepOthers: boolean): void {
  const wanted = !targetIds().includes(participant.id);
  const row = combatantOf(participant, game.combat ?? null);
  const drawn = participant.token?.object;
  if (!keepOthers) TARGETED_ROWS.clear();
  if (drawn) drawn.setTarget(wanted, { releaseOthers: !keepOthers });
  else for (const other of [...game.user.targets]) other.setTarget(false, { releaseOthers: false });
  if (row) TARGETED_ROWS.set(row, wanted && !drawn);
}

/** For a creature that has no token to select. */
export function toggleSelected(row: Combatant.Implementation, keepOthers: boolean): void {
  const wanted = !SELECTED_ROWS.rows.includes(row);
  if (!keepOthers) SELECTED_ROWS.clear();
  SELECTED_ROWS.set(row, wanted);
}

/** The world round these creatures. If they are on no map and in no fight, it has the scene in view, or else the party. */
export function snapshotToPickFrom(named: readonly Id[]): WorldSnapshot {
  const snapshot = readSnapshot(named);
  if (snapshot.combat ?? [...snapshot.participants.values()].some(({ token }) => token)) return snapshot;
  const [onScene] = participantsOn(game.scenes.viewed ?? game.scenes.active);
  if (onScene) return readSnapshot([...named, onScene.id]);
  const party = game.combat?.turns.length ? [] : game.actors.filter((actor) => actor.hasPlayerOwner && !isParty(actor));
  return readSnapshot([...named, ...party.map(({ uuid }) => uuid)], "", game.combat ?? null);
}

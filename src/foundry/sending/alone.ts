import { RecordedDice } from "../../engine/recorded-dice.ts";
import { mayIntend } from "../../referee/rights.ts";
import { changesOf, resolve } from "../../rules/game/resolve.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { documentId } from "../core/document-id.ts";
import { worldRules } from "../core/world-rules.ts";
import { OWN_WRITE } from "../data/sheets.ts";
import { handOver } from "../referee/hand-over.ts";
import { SIGHT } from "../referee/sight.ts";
import { writeChanges } from "../referee/write.ts";
import { readerOf } from "../world/secrets.ts";
import { readSnapshot } from "../world/snapshot.ts";

/**
 * Out of combat, drawing or stowing is the owner's own business and needs neither a card nor a GM.
 * Gives false if it is a matter for the referee after all.
 */
export async function handleAlone(intent: IntentOf<"handle">): Promise<boolean> {
  const { situation } = readSnapshot([intent.by]);
  if (situation.clock?.round || !mayIntend(SIGHT, readerOf(game.user), intent)) return false;
  const resolution = resolve(worldRules(), situation, intent, new RecordedDice([]));
  if (resolution.status !== "resolved") return false;
  const own = changesOf(situation, resolution).filter(
    (change) => change.of === "item" || (change.of === "creature" && change.field === "memory"),
  );
  await writeChanges(own, () => ({ ...OWN_WRITE }));
  return true;
}

/** With no GM online, somebody who owns both creatures need not wait for one. Gives false if it is the referee's. */
export async function giveAlone(intent: IntentOf<"give">): Promise<boolean> {
  const { situation, participants } = readSnapshot([intent.by, intent.target], foundry.utils.randomID());
  const ownsBoth = [intent.by, intent.target].every((id) => participants.get(id)?.actor.isOwner);
  if (game.users.activeGM || !ownsBoth) return false;
  const resolution = resolve(worldRules(), situation, intent, new RecordedDice([]));
  if (resolution.status !== "resolved") return false;
  for (const change of changesOf(situation, resolution))
    if (change.of === "owner") await handOver({ ...change, becomes: documentId(change.becomes) }, () => undefined);
  return true;
}

import { t } from "../../foundry/core/i18n.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { targetIds } from "../../foundry/world/picking.ts";
import type { CommandOptions } from "./attempt.ts";
import { areFriends } from "./company.ts";
import { goesAhead } from "../dialogs/dialogs.ts";
import type { Id } from "../../engine/values.ts";

/** Those whom this user had targeted for the last spell, potion or first aid. */
let tended: readonly Id[] = [];

export function noteTended(): void {
  tended = targetIds();
}

/** Asks once before a blow falls on a friend who is only still targeted from a cure. No other attack waits for it. */
export async function meansToStrike(
  by: Participant,
  targets: readonly Participant[],
  { scripted }: CommandOptions,
): Promise<boolean> {
  // Whoever has since been let go and targeted again was chosen on purpose.
  tended = tended.filter((id) => targetIds().includes(id));
  const friends = targets.filter((target) => tended.includes(target.id) && areFriends(by, target));
  if (!friends.length) return true;
  const names = friends.map((friend) => nameFor(identityOf(friend))).join(", ");
  const isMeant = await goesAhead(t("Doubt.strikesFriend", { names }), scripted);
  if (isMeant) tended = [];
  return isMeant;
}

import { t, warn } from "../../foundry/core/i18n.ts";
import { formParty } from "../../foundry/edits/roster.ts";
import { mainParty } from "../../foundry/world/party.ts";
import { showSheet } from "../rendering/show-sheet.ts";

/** A second click must not make a second party. */
let forming: Promise<Actor.Implementation> | null = null;

/** For the GM, a world with no party gets one. */
export async function openParty(): Promise<void> {
  const party =
    mainParty() ?? (game.user.isGM ? await (forming ??= formParty().finally(() => (forming = null))) : null);
  if (party?.visible) await showSheet(party);
  else warn(t("Party.none"));
}

import { hasRequest } from "../cards/request.ts";
import { inBackground, t, warn } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { isNewerWorld } from "../migrations/format.ts";
import { becomeReferee, fetchRefereeIfGm, inOffice } from "../referee/duty.ts";
import { rememberIfFallen } from "../referee/fallen.ts";
import { participantOfCombatant, participantOfToken } from "../world/participants.ts";

function watchWhoReferees(): void {
  let wasActiveGm = false;
  const check = (): void => {
    if (game.user.isActiveGM && !wasActiveGm) becomeReferee();
    wasActiveGm = game.user.isActiveGM;
  };
  Hooks.once("ready", () => {
    if (isNewerWorld()) warn(t("Notice.newerWorld"));
    fetchRefereeIfGm();
    check();
    Hooks.on("userConnected", check);
  });
  Hooks.on("preUpdateCombat", (_combat, changes) => {
    if (!("flags" in changes)) becomeReferee();
  });
  Hooks.on("preDeleteCombat", becomeReferee);
}

/** An edit voids a request, even one made before the referee was there to see it. */
function onMessage(message: ChatMessage.Implementation): void {
  if (!hasRequest(message)) return;
  const asked = (): unknown => message.getFlag(SYSTEM_ID, "request");
  const posted = asked();
  inBackground(inOffice(async (office) => (asked() === posted ? office.hear(message) : undefined)));
}

/** What must be heard even before the referee has been fetched. It listens for the rest itself. */
export function listenAsReferee(): void {
  watchWhoReferees();
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("createCombatant", (combatant) => {
    inBackground(inOffice((office) => office.onCombatant(combatant)));
  });
  Hooks.on("deleteCombat", (combat) => {
    inBackground(inOffice((office) => office.onCombatEnd(combat)));
  });
  Hooks.on("preDeleteToken", (token) => {
    inBackground(rememberIfFallen(participantOfToken(token)));
  });
  Hooks.on("preDeleteCombatant", (combatant) => {
    inBackground(rememberIfFallen(participantOfCombatant(combatant)));
  });
}

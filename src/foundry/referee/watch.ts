import type { Referee } from "../../referee/referee.ts";
import { hasCard } from "../cards/card.ts";
import { withdrawIfUndone } from "../cards/meetings.ts";
import { inBackground } from "../core/i18n.ts";
import { isSavingSettings, onSettingChange, RuleSettingsSchema } from "../core/settings.ts";
import { isOwnWrite } from "../data/sheets.ts";
import {
  actingParticipant,
  combatantOf,
  combatAround,
  type Participant,
  participantOfToken,
} from "../world/participants.ts";
import { idsOn, isBound, isEngager } from "./bonds.ts";
import { isReferee, overwrittenBy } from "./claim.ts";

/** Several switches that are saved together are one change of rules. */
const RULES_AT_REST_MS = 200;

/** A move or a condition that came from outside the rules may have ended an engagement, a hold or a spell. */
function settleAround(referee: Referee, participant: Participant | null, isCondition = false): void {
  if (!participant) return;
  const matters = (): boolean => isBound(participant) || combatAround([participant])?.started === true;
  inBackground(referee.settle(() => (isCondition || matters() ? [participant.id] : [])));
}

/** Someone whose death is lifted by hand takes turns again. */
async function revive(participant: Participant): Promise<void> {
  const combatant = combatantOf(participant, combatAround([participant]));
  if (combatant?.defeated && !participant.actor.statuses.has("dead")) await combatant.update({ defeated: false });
}

function watchRuleChanges(referee: Referee): void {
  let rest: ReturnType<typeof setTimeout> | undefined;
  const settleOnceSaved = (): void => {
    clearTimeout(rest);
    rest = setTimeout(() => {
      if (isSavingSettings()) settleOnceSaved();
      else inBackground(referee.rulesChanged());
    }, RULES_AT_REST_MS);
  };
  onSettingChange((key) => {
    if (key in RuleSettingsSchema.entries && game.user.isActiveGM) settleOnceSaved();
  });
}

function watchLateWrites(referee: Referee): void {
  const onWrite = (options: object, userId: string): void => {
    const keys = game.users.get(userId)?.isGM ? overwrittenBy(options) : [];
    if (keys.length) inBackground(referee.overwritten(keys));
  };
  for (const hook of ["updateActor", "updateItem", "updateToken", "updateActiveEffect", "updateChatMessage"] as const)
    Hooks.on(hook, (_document: unknown, _changed: unknown, options: object, userId: string) => {
      onWrite(options, userId);
    });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (_document: unknown, options: object, userId: string) => {
      onWrite(options, userId);
    });
}

/** Whatever of these came before the referee was fetched, taking over makes up for: it settles everyone and keeps up. */
export function watchWorld(referee: Referee): void {
  const keepUp = (): void => {
    inBackground(referee.keepUp());
  };
  watchRuleChanges(referee);
  watchLateWrites(referee);
  Hooks.on("updateCombat", keepUp);
  Hooks.on("updateWorldTime", keepUp);
  Hooks.on("deleteChatMessage", (message) => {
    if (hasCard(message)) keepUp();
  });
  Hooks.on("updateChatMessage", (message, _changed, options) => {
    if ("settles" in options && isReferee()) inBackground(withdrawIfUndone(message));
  });
  // The turn can pass to the next in line without the combat itself changing.
  Hooks.on("deleteCombatant", keepUp);
  Hooks.on("updateToken", (token, changed) => {
    if (["x", "y", "elevation", "level"].some((key) => key in changed))
      settleAround(referee, participantOfToken(token));
  });
  Hooks.on("deleteToken", ({ parent }) => {
    inBackground(referee.settle(() => idsOn(parent, (participant) => isEngager(participant) || isBound(participant))));
  });
  const onEffect = ({ parent }: ActiveEffect.Implementation, options: object): void => {
    if (parent instanceof Actor && !isOwnWrite(options) && game.user.isActiveGM)
      settleAround(referee, actingParticipant(parent), true);
  };
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", ({ parent, statuses }, options) => {
    if (parent instanceof Actor && statuses.has("dead") && !isOwnWrite(options) && isReferee())
      inBackground(revive(actingParticipant(parent)));
  });
}

import type { Id } from "../../engine/values.ts";
import type { Referee } from "../../referee/referee.ts";
import { hasCard } from "../cards/card.ts";
import { inBackground, t, warn } from "../core/i18n.ts";
import { isSavingSettings, onSettingChange, RuleSettingsSchema } from "../core/settings.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { worldRules } from "../core/world-rules.ts";
import { conditionsOf } from "../data/conditions.ts";
import { isOwnWrite } from "../data/sheets.ts";
import { isNewerWorld } from "../migrations/format.ts";
import { isReferee, overwrittenBy } from "../referee/claim.ts";
import { stateOf } from "../referee/combats.ts";
import { becomeReferee, fetchRefereeIfGm, onMessage, withReferee } from "../referee/duty.ts";
import { rememberIfFallen } from "../referee/fallen.ts";
import { engagingOf, sideOfParticipant } from "../world/creatures.ts";
import { fallenIn } from "../world/fallen.ts";
import {
  actingParticipant,
  combatantOf,
  combatAround,
  type Participant,
  participantOfCombatant,
  participantOfToken,
  participantsIn,
  participantsOn,
} from "../world/participants.ts";
import { progressOf } from "../world/snapshot.ts";

/** Several switches that are saved together are one change of rules. */
const RULES_AT_REST_MS = 200;

/** The job may run later, so whatever will not last is read before it. */
function tell(job: (referee: Referee) => Promise<void>): void {
  inBackground(withReferee(job));
}

function keepUp(): void {
  tell((referee) => referee.keepUp());
}

function isBound({ actor }: Participant): boolean {
  return conditionsOf(actor).some(({ other }) => other);
}

function idsOn(scene: Scene.Implementation | null | undefined, matters: (participant: Participant) => boolean): Id[] {
  return participantsOn(scene)
    .filter(matters)
    .map(({ id }) => id);
}

function isEngager(participant: Participant): boolean {
  return engagingOf(participant).length > 0;
}

/** A move or a condition that came from outside the rules may have ended an engagement, a hold or a spell. */
function settleAround(participant: Participant | null, isCondition = false): void {
  if (!participant) return;
  const matters = (): boolean => isBound(participant) || combatAround([participant])?.started === true;
  tell((referee) => referee.settle(() => (isCondition || matters() ? [participant.id] : [])));
}

/** Someone whose death is lifted by hand takes turns again. */
async function revive(participant: Participant): Promise<void> {
  const combatant = combatantOf(participant, combatAround([participant]));
  if (combatant?.defeated && !participant.actor.statuses.has("dead")) await combatant.update({ defeated: false });
}

/** A latecomer takes its side's roll, or rolls at once if the fight has begun. */
function isDueToRoll(participant: Participant, combatant: Combatant.Implementation): boolean {
  const combat = combatant.parent;
  if (!combat.combatants.has(combatant.id ?? "") || combatant.initiative !== null) return false;
  const side = sideOfParticipant(participant, combatant);
  const sideHasRolled = combat.combatants.some((other) => {
    const ally = participantOfCombatant(other);
    return (
      ally !== null &&
      other.initiative !== null &&
      typeof other.getFlag(SYSTEM_ID, "roll") === "number" &&
      sideOfParticipant(ally, other) === side
    );
  });
  return combat.started || (sideHasRolled && worldRules().sideInitiative);
}

function onCombatEnd(combat: Combat.Implementation): void {
  const participants = participantsIn(combat);
  const scene = participants.find(({ token }) => token)?.token?.parent;
  const who = [...new Set([...participants.map(({ id }) => id), ...idsOn(scene, isEngager)])];
  // One that was rewound to before its start has still been fought.
  const { round, opened } = progressOf(combat);
  const { fallen, cast } = fallenIn(combat, who);
  const hasLeftItsMark = participants.some(({ actor }) =>
    conditionsOf(actor).some(({ lapses }) => lapses?.combat === combat.id),
  );
  const state = stateOf(combat);
  if (combat.started || opened || round > 1 || hasLeftItsMark)
    tell((referee) => referee.combatEnded(state, { do: "endCombat", who, fallen }, cast));
  else keepUp();
}

function watchRuleChanges(): void {
  let rest: ReturnType<typeof setTimeout> | undefined;
  const settleOnceSaved = (): void => {
    clearTimeout(rest);
    rest = setTimeout(() => {
      if (isSavingSettings()) settleOnceSaved();
      else tell((referee) => referee.rulesChanged());
    }, RULES_AT_REST_MS);
  };
  onSettingChange((key) => {
    if (key in RuleSettingsSchema.entries && game.user.isActiveGM) settleOnceSaved();
  });
}

function watchLateWrites(): void {
  const onWrite = (options: object, userId: string): void => {
    const keys = game.users.get(userId)?.isGM ? overwrittenBy(options) : [];
    if (keys.length) tell((referee) => referee.overwritten(keys));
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

/** Every client hears these; only the referee's queue acts on them. */
export function listenAsReferee(): void {
  watchRuleChanges();
  watchLateWrites();
  watchWhoReferees();
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("updateCombat", keepUp);
  Hooks.on("deleteChatMessage", (message) => {
    if (hasCard(message)) keepUp();
  });
  Hooks.on("createCombatant", (combatant) => {
    const participant = participantOfCombatant(combatant);
    if (participant) tell((referee) => referee.welcome(participant.id, () => isDueToRoll(participant, combatant)));
  });
  // The turn can pass to the next in line without the combat itself changing.
  Hooks.on("deleteCombatant", keepUp);
  Hooks.on("deleteCombat", onCombatEnd);
  Hooks.on("updateToken", (token, changed) => {
    if (["x", "y", "elevation", "level"].some((key) => key in changed)) settleAround(participantOfToken(token));
  });
  Hooks.on("preDeleteToken", (token) => {
    inBackground(rememberIfFallen(participantOfToken(token)));
  });
  Hooks.on("preDeleteCombatant", (combatant) => {
    inBackground(rememberIfFallen(participantOfCombatant(combatant)));
  });
  Hooks.on("deleteToken", ({ parent }) => {
    tell((referee) =>
      referee.settle(() => idsOn(parent, (participant) => isEngager(participant) || isBound(participant))),
    );
  });
  const onEffect = ({ parent }: ActiveEffect.Implementation, options: object): void => {
    if (parent instanceof Actor && !isOwnWrite(options) && game.user.isActiveGM)
      settleAround(actingParticipant(parent), true);
  };
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", ({ parent, statuses }, options) => {
    if (parent instanceof Actor && statuses.has("dead") && !isOwnWrite(options) && isReferee())
      inBackground(revive(actingParticipant(parent)));
  });
}

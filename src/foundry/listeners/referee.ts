import type { Id } from "../../engine/values.ts";
import { inBackground, t, warn } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { worldRules } from "../core/world-rules.ts";
import { conditionsOf } from "../data/conditions.ts";
import { isOwnWrite } from "../data/sheets.ts";
import { isNewerWorld } from "../migrations/migrate.ts";
import { enqueue, watchClaim } from "../referee/claim.ts";
import { fallenIn, rememberIfFallen } from "../referee/fallen.ts";
import { becomeReferee, onMessage } from "../referee/inbox.ts";
import { catchUp, upkeep } from "../referee/turns.ts";
import { engagingOf, sideOfParticipant } from "../world/creatures.ts";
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

function later(job: () => Promise<void>): void {
  inBackground(enqueue(job));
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
function settleAround(participant: Participant | null): void {
  if (!participant) return;
  later(async () => {
    if (isBound(participant) || combatAround([participant])?.started)
      await upkeep({ do: "settle", who: [participant.id] });
  });
}

/** Someone whose death is lifted by hand takes turns again. */
async function revive(participant: Participant): Promise<void> {
  const combatant = combatantOf(participant, combatAround([participant]));
  if (combatant?.defeated && !participant.actor.statuses.has("dead")) await combatant.update({ defeated: false });
}

/** A latecomer takes its side's roll, or rolls at once if the fight has begun. */
async function welcome(combatant: Combatant.Implementation): Promise<void> {
  const participant = participantOfCombatant(combatant);
  const combat = combatant.parent;
  if (!participant || !combat.combatants.has(combatant.id ?? "") || combatant.initiative !== null) return;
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
  if (combat.started || (sideHasRolled && worldRules().sideInitiative))
    await upkeep({ do: "initiative", who: [participant.id] });
}

function onCombatEnd(combat: Combat.Implementation): void {
  const participants = participantsIn(combat);
  const scene = participants.find(({ token }) => token)?.token?.parent;
  const who = [...new Set([...participants.map(({ id }) => id), ...idsOn(scene, isEngager)])];
  // One that was rewound to before its start has still been fought.
  const { round, opened } = progressOf(combat);
  const { fallen, cast } = fallenIn(combat, who);
  if (combat.started || opened || round > 1)
    later(() => upkeep({ do: "endCombat", who, fallen }, `${combat.id ?? ""} ends`, { cast }));
}

function watchWhoReferees(): void {
  let wasActiveGm = false;
  const check = (): void => {
    if (game.user.isActiveGM && !wasActiveGm) becomeReferee();
    wasActiveGm = game.user.isActiveGM;
  };
  Hooks.once("ready", () => {
    if (isNewerWorld()) warn(t("Notice.newerWorld"));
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
  watchClaim();
  watchWhoReferees();
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("updateCombat", (combat) => {
    later(() => catchUp(combat));
  });
  Hooks.on("createCombatant", (combatant) => {
    later(() => welcome(combatant));
  });
  // The turn can pass to the next in line without the combat itself changing.
  Hooks.on("deleteCombatant", ({ parent }) => {
    later(() => catchUp(parent));
  });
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
    later(() =>
      upkeep({ do: "settle", who: idsOn(parent, (participant) => isEngager(participant) || isBound(participant)) }),
    );
  });
  const onEffect = ({ parent }: ActiveEffect.Implementation, options: object): void => {
    if (parent instanceof Actor && !isOwnWrite(options) && game.user.isActiveGM)
      settleAround(actingParticipant(parent));
  };
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", ({ parent, statuses }) => {
    if (parent instanceof Actor && statuses.has("dead")) later(() => revive(actingParticipant(parent)));
  });
}

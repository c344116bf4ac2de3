import type { Id } from "../../engine/values.ts";
import { conditionsOf } from "../data/conditions.ts";
import { isOwnWrite } from "../data/sheets.ts";
import { inBackground, t, warn } from "../i18n.ts";
import { isNewerWorld } from "../migrations/migrate.ts";
import { onMessage, takeWhistle } from "../referee/desk.ts";
import { fallenIn, rememberIfFallen } from "../referee/fallen.ts";
import { catchUp, upkeep } from "../referee/turns.ts";
import { enqueue, watchWhistle } from "../referee/whistle.ts";
import { SYSTEM_ID } from "../system.ts";
import { worldRules } from "../world-rules.ts";
import {
  actingBody,
  bodiesIn,
  bodiesOn,
  type Body,
  bodyOfCombatant,
  bodyOfToken,
  combatantOf,
  combatAround,
} from "../world/bodies.ts";
import { engagingOf, sideOfBody } from "../world/creatures.ts";
import { progressOf } from "../world/situation.ts";

function later(job: () => Promise<void>): void {
  inBackground(enqueue(job));
}

function isBound({ actor }: Body): boolean {
  return conditionsOf(actor).some(({ other }) => other);
}

function idsOn(scene: Scene.Implementation | null | undefined, matters: (body: Body) => boolean): Id[] {
  return bodiesOn(scene)
    .filter(matters)
    .map(({ id }) => id);
}

function isEngager(body: Body): boolean {
  return engagingOf(body).length > 0;
}

/** A move or a condition that came from outside the rules may have ended an engagement, a hold or a spell. */
function settleAround(body: Body | null): void {
  if (!body) return;
  later(async () => {
    if (isBound(body) || combatAround([body])?.started) await upkeep({ do: "settle", who: [body.id] });
  });
}

/** Someone whose death is lifted by hand takes turns again. */
async function revive(body: Body): Promise<void> {
  const combatant = combatantOf(body, combatAround([body]));
  if (combatant?.defeated && !body.actor.statuses.has("dead")) await combatant.update({ defeated: false });
}

/** A latecomer takes its side's roll, or rolls at once if the fight has begun. */
async function welcome(combatant: Combatant.Implementation): Promise<void> {
  const body = bodyOfCombatant(combatant);
  const combat = combatant.parent;
  if (!body || !combat.combatants.has(combatant.id ?? "") || combatant.initiative !== null) return;
  const side = sideOfBody(body, combatant);
  const sideHasRolled = combat.combatants.some((other) => {
    const ally = bodyOfCombatant(other);
    return (
      ally !== null &&
      other.initiative !== null &&
      typeof other.getFlag(SYSTEM_ID, "roll") === "number" &&
      sideOfBody(ally, other) === side
    );
  });
  if (combat.started || (sideHasRolled && worldRules().sideInitiative))
    await upkeep({ do: "initiative", who: [body.id] });
}

function onCombatEnd(combat: Combat.Implementation): void {
  const bodies = bodiesIn(combat);
  const scene = bodies.find(({ token }) => token)?.token?.parent;
  const who = [...new Set([...bodies.map(({ id }) => id), ...idsOn(scene, isEngager)])];
  // One that was rewound to before its start has still been fought.
  const { round, opened } = progressOf(combat);
  const { fallen, cast } = fallenIn(combat, who);
  if (combat.started || opened || round > 1)
    later(() => upkeep({ do: "endCombat", who, fallen }, `${combat.id ?? ""} ends`, { cast }));
}

function watchWhoReferees(): void {
  let wasActiveGm = false;
  const check = (): void => {
    if (game.user.isActiveGM && !wasActiveGm) takeWhistle();
    wasActiveGm = game.user.isActiveGM;
  };
  Hooks.once("ready", () => {
    if (isNewerWorld()) warn(t("Notice.newerWorld"));
    check();
    Hooks.on("userConnected", check);
  });
  Hooks.on("preUpdateCombat", (_combat, changes) => {
    if (!("flags" in changes)) takeWhistle();
  });
  Hooks.on("preDeleteCombat", takeWhistle);
}

/** Every client hears these; only the referee's queue acts on them. */
export function listenAsReferee(): void {
  watchWhistle();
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
    if (["x", "y", "elevation", "level"].some((key) => key in changed)) settleAround(bodyOfToken(token));
  });
  Hooks.on("preDeleteToken", (token) => {
    inBackground(rememberIfFallen(bodyOfToken(token)));
  });
  Hooks.on("preDeleteCombatant", (combatant) => {
    inBackground(rememberIfFallen(bodyOfCombatant(combatant)));
  });
  Hooks.on("deleteToken", ({ parent }) => {
    later(() => upkeep({ do: "settle", who: idsOn(parent, (body) => isEngager(body) || isBound(body)) }));
  });
  const onEffect = ({ parent }: ActiveEffect.Implementation, options: object): void => {
    if (parent instanceof Actor && !isOwnWrite(options) && game.user.isActiveGM) settleAround(actingBody(parent));
  };
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", ({ parent, statuses }) => {
    if (parent instanceof Actor && statuses.has("dead")) later(() => revive(actingBody(parent)));
  });
}

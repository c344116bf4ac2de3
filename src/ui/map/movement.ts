import { has } from "../../engine/conditions.ts";
import { namesIn } from "../../foundry/cards/names.ts";
import { inBackground, t, warn } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { placeOf, positionOf } from "../../foundry/world/field.ts";
import { combatAround, type Participant, participantOfToken } from "../../foundry/world/participants.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import type { Waypoint } from "../../referee/request.ts";
import { moveBlock } from "../../rules/actions/move-block.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { FREE_ATTACK_BONUS, isEngaged } from "../../rules/packets/engagement.ts";
import { isGrappling } from "../../rules/packets/maneuvers/grips.ts";
import { blockText, creatureName } from "../format/block.ts";
import { registerUnitsNotice } from "./units-notice.ts";

type Token = TokenDocument.Implementation;

const QUESTION = new Lazy(() => import("./confirm-move.ts"));

const BY_HAND = ["dragging", "keyboard"];
const PLACED_BY_HAND = ["undo", "paste", "config", "hud"];
const TELEPORTS = ["displace", "blink"];

/** Tokens with a question open or an answer under way, so that a held arrow key asks once. */
const deciding = new Set<string>();

async function confirm(
  token: Token,
  waypoints: Waypoint[],
  text: string,
  disengage: IntentOf<"move"> | null,
): Promise<void> {
  deciding.add(token.uuid);
  try {
    await (await QUESTION.load()).confirmMove(token, waypoints, text, disengage);
  } finally {
    deciding.delete(token.uuid);
  }
}

/** A player's undo or paste is a move like any other, and the GM's is a correction. The rules' own are made by code. */
function isByHand(method: string, actions: readonly string[]): boolean {
  if (BY_HAND.includes(method)) return !actions.every((action) => TELEPORTS.includes(action));
  return !game.user.isGM && PLACED_BY_HAND.includes(method);
}

/** Out of combat the GM moves anyone freely, but is asked before a move would break a grapple. */
function isWatched(participant: Participant): boolean {
  if (combatAround([participant])?.started) return true;
  const creature = creatureOfActor(participant.actor);
  return game.user.isGM ? isGrappling(creature) : creature.conditions.length > 0;
}

/** The hook can only veto and is not awaited, so it refuses first and asks afterwards. */
function onMove(token: Token, { method, chain, passed, pending }: TokenDocument.MovementOperation): boolean {
  const participant = participantOfToken(token);
  const waypoints = [...passed.waypoints, ...pending.waypoints]
    .filter(({ intermediate }) => !intermediate)
    .map((waypoint) => ({ ...waypoint }));
  const last = waypoints.at(-1);
  const actions = waypoints.map(({ action }) => action);
  if (!participant || !last || chain.length || !isByHand(method, actions) || !isWatched(participant)) return true;
  if (deciding.has(participant.id)) return false;

  const snapshot = readSnapshot([participant.id]);
  const { creatures, field } = snapshot.situation;
  const mover = creatures.get(participant.id);
  if (!mover || (game.user.isGM && has(mover, "dead"))) return true;
  const to = placeOf(token, { ...positionOf(token), x: last.x, y: last.y, elevation: last.elevation });
  const block = moveBlock({ ...RULEBOOK, field, peek: (id) => creatures.get(id) }, mover, to);
  if (block && !game.user.isGM) warn(blockText(block, snapshot));
  else if (block) inBackground(confirm(token, waypoints, blockText(block, snapshot), null));
  else if (worldRules().engagement && snapshot.combat?.started && isEngaged(mover)) {
    const names = namesIn([mover.id, mover.engagedBy], snapshot);
    const foes =
      new Intl.ListFormat(game.i18n.lang).format(mover.engagedBy.map((id) => creatureName(names, id))) ||
      t("Card.someone");
    const text = t("Ask.engaged", { name: creatureName(names, mover.id), foes, bonus: FREE_ATTACK_BONUS });
    inBackground(confirm(token, waypoints, text, { do: "move", by: participant.id, from: placeOf(token), to }));
  } else return true;
  return false;
}

export function registerMovement(): void {
  Hooks.on("preMoveToken", onMove);
  registerUnitsNotice();
}

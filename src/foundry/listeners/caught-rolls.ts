import { LEAST_DAMAGE } from "../../rules/base/damage-roll.ts";
import { totalOf } from "../../rules/dice.ts";
import { attackThrow } from "../../rules/packets/roll-to-hit.ts";
import { usualWeapons } from "../../rules/routines.ts";
import { t, warn } from "../i18n.ts";
import { worldPackets } from "../packets.ts";
import { takeWhistle } from "../referee/desk.ts";
import { speakerFor } from "../requests/post.ts";
import { type ActRequest, hasRequest, requestFlags } from "../requests/request.ts";
import { facesOf } from "../rolls.ts";
import { actingBody, type Body, bodyOfToken } from "../world/bodies.ts";
import { creatureOfBody } from "../world/creatures.ts";
import { readStage } from "../world/situation.ts";
import { targetIds } from "../world/targets.ts";

type Caught = Pick<ActRequest, "intent" | "throws">;

function speakerOf({ speaker }: ChatMessage.Implementation): Body | null {
  const token = game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "");
  const actor = game.actors.get(speaker.actor ?? "") ?? game.user.character;
  const body = bodyOfToken(token) ?? (actor ? actingBody(actor) : null);
  return body?.actor.isOwner ? body : null;
}

/** The one face kept from dice of that many sides, as with `1d20` or `2d20kh`. */
function faceOf(roll: Roll, sides: number): number[] {
  const faces = roll.dice.filter((term) => term.faces === sides).map(facesOf)[0];
  return faces?.length === 1 ? faces : [];
}

function caughtAttack(roll: Roll, body: Body): Caught | null {
  const d20 = faceOf(roll, 20);
  const die = d20.length ? "d20" : "pair";
  const faces = d20.length ? d20 : [...faceOf(roll, 6), ...faceOf(roll, 10)];
  const by = creatureOfBody(body, undefined);
  const request = attackThrow(worldPackets(), by, die);
  if (faces.length !== request.dice.length) return null;
  const typed = { die, bonus: Math.floor(roll.total ?? 0) - totalOf(faces) } as const;
  return {
    intent: { do: "attack", by: by.id, target: targetIds()[0] ?? null, weapon: usualWeapons(by)[0]?.id ?? null, typed },
    throws: [{ ...request, faces }],
  };
}

function caughtDamage(roll: Roll, body: Body | null): Caught {
  const weapon = body && usualWeapons(creatureOfBody(body, undefined))[0]?.id;
  const amount = Math.max(LEAST_DAMAGE, Math.floor(roll.total ?? 0));
  return {
    intent: { do: "damage", targets: targetIds(), amount, ...(body && { by: body.id }), ...(weapon && { weapon }) },
    throws: [],
  };
}

/** Gives an intent to a plain roll marked `# attack` or `# damage`, keeping its dice and numbers. Other rolls are left alone. */
function catchRoll(message: ChatMessage.Implementation): void {
  const mark = message.flavor
    .replace(/<[^<>]*>|#/g, "")
    .trim()
    .toLowerCase();
  const [roll] = message.rolls;
  if (!roll || hasRequest(message) || (mark !== "attack" && mark !== "damage")) return;
  const body = speakerOf(message);
  if (!body && (mark === "attack" || !game.user.isGM)) {
    warn(t("Notice.noSpeaker"));
    return;
  }
  const caught = mark === "attack" && body ? caughtAttack(roll, body) : caughtDamage(roll, body);
  if (!caught) warn(t("Notice.noAttackDie"));
  if (!caught || !Hooks.call("whatPriceGlory.preAction", structuredClone(caught.intent))) return;
  takeWhistle();
  message.updateSource({
    flags: requestFlags({ kind: "act", ...caught, attended: Boolean(game.users.activeGM) }),
    ...(body && {
      speaker: { actor: null, token: null, scene: null, ...speakerFor(caught.intent, readStage([body.id])) },
    }),
  });
}

export function catchRolls(): void {
  Hooks.on("preCreateChatMessage", catchRoll);
}

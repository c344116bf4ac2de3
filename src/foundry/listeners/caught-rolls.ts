import { totalOf } from "../../engine/dice.ts";
import type { Id, Moment } from "../../engine/values.ts";
import type { ActRequest } from "../../referee/request.ts";
import { LEAST_DAMAGE } from "../../rules/combat/damage-roll.ts";
import { isWeapon } from "../../rules/mechanics/hands.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { isReady } from "../../rules/model/item.ts";
import { attackThrow } from "../../rules/packets/roll-to-hit.ts";
import { LARGEST } from "../../text/number-limits.ts";
import { readMark, type RollMark } from "../../text/roll-mark.ts";
import { speakerFor } from "../cards/post.ts";
import { hasRequest, requestFlags } from "../cards/request.ts";
import { asHtml, inBackground, t, warn } from "../core/i18n.ts";
import { worldRules } from "../core/world-rules.ts";
import { isParty } from "../data/sheets.ts";
import { facesOf } from "../dice/rolls.ts";
import { becomeReferee } from "../referee/duty.ts";
import { asksRange, weaponAgainst } from "../world/arms.ts";
import { creatureOfParticipant } from "../world/creatures.ts";
import {
  actingParticipant,
  asInFight,
  findParticipant,
  type Participant,
  participantOfToken,
  selectedInTracker,
  usualActor,
} from "../world/participants.ts";
import { identityOf, nameFor } from "../world/secrets.ts";
import { readSnapshot } from "../world/snapshot.ts";
import { targetedParticipants } from "../world/targets.ts";
import { followsAttack, followsDamage } from "./one-blow.ts";
import { noteArrived, noteSent, recentActionsOf } from "./recent-actions.ts";

type Caught = Pick<ActRequest, "intent" | "throws">;

/** Foundry speaks as the token or character in hand, and knows nothing of a row selected in the tracker. */
function speakerOf({ speaker }: ChatMessage.Implementation): Participant | null {
  const token = game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "");
  const actor = game.actors.get(speaker.actor ?? "") ?? game.user.character;
  const isByDefault = actor === game.user.character || token?.object?.controlled === true;
  const [row] = isByDefault ? selectedInTracker() : [];
  const onMap = participantOfToken(token);
  const participant =
    row ?? (onMap && asInFight(onMap)) ?? (actor && !isParty(actor) ? actingParticipant(actor) : null);
  return participant?.actor.isOwner ? participant : null;
}

/** The GM's damage needs no dealer, and may be a trap's, so none is guessed for it. */
function rollerOf(message: ChatMessage.Implementation): Participant | null {
  const speaker = speakerOf(message);
  const actor = speaker ? null : usualActor();
  if (!actor?.isOwner) return speaker;
  const usual = actingParticipant(actor);
  const read = markOf(message, usual);
  return !game.user.isGM || (read !== "nearMiss" && read?.mark === "attack") ? usual : null;
}

/** The one face kept from dice of that many sides, as with `1d20` or `2d20kh`. */
function faceOf(roll: Roll, sides: number): number[] {
  const faces = roll.dice.filter((term) => term.faces === sides).map(facesOf)[0];
  return faces?.length === 1 ? faces : [];
}

function caughtAttack(roll: Roll, participant: Participant, { weapon, targets }: RollMark): Caught | null {
  const d20 = faceOf(roll, 20);
  const die = d20.length ? "d20" : "pair";
  const faces = d20.length ? d20 : [...faceOf(roll, 6), ...faceOf(roll, 10)];
  const by = creatureOfParticipant(participant, undefined);
  const request = attackThrow(worldRules(), by, die);
  if (faces.length !== request.dice.length) return null;
  const target = targets.find((id) => id !== by.id) ?? targets[0] ?? null;
  const typed = { die, bonus: Math.floor(roll.total ?? 0) - totalOf(faces) } as const;
  return {
    intent: {
      do: "attack",
      by: by.id,
      target,
      weapon: weapon === undefined ? (weaponAgainst(participant, target)?.id ?? null) : weapon,
      typed,
    },
    throws: [{ ...request, faces }],
  };
}

function caughtDamage(roll: Roll, participant: Participant | null, { weapon: named, targets }: RollMark): Caught {
  const usual = participant && weaponAgainst(participant, targets[0] ?? null)?.id;
  const weapon = named === undefined ? usual : named;
  const amount = Math.max(LEAST_DAMAGE, Math.floor(roll.total ?? 0));
  const dealer = participant && { by: participant.id, ...(weapon !== undefined && { weapon }) };
  return { intent: { do: "damage", targets, amount, ...dealer }, throws: [] };
}

function markOf({ flavor }: ChatMessage.Implementation, participant: Participant | null): ReturnType<typeof readMark> {
  const weapons = participant ? creatureOfParticipant(participant, undefined).items.filter(isWeapon) : [];
  return readMark(
    flavor,
    // Of two daggers, the one in hand.
    weapons
      .toSorted((a, b) => Number(isReady(b)) - Number(isReady(a)))
      .map(({ id }) => ({ id, name: participant?.actor.items.get(id)?.name ?? "" })),
    targetedParticipants().map((target) => ({ id: target.id, name: nameFor(identityOf(target)) })),
  );
}

function roundOf(by: Id): Moment | null {
  return readSnapshot([by]).situation.clock;
}

/** What the roll asks for, or the key of the reason why it is left as a plain one. */
function caughtFrom(roll: Roll, participant: Participant | null, read: RollMark | "nearMiss"): Caught | string {
  if (read === "nearMiss") return "Notice.nearMiss";
  if (!participant && (read.mark === "attack" || !game.user.isGM)) return "Notice.noSpeaker";
  if (Math.abs(roll.total ?? 0) > LARGEST) return "Notice.rollTooLarge";
  if (read.mark === "attack") return (participant && caughtAttack(roll, participant, read)) ?? "Notice.noAttackDie";
  const isTheAttacksOwn =
    participant &&
    read.mark === "damage" &&
    read.weapon !== null &&
    followsAttack(recentActionsOf(participant.id), roundOf(participant.id), read.targets);
  return isTheAttacksOwn ? "Notice.alreadyDealt" : caughtDamage(roll, participant, read);
}

/** Makes the message a request, unless a module stops it. */
function attach(message: ChatMessage.Implementation, caught: Caught, participant: Participant | null): void {
  const { intent } = caught;
  if (!Hooks.call("whatPriceGlory.preAction", structuredClone(intent))) return;
  // The two may well be separate blows, so the attack is played all the same.
  if (intent.do === "attack" && followsDamage(recentActionsOf(intent.by), roundOf(intent.by), intent.target ?? ""))
    warn(t("Notice.damageCameFirst"));
  noteSent(intent);
  becomeReferee();
  message.updateSource({
    flags: requestFlags({ kind: "act", ...caught, attended: Boolean(game.users.activeGM) }),
    ...(participant && {
      speaker: { actor: null, token: null, scene: null, ...speakerFor(caught.intent, readSnapshot([participant.id])) },
    }),
  });
}

function lacksRange({ target, weapon }: IntentOf<"attack">, by: Participant): boolean {
  const foe = findParticipant(target ?? "");
  const weapons = creatureOfParticipant(by, undefined).items.filter(isWeapon);
  return (
    foe !== null &&
    asksRange(
      by,
      [foe],
      weapons.filter(({ id }) => id === weapon),
      false,
    )
  );
}

let askRange: (() => Promise<number | null>) | undefined;

/** Dialogs belong to a higher layer, which hands this one in. */
export function askRangeWith(ask: () => Promise<number | null>): void {
  askRange = ask;
}

/** Messages that were held back for a question, and are on their way again. */
const resent = new Set<string>();

/** Posts the same roll once its range is known. It is shown even if none is given, so that no throw goes unseen. */
async function resend(
  message: ChatMessage.Implementation,
  options: object,
  withRange: (range: number) => void,
): Promise<void> {
  const range = (await askRange?.()) ?? null;
  if (range === null) message.updateSource({ flavor: asHtml(t("Card.noRange")) });
  else withRange(range);
  const _id = foundry.utils.randomID();
  resent.add(_id);
  await ChatMessage.create({ ...message.toObject(), _id }, { ...options, keepId: true });
}

/** Gives an intent to a plain roll marked `# attack` or `# damage`, keeping its dice and numbers. Other rolls are left alone. */
function catchRoll(message: ChatMessage.Implementation, _data: unknown, options: object): boolean {
  const [roll] = message.rolls;
  if (resent.delete(message.id ?? "") || !roll || !message.flavor || hasRequest(message)) return true;
  const participant = rollerOf(message);
  const read = markOf(message, participant);
  const caught = read && caughtFrom(roll, participant, read);
  if (typeof caught === "string") {
    warn(t(caught, { most: LARGEST.toLocaleString() }));
    // The rest of the table sees only the roll, and might take it off the target by hand.
    if (caught === "Notice.alreadyDealt") message.updateSource({ flavor: asHtml(t("Card.notApplied")) });
  } else if (caught) {
    const { intent } = caught;
    if (intent.do === "attack" && participant && lacksRange(intent, participant)) {
      // The hook is not awaited, so it refuses first and asks afterwards.
      const withRange = (range: number): void => {
        attach(message, { ...caught, intent: { ...intent, range } }, participant);
      };
      inBackground(resend(message, options, withRange));
      return false;
    }
    attach(message, caught, participant);
  }
  return true;
}

export function catchRolls(): void {
  Hooks.on("preCreateChatMessage", catchRoll);
  Hooks.on("createChatMessage", noteArrived);
}

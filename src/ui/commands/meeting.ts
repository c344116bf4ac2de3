/** The two buttons of a meeting with wandering monsters. */
import { has } from "../../engine/conditions.ts";
import { cardOf } from "../../foundry/cards/card.ts";
import { meetingOn, tokenIdsFor, tokensMet } from "../../foundry/cards/meetings.ts";
import { documentId } from "../../foundry/core/document-id.ts";
import { inform, t, warn } from "../../foundry/core/i18n.ts";
import { replyTo } from "../../foundry/sending/replying.ts";
import { enlist } from "../../foundry/setup/enlist.ts";
import { floorFrom } from "../../foundry/setup/floor.ts";
import {
  beginCombat,
  joinCombat,
  newCombat,
  patternsOf,
  placeWanderers,
  reveal,
} from "../../foundry/setup/wanderers.ts";
import { creatureOfActor, sideOfParticipant } from "../../foundry/world/creatures.ts";
import { explorers, livingExplorers } from "../../foundry/world/explorers.ts";
import { fieldOfScene, placeOf } from "../../foundry/world/field.ts";
import {
  combatAround,
  type Participant,
  participantOfToken,
  participantsIn,
  participantsOn,
  tokenless,
} from "../../foundry/world/participants.ts";
import { meetingSteps, type MeetingStep } from "../../referee/meetings.ts";
import type { Meeting } from "../../rules/model/expedition.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import { AimMarks } from "../map/aim-marks.ts";
import { bySpot } from "./aim-controls.ts";
import { askAim } from "./aim-dialog.ts";
import { attempt } from "./attempt.ts";

type Message = ChatMessage.Implementation;

const MARKER = 0xff8a3d;

/** The party's tokens, or failing those any that are friendly. */
function partyOn(scene: Scene.Implementation | null | undefined): Participant[] {
  const members = explorers();
  const living = participantsOn(scene).filter(({ actor }) => !has(creatureOfActor(actor), "dead"));
  const present = living.filter(({ actor, token }) => members.some(({ id }) => id === (token?.actorId ?? actor.id)));
  return present.length ? present : living.filter((each) => sideOfParticipant(each, undefined) === "friendly");
}

/** In grid spaces. It starts as far from the party as was rolled, where the walls allow. */
async function askSpot(scene: Scene.Implementation, { feet }: Meeting): Promise<Point | null> {
  const { feetPerSpace, walls, bounds: { left = 0, top = 0, right = 0, bottom = 0 } = {} } = fieldOfScene(scene);
  const leader = partyOn(scene)[0]?.token;
  const from = leader ? placeOf(leader) : { x: (left + right) / 2, y: (top + bottom) / 2 };
  const spotAt = ({ x, y }: Point): Point => ({
    x: Math.min(right - 0.5, Math.max(left, from.x + x)),
    y: Math.min(bottom - 0.5, Math.max(top, from.y + y)),
  });
  const miss = ({ x, y }: Point): number => Math.abs(Math.hypot(x - from.x, y - from.y) * feetPerSpace - feet);
  const floor = floorFrom({ columns: right, rows: bottom }, walls, [{ x: Math.floor(from.x), y: Math.floor(from.y) }])
    .map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }))
    .filter(({ x, y }) => x > left && y > top);
  const [start = from] = leader ? floor.sort((a, b) => miss(a) - miss(b)) : [];
  const aimed = await askAim({
    title: "Press.place",
    text: t("Meeting.where", { feet }),
    confirm: t("Meeting.here"),
    token: leader ?? { scene, at: from },
    controls: bySpot(feetPerSpace),
    start,
    isOneClick: true,
    preview(drawing, offset) {
      const spot = spotAt(offset);
      new AimMarks(drawing, scene).ring(spot, 1, MARKER);
      const away = Math.round(Math.hypot(spot.x - from.x, spot.y - from.y) * feetPerSpace);
      return { lines: leader ? [t("Meeting.away", { feet: away, name: leader.name })] : [] };
    },
  });
  return aimed && spotAt(aimed.offset);
}

function isDue(message: Message, step: MeetingStep): boolean {
  const card = game.messages.has(message.id ?? "") ? cardOf(message) : null;
  return card !== null && meetingSteps(card).includes(step);
}

/** Says whether they are on a map now. */
async function place(message: Message, meeting: Meeting): Promise<boolean> {
  const scene = game.scenes.viewed;
  if (tokensMet(message).length) return true;
  if (!scene) warn(t("Meeting.noMap"));
  const spot = scene && (await askSpot(scene, meeting));
  // The turn may have been undone, or another GM may have placed them, while this one was pointing.
  if (!scene || !spot || !isDue(message, "fight") || tokensMet(message).length) return false;
  const ids = tokenIdsFor(message);
  const [placed, wanted] = [await placeWanderers(scene, meeting.bands, ids, spot), ids.flat().length];
  if (placed < wanted) warn(t("Meeting.noRoom", { placed, wanted }));
  else inform(t("Meeting.placed"));
  return placed > 0;
}

async function begin(combat: Combat.Implementation, party: readonly Participant[], meeting: Meeting): Promise<void> {
  const isCaught = ({ id }: Participant): boolean =>
    party.some((member) => member.id === id) ? meeting.isPartySurprised : meeting.areSurprised;
  const who = participantsIn(combat).flatMap((participant) => (isCaught(participant) ? participant.id : []));
  if (who.length) await (await attempt({ do: "surprise", mode: "chosen", who }))?.settled;
  await beginCombat(combat);
}

/** Monsters that come upon a fight join it, and surprise nobody. */
async function fight(message: Message, meeting: Meeting): Promise<boolean> {
  const id = documentId(`${message.id ?? ""}.fight`);
  if (game.combats.has(id)) return true;
  if (partyOn(game.scenes.viewed).length && !(await place(message, meeting))) return false;
  const tokens = tokensMet(message);
  const scene = tokens[0]?.parent ?? null;
  const party = scene ? partyOn(scene) : livingExplorers().map(tokenless);
  if (!party.length) {
    warn(t(scene ? "Meeting.noPartyHere" : "Meeting.noParty"));
    return false;
  }
  const patterns = scene ? [] : await patternsOf(meeting.bands);
  const going = combatAround(party);
  const combat = going?.started ? going : await newCombat(id, scene);
  await reveal(tokens);
  await joinCombat(combat, [...party, ...tokens.flatMap((token) => participantOfToken(token) ?? [])]);
  for (const pattern of patterns) await enlist(combat, new Map([pattern]));
  if (!combat.started) await begin(combat, party, meeting);
  return true;
}

/** By card, the steps that are in hand. A second press of one does nothing, and the other waits its turn. */
const inHand = new WeakMap<Message, Map<MeetingStep, Promise<void>>>();

/** It is noted on the card once it is done, which takes its button away. */
async function carryOut(message: Message, step: MeetingStep): Promise<void> {
  const meeting = meetingOn(message);
  if (meeting && isDue(message, step) && (await { place, fight }[step](message, meeting)))
    await replyTo(message, { do: "meet", step });
}

export async function takeStep(message: Message, step: MeetingStep): Promise<null> {
  const steps = inHand.get(message) ?? new Map<MeetingStep, Promise<void>>();
  if (!game.user.isGM || steps.has(step)) return null;
  const work = Promise.allSettled(steps.values()).then(() => carryOut(message, step));
  inHand.set(message, steps.set(step, work));
  await work.finally(() => steps.delete(step));
  return null;
}

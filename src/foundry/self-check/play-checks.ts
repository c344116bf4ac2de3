import type { Card } from "../../referee/card.ts";
import type { Reply } from "../../referee/request.ts";
import { usualAnswer } from "../../rules/game/rulebook.ts";
import { attackThrow } from "../../rules/packets/roll-to-hit.ts";
import { cardOf } from "../cards/card.ts";
import { post } from "../cards/post.ts";
import { isSettled } from "../cards/reports.ts";
import { requestFlags, requestOf } from "../cards/request.ts";
import { gmsOnly } from "../core/compat.ts";
import { worldRules } from "../core/world-rules.ts";
import { sheetOf } from "../data/sheets.ts";
import { throwDice } from "../dice/rolls.ts";
import { becomeReferee } from "../referee/duty.ts";
import { replyTo } from "../sending/replying.ts";
import { creatureOfParticipant } from "../world/creatures.ts";
import type { Participant } from "../world/participants.ts";
import { type Checks, listen, until } from "./check.ts";

type Message = ChatMessage.Implementation;

/** What a person would press to carry the card on; null once it needs nobody. */
async function nextReply({ state, need }: Card): Promise<Reply | null> {
  if (state === "proposed") return { do: "apply" };
  if (state !== "asking" || !need) return null;
  if ("question" in need) return { do: "answer", answer: usualAnswer(need.question) };
  return { do: "throw", thrown: (await throwDice(need.throw, false)).thrown };
}

/** Sees a card through under any settings, and gives the state that it ends in. */
async function seeThrough(message: Message, reply: Reply | null = null): Promise<string | undefined> {
  const revision = reply && cardOf(message)?.revision;
  if (reply) await replyTo(message, reply);
  await until(() => isSettled(cardOf(message)) && cardOf(message)?.revision !== revision, "the referee");
  const card = cardOf(message);
  const next = card && (await nextReply(card));
  return next ? seeThrough(message, next) : card?.state;
}

const hitPoints = ({ actor }: Participant): number => sheetOf(actor).system.hp.value;

export const PLAY_CHECKS: Checks = {
  /** Posted with its die already thrown, so that it hits and nobody is asked for one. */
  async attack({ hero, monster }) {
    const before = hitPoints(monster);
    const by = creatureOfParticipant(hero, undefined);
    const typed = { die: "d20", bonus: 4 } as const;
    const intent = { do: "attack", by: by.id, target: monster.id, weapon: by.items[0]?.id ?? null, typed } as const;
    const throws = [{ ...attackThrow(worldRules(), by, typed.die), faces: [12] }];
    becomeReferee();
    const message = await post(gmsOnly(), { flags: requestFlags({ kind: "act", intent, throws, attended: true }) });
    if (!message) return ["none", "a message"];
    const hit = [await seeThrough(message), hitPoints(monster) < before];
    const undone = [await seeThrough(message, { do: "undo" }), hitPoints(monster) === before];
    return [
      [...hit, ...undone],
      ["applied", true, "undone", true],
    ];
  },

  async tokenBar({ monster }) {
    const posted: Message[] = [];
    listen("createChatMessage", (message) => {
      if (JSON.stringify(requestOf(message)).includes(monster.id)) posted.push(message);
    });
    const before = hitPoints(monster);
    await monster.actor.modifyTokenAttribute("hp", -2, true, true);
    await until(() => posted.length, "a card");
    const states = await Promise.all(posted.map((message) => seeThrough(message)));
    return [
      [states, before - hitPoints(monster)],
      [["applied"], 2],
    ];
  },
};

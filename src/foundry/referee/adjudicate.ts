import { type Change, changesOf } from "../../engine/changes.ts";
import type { Throw } from "../../engine/dice.ts";
import { RecordedDice } from "../../engine/recorded-dice.ts";
import { type Resolution, resolve } from "../../rules/game/resolve.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { record } from "../../scenario/record.ts";
import type { DiceShow, ShownRoll } from "../dice-show.ts";
import type { Card } from "../requests/card.ts";
import { namesIn } from "../requests/names.ts";
import { throwDice } from "../rolls.ts";
import { setting } from "../settings.ts";
import { documentId } from "../stored-json.ts";
import { worldRules } from "../world-rules.ts";
import { likenessOf } from "../world/secrets.ts";
import type { Stage } from "../world/situation.ts";
import { countAction } from "./action-count.ts";
import { audienceOfCard, withSomeoneToAct } from "./audience.ts";
import type { CaseFile } from "./case-file.ts";
import { stageFor } from "./stage.ts";

const REFEREES_OWN_DICE = ["initiative", "surprise", "grade", "free.grade"];
const HELD_FOR_THE_GM: readonly Intent["do"][] = [
  "attack",
  "maneuver",
  "snatch",
  "beginSpell",
  "potion",
  "turnUndead",
  "move",
];

function isThrownByHand({ purpose, by }: Throw, { bodies }: Stage): boolean {
  const who = setting("followUpDice");
  if (who === "referee" || REFEREES_OWN_DICE.includes(purpose)) return false;
  return who === "everyone" || bodies.get(by)?.actor.hasPlayerOwner === true;
}

interface Pass {
  readonly resolution: Resolution;
  readonly dice: RecordedDice;
  /** Thrown in this pass by creatures that the players can see. */
  readonly rolls: ShownRoll[];
}

/** Resolves again and again, throwing each die that is the referee's, until it is done or needs a person. */
async function playOut(file: CaseFile, stage: Stage): Promise<Pass> {
  const rolls: ShownRoll[] = [];
  for (;;) {
    const { intent, throws, answers } = file.card;
    const dice = new RecordedDice(throws, answers);
    const resolution = resolve(worldRules(), stage.situation, intent, dice);
    const need = resolution.status === "waiting" ? resolution.need : null;
    if (need && "throw" in need && !isThrownByHand(need.throw, stage)) {
      const rolled = await throwDice(need.throw, false).catch(() => null);
      if (!rolled)
        return {
          resolution: { status: "blocked", block: { reason: "unreadable", on: need.throw.by, final: true } },
          dice,
          rolls,
        };
      const body = stage.bodies.get(need.throw.by);
      if (body && !likenessOf(body, stage.combat).hidden) rolls.push({ roll: rolled.roll, body });
      file.amend({ throws: [...throws, rolled.thrown] });
    } else if (need && "question" in need && need.question.ask === "engage") {
      const { question } = need;
      file.amend({
        answers: [
          ...answers,
          { question, answer: Hooks.call("whatPriceGlory.preEngage", question.by, question.other ?? "") },
        ],
      });
    } else return { resolution, dice, rolls };
  }
}

/** Undo must find an item that changed hands under the id that Foundry knows it by. */
function withItemId(change: Change): Change {
  return change.of === "owner" ? { ...change, becomes: documentId(change.becomes) } : change;
}

function isWorthACard(event: GameEvent): boolean {
  return event.type !== "released" && !(event.type === "conditionEnded" && event.condition.name === "charging");
}

function waitsForTheGm({ intent, changes }: Card): boolean {
  const isAnAttack = HELD_FOR_THE_GM.includes(intent.do) || (intent.do === "damage" && intent.by !== undefined);
  return setting("applyOutcomes") === "onClick" && isAnAttack && changes.length > 0;
}

/**
 * Resolves a card from the situation as it is now, and applies the outcome. It never waits for a person:
 * a question is stored on the card with the dice so far, and the answer comes back here.
 */
export async function adjudicate(file: CaseFile, show: DiceShow, approved = false): Promise<void> {
  await show.show([], file.audience);
  let stage: Stage;
  let pass: Pass;
  do {
    stage = stageFor(file);
    pass = await playOut(file, stage);
  } while (await show.show(pass.rolls, file.audience));

  const { resolution, dice } = pass;
  const { intent } = file.card;
  const events = resolution.status === "blocked" ? [] : resolution.events;
  const changes = resolution.status === "resolved" ? changesOf(stage.situation, resolution).map(withItemId) : [];
  const block = resolution.status === "blocked" ? resolution.block : undefined;
  const need = resolution.status === "waiting" ? resolution.need : undefined;
  const { cast, items } = namesIn([intent, events, changes, block, need], stage);
  file.amend({
    events,
    changes,
    block,
    need,
    result: resolution.status === "resolved" ? resolution.result : undefined,
    cast: { ...file.card.cast, ...cast },
    items: { ...file.card.items, ...items },
  });

  if (!file.isPosted && !need && !block && !events.some(isWorthACard)) return file.writeSilently();
  const isHeld = !approved && waitsForTheGm(file.card);
  file.audience = audienceOfCard(file.card, file.audience, file.isPosted);
  if (need ?? isHeld) file.audience = withSomeoneToAct(file.audience, need);
  if (need) return file.store({ state: "asking" });
  file.amend({ recording: record(worldRules(), stage.situation, intent, dice, resolution) });
  if (block) return file.store({ state: "blocked" });
  file.amend({ earlierActions: file.card.earlierActions ?? countAction(intent, stage) });
  if (isHeld) return file.store({ state: "proposed" });
  if (!changes.length) return file.store({ state: "applied" });
  await file.store({ state: "applying", journal: { then: "applied" } });
  await file.finish();
}

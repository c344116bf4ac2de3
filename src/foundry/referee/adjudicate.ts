import type { Change } from "../../engine/changes.ts";
import type { Throw } from "../../engine/dice.ts";
import type { Resolution } from "../../engine/outcome.ts";
import { RecordedDice } from "../../engine/recorded-dice.ts";
import { changesOf, resolve } from "../../rules/game/resolve.ts";
import { diceRuleOf, RULEBOOK } from "../../rules/game/rulebook.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { record } from "../../scenario/record.ts";
import type { Card } from "../../referee/card.ts";
import { namesIn } from "../cards/names.ts";
import { setting } from "../core/settings.ts";
import { documentId } from "../core/stored-json.ts";
import { worldRules } from "../core/world-rules.ts";
import type { DiceShow, ShownRoll } from "../dice/dice-show.ts";
import { throwDice } from "../dice/rolls.ts";
import { identityOf } from "../world/secrets.ts";
import type { WorldSnapshot } from "../world/snapshot.ts";
import { countAction } from "./action-count.ts";
import { audienceOfCard, withSomeoneToAct } from "./audience.ts";
import { snapshotFor } from "./card-snapshot.ts";
import type { OpenCard } from "./open-card.ts";

function isThrownByHand({ purpose, by }: Throw, { participants }: WorldSnapshot): boolean {
  const who = setting("followUpDice");
  if (who === "referee" || diceRuleOf({ purpose })?.refereesOwn) return false;
  return who === "everyone" || participants.get(by)?.actor.hasPlayerOwner === true;
}

interface Pass {
  readonly resolution: Resolution;
  readonly dice: RecordedDice;
  /** Thrown in this pass by creatures that the players can see. */
  readonly rolls: ShownRoll[];
}

/** Resolves again and again, throwing each die that is the referee's, until it is done or needs a person. */
async function playOut(open: OpenCard, snapshot: WorldSnapshot): Promise<Pass> {
  const rolls: ShownRoll[] = [];
  for (;;) {
    const { intent, throws, answers } = open.card;
    const dice = new RecordedDice(throws, answers);
    const resolution = resolve(worldRules(), snapshot.situation, intent, dice);
    const need = resolution.status === "waiting" ? resolution.need : null;
    if (need && "throw" in need && !isThrownByHand(need.throw, snapshot)) {
      const rolled = await throwDice(need.throw, false).catch(() => null);
      if (!rolled)
        return {
          resolution: { status: "blocked", block: { reason: "unreadable", on: need.throw.by, final: true } },
          dice,
          rolls,
        };
      const participant = snapshot.participants.get(need.throw.by);
      if (participant && !identityOf(participant, snapshot.combat).hidden)
        rolls.push({ roll: rolled.roll, participant });
      open.amend({ throws: [...throws, rolled.thrown] });
    } else if (need && "question" in need && need.question.ask === "engage") {
      const { question } = need;
      open.amend({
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
  const isAnAttack = RULEBOOK.intentRules[intent.do].awaitsApply ?? (intent.do === "damage" && intent.by !== undefined);
  return setting("applyOutcomes") === "onClick" && isAnAttack && changes.length > 0;
}

/**
 * Resolves a card from the situation as it is now, and applies the outcome. It never waits for a person:
 * a question is stored on the card with the dice so far, and the answer comes back here.
 */
export async function adjudicate(open: OpenCard, show: DiceShow, approved = false): Promise<void> {
  await show.show([], open.audience);
  let snapshot: WorldSnapshot;
  let pass: Pass;
  do {
    snapshot = snapshotFor(open);
    pass = await playOut(open, snapshot);
  } while (await show.show(pass.rolls, open.audience));

  const { resolution, dice } = pass;
  const { intent } = open.card;
  const events = resolution.status === "blocked" ? [] : resolution.events;
  const changes = resolution.status === "resolved" ? changesOf(snapshot.situation, resolution).map(withItemId) : [];
  const block = resolution.status === "blocked" ? resolution.block : undefined;
  const need = resolution.status === "waiting" ? resolution.need : undefined;
  const { cast, items } = namesIn([intent, events, changes, block, need], snapshot);
  open.amend({
    events,
    changes,
    block,
    need,
    result: resolution.status === "resolved" ? resolution.result : undefined,
    cast: { ...open.card.cast, ...cast },
    items: { ...open.card.items, ...items },
  });

  if (!open.isPosted && !need && !block && !events.some(isWorthACard)) return open.writeSilently();
  const isHeld = !approved && waitsForTheGm(open.card);
  open.audience = audienceOfCard(open.card, open.audience, open.isPosted);
  if (need ?? isHeld) open.audience = withSomeoneToAct(open.audience, need);
  if (need) return open.store({ state: "asking" });
  open.amend({ recording: record(worldRules(), snapshot.situation, intent, dice, resolution) });
  if (block) return open.store({ state: "blocked" });
  open.amend({ earlierActions: open.card.earlierActions ?? countAction(intent, snapshot) });
  if (isHeld) return open.store({ state: "proposed" });
  if (!changes.length) return open.store({ state: "applied" });
  await open.store({ state: "applying", journal: { then: "applied" } });
  await open.finish();
}

import * as v from "valibot";
import type { Dice } from "../../engine/dice.ts";
import { situationAfter } from "../../engine/outcome.ts";
import { RecordedDice } from "../../engine/recorded-dice.ts";
import { resolve, undo } from "../../rules/game/resolve.ts";
import { usualAnswer } from "../../rules/game/rulebook.ts";
import { IntentSchema } from "../../rules/game/schemas.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import type { Intent } from "../../rules/model/intent.ts";
import type { Card } from "../../referee/card.ts";
import type { Reply } from "../../referee/request.ts";
import { worldRules } from "../core/world-rules.ts";
import { snapshotFor } from "./card-snapshot.ts";
import { OpenCard } from "./open-card.ts";

type Amendment = Extract<Reply, { do: "amend" }>;

/** The card's intent as the GM now wants it; null if it has no such part to change. */
export function amended({ state, intent }: Card, { targets, adjust, override }: Amendment): Intent | null {
  // A blow that has landed is still allowed when only its damage changes, wherever the two stand by now.
  const hasLanded = state === "applied" && adjust !== undefined && intent.do !== "damage" && intent.do !== "heal";
  const fields = new Map<string, unknown>(Object.entries(intent));
  if (targets) fields.set("targets" in intent ? "targets" : "target", "targets" in intent ? targets : targets[0]);
  if (adjust) fields.set("adjust", adjust);
  if (adjust === null) fields.delete("adjust");
  if (hasLanded || override) fields.set("override", true);
  const parsed = v.safeParse(IntentSchema, Object.fromEntries(fields));
  return parsed.success ? parsed.output : null;
}

/** Whether the action dealt an amount of its own. What a free attack does to an attacker is not its to change. */
export function dealsAmount(intent: Intent, events: readonly GameEvent[]): boolean {
  const attacker = intent.do === "attack" || intent.do === "maneuver" ? intent.by : null;
  return events.some(
    ({ type, on }) => type === "sundered" || (on !== attacker && (type === "damaged" || type === "healed")),
  );
}

/** Changing damage undoes the action and plays it again, which would wipe out a blow that could no longer land. */
export function isTooLateFor(message: ChatMessage.Implementation, amendment: Amendment): boolean {
  const open = OpenCard.of(message);
  const intent = open && amended(open.card, amendment);
  if (!intent || open.card.state !== "applied" || amendment.adjust === undefined) return false;
  const { changes, throws, answers } = open.card;
  const { situation } = snapshotFor(open);
  const before = situationAfter(situation, undo(worldRules(), situation, changes).outcome);
  const recorded = new RecordedDice(throws, answers);
  const dice: Dice = {
    roll: (request) => recorded.roll(request),
    decide: (question) => recorded.decide(question) ?? usualAnswer(question),
  };
  const trial = resolve(worldRules(), before, intent, dice);
  return trial.status === "blocked" || !dealsAmount(intent, trial.events);
}

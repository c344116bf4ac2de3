import type { Change } from "../engine/changes.ts";
import type { Situation } from "../engine/situation.ts";
import type { Id } from "../engine/values.ts";
import { RULEBOOK } from "../rules/game/rulebook.ts";
import type { GameEvent } from "../rules/model/events.ts";
import { briefly } from "./account.ts";
import type { Card } from "./card.ts";
import type { Cup, View } from "./host.ts";
import { OpenCard } from "./open-card.ts";
import { mustWait } from "./order.ts";
import { playOut, type Resolved, type Ruling } from "./play-out.ts";
import { needsApproval } from "./consent.ts";
import type { Readers } from "./shown.ts";
import { surroundingsOf } from "./surroundings.ts";
import { isFightUnderWay } from "./time-fights.ts";
import { writeTime } from "./time-record.ts";
import { withoutTheGone } from "./truth.ts";
import { isStored } from "./writing.ts";

/** What the GM has said of an action: nothing, that it is to be applied, or that it is not to wait for anything. */
export type Leave = "none" | "approved" | "now";

function isWorthACard(event: GameEvent): boolean {
  return event.type !== "released" && !(event.type === "conditionEnded" && event.condition.name === "charging");
}

function waitsForTheGm({ host, card }: OpenCard): boolean {
  const { intent } = card;
  const player = host.users().find(({ id }) => id === card.player);
  if (player && needsApproval(host, player, card)) return true;
  // One who is far from a fight would pass a day for those in it.
  if (player && card.time && card.time.after.now > card.time.before.now && isFightUnderWay(host)) return true;
  const isAnAttack = RULEBOOK.intentRules[intent.do].awaitsApply ?? (intent.do === "damage" && intent.by !== undefined);
  return host.customs().applyOutcomes === "onClick" && isAnAttack;
}

/** How many actions a character took earlier in this turn. */
function countAction({ desk, host, card: { intent } }: OpenCard, { clock, creatures }: Situation): number {
  const isFurtherBlow = "iteration" in intent || "opportunity" in intent;
  const combat = clock && host.combat(clock.combat);
  if (!combat?.started || !RULEBOOK.intentRules[intent.do].takesAction || !("by" in intent) || isFurtherBlow) return 0;
  if (creatures.get(intent.by)?.profile.rank !== "pc") return 0;
  const turn = [combat.id, combat.tracker.round, combat.tracker.turn].join();
  const last = desk.actions.get(intent.by);
  const earlier = last?.turn === turn ? last.count : 0;
  desk.actions.set(intent.by, { turn, count: earlier + 1 });
  return earlier;
}

/** A condition's id begins with that of the card that began it, and that card knows the spell's roll mode. Without it, only its owners read it. */
function privateSpells({ desk, host, card }: OpenCard, { creatures }: Situation): Card["privateTo"] {
  const found: Record<Id, Readers> = { ...card.privateTo };
  const mayCast = card.clock !== undefined && card.intent.do !== "endTurn";
  for (const id of mayCast ? ("by" in card.intent ? [card.intent.by] : creatures.keys()) : []) {
    const casting = creatures.get(id)?.conditions.find(({ name }) => name === "casting");
    const [began = "", step] = casting?.id.split(".") ?? [];
    if (step === undefined || id in found) continue;
    const owners = (): Readers => host.users().flatMap((user) => (user.owns(id) ? user.id : []));
    const readers = OpenCard.at(desk, began)?.card.readers ?? owners();
    if (readers !== "all") found[id] = readers;
  }
  return Object.keys(found).length ? found : undefined;
}

async function ruleOn(open: OpenCard, cup: Cup): Promise<{ view: View; ruling: Ruling }> {
  await Promise.all([cup.show(), open.openBooks()]);
  for (;;) {
    const view = surroundingsOf(open);
    open.amend({ privateTo: privateSpells(open, view.situation) });
    const ruling = await playOut(open, view, cup);
    if (!(await cup.show())) return { view, ruling };
  }
}

function noteNames(open: OpenCard, view: View, ruling: Ruling): void {
  const told = ruling.status === "resolved" ? [ruling.events, ruling.changes, ruling.writes, ruling.kept] : ruling;
  const { cast, items } = view.namesIn([open.card.intent, "need" in told ? [told.need, told.events] : told]);
  const { clock } = view.situation;
  // The tracker may be a round ahead of the rules, and a question belongs to the round in which it was asked.
  const asked = clock && { ...clock, round: Math.max(clock.round, open.host.combat(clock.combat)?.tracker.round ?? 0) };
  open.amend({
    cast: { ...open.card.cast, ...cast },
    items: { ...open.card.items, ...items },
    madeAt: open.card.madeAt === undefined ? asked && briefly(asked) : open.card.madeAt,
  });
}

async function carryOut(open: OpenCard, ruling: Resolved, situation: Situation, leave: Leave): Promise<void> {
  const { result, events, kept, reading, time } = ruling;
  const isReplay = open.card.reading !== undefined;
  // Undo must find an item that was made, or changed hands, under the id that the host knows it by.
  const asStored = (changes: readonly Change[]): Change[] =>
    changes
      .filter(isStored)
      .map((change) => (change.of === "owner" ? { ...change, becomes: open.host.idFor(change.becomes) } : change))
      .map((change) =>
        change.of === "goods" && change.after ? { ...change, item: open.host.idFor(change.item) } : change,
      );
  const [changes, writes] = [asStored(ruling.changes), asStored(ruling.writes)];

  if (leave !== "now" && mustWait(open, writes)) {
    if (!open.card.revision || open.card.state !== "queued") await open.store({ state: "queued", events });
    return;
  }
  if (!open.isPosted && !events.some(isWorthACard)) {
    if (time) await writeTime(open.host, time);
    await open.desk.write(writes);
    return;
  }
  const { clock, earlierActions = countAction(open, situation) } = open.card;
  open.amend({ result, events, changes, kept, reading, earlierActions, clock: clock && briefly(clock) });
  if (isReplay) open.amend(withoutTheGone(open.card, (id) => open.host.bodyOf(id) === null));
  else if (situation.clock) open.amend({ madeAt: briefly(situation.clock) });
  if (time) open.amend({ time });
  if (!writes.length && !time && !open.hasAStory) return open.store({ state: "applied", was: undefined });
  if (leave === "none" && (writes.length || time) && !open.card.was && waitsForTheGm(open))
    return open.store({ state: "proposed" });
  await open.store({ state: "applying", journal: { then: "applied", time, ...(isReplay && { changes: writes }) } });
  await open.finish();
}

/**
 * Resolves a card and applies the outcome. It never waits for a person: a question is stored on the card with the dice
 * so far, and the answer comes back here.
 */
export async function adjudicate(open: OpenCard, cup: Cup, leave: Leave = "none"): Promise<void> {
  const { view, ruling } = await ruleOn(open, cup);
  noteNames(open, view, ruling);
  const { intent, reading } = open.card;
  if (ruling.status === "blocked" && reading) return open.revert({ intent, block: ruling.block });
  open.amend({ block: undefined, need: undefined, declined: undefined, missed: undefined, aftermath: undefined });
  if (ruling.status === "resolved") return carryOut(open, ruling, view.situation, leave);
  open.amend({ result: undefined, changes: [], kept: [] });
  await open.store(
    ruling.status === "blocked"
      ? { state: "blocked", block: ruling.block, events: [] }
      : { state: "asking", need: ruling.need, events: ruling.events },
  );
}

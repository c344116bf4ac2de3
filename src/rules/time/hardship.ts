/** The hourly rest, and the daily ration. */
import type { Action } from "../../engine/action.ts";
import { begin, endAll, has } from "../../engine/conditions.ts";
import { SECONDS_PER_DAY, SECONDS_PER_TURN } from "../../engine/durations.ts";
import { changeItem } from "../mechanics/hands.ts";
import type { Almanac } from "../model/almanac.ts";
import type { MutableCreature } from "../model/creature.ts";
import type { Ration } from "../model/expedition.ts";
import { almanacOf, note } from "./keeping.ts";

export const TURNS_BETWEEN_RESTS = 5;

/** The party's living members. */
export function companyIn(action: Action): MutableCreature[] {
  return action.creatures(action.keeping?.expedition?.members ?? []).filter((member) => !has(member, "dead"));
}

function count(action: Action, counts: Almanac["expedition"]): void {
  note(action, { expedition: { ...almanacOf(action)?.expedition, ...counts } });
}

/** Whole turns. There are none until the party has first set out. */
export function turnsSinceRest({ now, expedition: { restedAt = now } }: Pick<Almanac, "now" | "expedition">): number {
  return Math.max(0, Math.floor((now - restedAt) / SECONDS_PER_TURN));
}

export function refresh(action: Action, now: number): void {
  if (almanacOf(action)?.expedition["restedAt"] !== undefined) count(action, { restedAt: now });
  for (const member of companyIn(action)) endAll(action, member, "weary");
}

/** Only time that was asked for begins the count, unless the penalty is in play. */
function toil(action: Action, start: number, isAsked: boolean): void {
  const { restPenalty } = action.rules;
  if (almanacOf(action)?.expedition["restedAt"] === undefined && (isAsked || restPenalty))
    count(action, { restedAt: start });
  const almanac = almanacOf(action);
  const turns = almanac ? turnsSinceRest(almanac) : 0;
  if (isAsked && turns >= TURNS_BETWEEN_RESTS) action.tell({ type: "restDue", on: "" });
  for (const member of restPenalty && turns > TURNS_BETWEEN_RESTS ? companyIn(action) : [])
    begin(action, member, "weary", null, { under: "restPenalty" });
}

/** A span of a day or more has its rests in it. */
export function restOrToil(action: Action, start: number, now: number, how: "resting" | "asked" | "unasked"): void {
  const isARest = how === "resting" && now - start >= SECONDS_PER_TURN;
  if (isARest) action.tell({ type: "restedAWhile", on: "" });
  if (isARest || now - start >= SECONDS_PER_DAY) refresh(action, now);
  else if (now > start) toil(action, start, how !== "unasked");
}

interface Store extends Ration {
  readonly had: number;
  left: number;
}

function storesIn(action: Action): Store[] {
  return (action.keeping?.expedition?.rations ?? []).flatMap((ration) => {
    const had = action.peek(ration.on)?.items.find(({ id }) => id === ration.item)?.quantity ?? 0;
    return had ? { ...ration, had, left: had } : [];
  });
}

/** Feeds everyone for a day, from their own packs before any other. Gives those who go without. */
function serve(action: Action, eaters: readonly MutableCreature[], stores: readonly Store[]): MutableCreature[] {
  const isLoot = ({ on }: Store): number => Number(action.peek(on)?.profile.isParty);
  const takesFrom = (among: readonly Store[]): boolean => {
    const [store] = among
      .filter(({ left }) => left)
      .sort((a, b) => isLoot(b) - isLoot(a) || Number(b.isFresh) - Number(a.isFresh) || b.left - a.left);
    if (store) store.left--;
    return store !== undefined;
  };
  return eaters.filter(({ id }) => !takesFrom(stores.filter(({ on }) => on === id))).filter(() => !takesFrom(stores));
}

function eat(action: Action, days: number): void {
  const eaters = companyIn(action).filter(({ affairs }) => affairs);
  const stores = storesIn(action);
  let unfed: MutableCreature[] = [];
  for (let day = 0; day < days && unfed.length < eaters.length; day++) unfed = serve(action, eaters, stores);
  for (const { on, item, left } of stores.filter((store) => store.left < store.had)) {
    const owner = action.creature(on);
    for (const own of owner.items) if (own.id === item) changeItem(owner, own, { quantity: left });
    action.tell({ type: "ate", on, item, amount: left });
  }
  for (const eater of eaters) {
    if (unfed.includes(eater)) begin(action, eater, "hungry", null, { under: "rations" });
    else endAll(action, eater, "hungry");
  }
}

/** A meal is due as each day ends. The day of the last is kept, since one may end in a combat's rounds, or twice after an Undo. */
export function takeMeals(action: Action, since: number, now: number, isInTown: boolean): void {
  const today = Math.floor(now / SECONDS_PER_DAY);
  const fedOn = almanacOf(action)?.expedition["fedOn"];
  if (!action.rules.rations && fedOn === undefined) return;
  const days = today - (fedOn ?? Math.floor(since / SECONDS_PER_DAY));
  count(action, { fedOn: Math.max(today, fedOn ?? today) });
  if (isInTown) for (const member of companyIn(action)) endAll(action, member, "hungry");
  else if (action.rules.rations && days > 0) eat(action, days);
}

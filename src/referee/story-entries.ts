/** What one card adds to the stories of those whom it concerns. */
import { type Change, isBeginning } from "../engine/changes.ts";
import type { Id } from "../engine/values.ts";
import type { Condition, ConditionName } from "../rules/model/condition.ts";
import type { EventOf, GameEvent } from "../rules/model/events.ts";
import type { Account, Card } from "./card.ts";
import { castersOf } from "./private-spells.ts";
import { knowledgeIn, NEWCOMER, readsWhole } from "./shown.ts";
import type { Entry } from "./story.ts";

/** One that has any of these is out of the fight, and counts in the tally of whoever first brought it down. */
export const DOWN: readonly ConditionName[] = ["dead", "dying", "mortalWound"];
const OF_A_WOUND: readonly ConditionName[] = ["armLost", "legLost", "paralyzed", "mortalWound", "bleeding"];
const LONGEST_TEXT = 200;

/** What the events that follow it come of. */
interface Source {
  readonly index: number;
  readonly by?: Id | undefined;
  readonly item?: Id | null | undefined;
  /** The only one that it can touch. */
  readonly at?: Id | null;
  /** The condition that is at work, such as a venom. */
  readonly lingering?: Id;
}

function mayKill({ name, each, later }: Condition): boolean {
  return name === "dying" || each !== undefined || later !== undefined;
}

/** False for a plain hit or miss, which then costs nothing more. */
export function bearsOnAStory({ events }: Account): boolean {
  return events.some((event) =>
    event.type === "conditionBegan"
      ? mayKill(event.condition)
      : event.type === "tableRolled" || event.type === "died" || event.type === "raised",
  );
}

function sourcesIn({ intent, events }: Account): Source[] {
  const sources: Source[] = [];
  if (intent.do === "damage" || intent.do === "turnUndead")
    sources.push({ index: 0, by: intent.by, item: "weapon" in intent ? intent.weapon : null });
  for (const [index, event] of events.entries()) {
    const { on } = event;
    if (event.type === "attackRolled") sources.push({ index, by: on, item: event.item, at: event.other });
    else if (event.type === "maneuverRolled") sources.push({ index, by: on, at: event.other });
    else if (event.type === "spellResolved" || event.type === "abilityUsed")
      sources.push({ index, by: on, item: event.item });
    else if (event.type === "clockRunning" && event.condition.each)
      sources.push({ index, by: event.condition.other, at: on, lingering: event.condition.id });
    else if (event.type === "conditionEnded" && event.condition.later)
      sources.push({ index, at: on, lingering: event.condition.id });
  }
  return sources;
}

function endedOn(changes: readonly Change[], on: Id): Condition[] {
  return changes.flatMap((change) =>
    change.of === "condition" && change.on === on && !change.after ? (change.before ?? []) : [],
  );
}

function text<Key extends string>(key: Key, value: string | undefined): Partial<Record<Key, string>> {
  return value ? ({ [key]: value.slice(0, LONGEST_TEXT) } as Record<Key, string>) : {};
}

class Reading {
  readonly #sources: Source[];
  readonly #casters: (Id | null)[];

  constructor(private readonly card: Card) {
    this.#sources = sourcesIn(card);
    this.#casters = castersOf(card.events);
  }

  /** The whole table can open a story, so it says what a player who owns nothing was shown. */
  #isPublic(index: number): boolean {
    return readsWhole(this.card, NEWCOMER, this.#casters[index] ?? null);
  }

  #sourceOf(index: number, victim: Id): Source | undefined {
    return this.#sources.findLast(
      (source) => source.index <= index && source.by !== victim && (source.at ?? victim) === victim,
    );
  }

  /** `named` is whom the entry speaks of. What struck from hiding has its alias, and its weapon no name. */
  #parties(index: number, source: Source | undefined, named = source?.by): Pick<Entry, "other" | "means"> {
    if (!source?.by || !this.#isPublic(index)) return {};
    const isSeen = knowledgeIn(this.card, NEWCOMER, source.by).presence;
    return {
      ...text("other", knowledgeIn(this.card, NEWCOMER, named).name),
      ...text("means", isSeen ? this.card.items[source.item ?? ""]?.name : undefined),
    };
  }

  /** All that the blow which is under way at `index` does to its victim. */
  #blowAt(index: number, victim: Id): GameEvent[] {
    const source = this.#sourceOf(index, victim);
    return this.card.events.filter((event, at) => event.on === victim && this.#sourceOf(at, victim) === source);
  }

  #blow(index: number, victim: Id): Omit<Entry, "kind"> {
    const parties = this.#parties(index, this.#sourceOf(index, victim));
    const events = this.#blowAt(index, victim);
    const critical = events.find((event) => event.type === "tableRolled");
    if (!critical) return parties;
    const { row, damageType } = critical;
    // A row's wound does not befall one whom its damage has killed, and then neither does its narration.
    const isAsTold = !row.wounds.length || events.some(({ type }) => type === "wounded");
    // The place of a private blow is felt, but its narration tells of the weapon.
    return {
      ...parties,
      ...text("place", row.place),
      ...(isAsTold &&
        this.#isPublic(index) && { ...text("narration", row.narration), ...text("damageType", damageType) }),
    };
  }

  #wound(index: number, victim: Id): Entry[] {
    const events = this.#blowAt(index, victim);
    if (!events.some((event) => (event.type === "damaged" ? event.amount > 0 : event.type === "wounded"))) return [];
    const grave = events
      .flatMap((event) => (event.type === "conditionBegan" ? event.condition : []))
      .filter(({ name, cause }) => OF_A_WOUND.includes(name) && (name !== "paralyzed" || cause === "wound"));
    const limb = grave.find((condition) => condition.limb)?.limb;
    const began = grave.map(({ id, name }) => ({ id, name }));
    return [{ kind: "wound", ...this.#blow(index, victim), ...(limb && { limb }), ...(began.length && { began }) }];
  }

  /** The condition of which a death came, if no blow on this card dealt it. */
  #lingering(index: number, { on, cause }: EventOf<"died">): Id | undefined {
    const ended = endedOn(this.card.changes, on);
    const named = (name: ConditionName): Id =>
      ended.filter((one) => one.name === name).sort((a, b) => (a.turnsLeft ?? 0) - (b.turnsLeft ?? 0))[0]?.id ?? "";
    const isIn = (...types: string[]): boolean => this.#blowAt(index, on).some(({ type }) => types.includes(type));
    if (cause === "bleeding") return named("bleeding");
    if (cause === "wound" && !isIn("wounded")) return named("mortalWound");
    if (cause === "dyingSave" || (cause === "hitPoints" && isIn("worsened"))) return named("dying");
    return this.#sourceOf(index, on)?.lingering;
  }

  #deathOf(on: Id): Id {
    const death = this.card.changes.filter(isBeginning).find((one) => one.on === on && one.after.name === "dead");
    return death?.id ?? "";
  }

  #victimsEntries(event: GameEvent, index: number): Entry[] {
    const { on } = event;
    if (event.type === "tableRolled") return this.#wound(index, on);
    if (event.type === "conditionBegan" && mayKill(event.condition)) {
      const { id, name } = event.condition;
      return [{ kind: "fall", ...this.#blow(index, on), began: [{ id, name }] }];
    }
    if (event.type === "raised") {
      const death = endedOn(this.card.changes, on).find(({ name }) => name === "dead");
      return [{ kind: "raising", ...this.#parties(index, this.#sourceOf(index, on)), ...text("after", death?.id) }];
    }
    if (event.type !== "died") return [];
    const after = this.#lingering(index, event);
    const began = [{ id: this.#deathOf(on), name: "dead" }];
    return [{ kind: "death", ...(after === undefined ? this.#blow(index, on) : { after }), cause: event.cause, began }];
  }

  /** Who has felled a foe with this event. One in hiding is not counted, since the count would give it away. */
  #victory(event: GameEvent, index: number): [Id, Entry][] {
    const { cast, changes, lifted = [] } = this.card;
    const { on } = event;
    const isFall = (other: GameEvent): boolean =>
      other.on === on &&
      (other.type === "died" || (other.type === "conditionBegan" && DOWN.includes(other.condition.name)));
    const source = this.#sourceOf(index, on);
    if (this.card.events.find(isFall) !== event || !source?.by || !cast[on] || cast[on].open || cast[on].hidden)
      return [];
    const isSeared = event.type === "died" && event.cause === "seared";
    const wasDown = endedOn(changes, on).some(({ name }) => DOWN.includes(name) || (name === "stable" && !isSeared));
    const isUpAgain = changes.some((change) => change.on === on && isBeginning(change) && lifted.includes(change.id));
    const isLate = event.type === "died" && event.cause === "bleeding";
    if (wasDown || isUpAgain || isLate) return [];
    return [[source.by, { kind: "victory", ...this.#parties(index, source, on) }]];
  }

  entries(): [Id, Entry][] {
    return this.card.events.flatMap((event, index) => [
      ...this.#victimsEntries(event, index).map((entry): [Id, Entry] => [event.on, entry]),
      ...this.#victory(event, index),
    ]);
  }
}

/** Each with the creature whose story it belongs in. A card that does not stand has none. */
export function entriesOf(card: Card): [Id, Entry][] {
  const account = card.was ?? (card.state === "applied" ? card : null);
  if (!account || !bearsOnAStory(account)) return [];
  const round = card.madeAt?.round;
  return new Reading({ ...card, ...account }).entries().map(([id, entry]) => [id, round ? { ...entry, round } : entry]);
}

import { type Change, factOf } from "../engine/changes.ts";
import type { Id } from "../engine/values.ts";
import { stands } from "../rules/game/resolve.ts";
import { type Card, untakenOffers } from "./card.ts";
import type { Host, Walk } from "./host.ts";
import { whisperOf } from "./whisper.ts";
import { asFound, type Fact, writeOut, type Written } from "./writing.ts";

/** Older ones are judged when somebody tries to take them. */
const MOST_OFFERS_WATCHED = 8;
const MOST_REMEMBERED = 500;

function remember<Value>(recent: Map<string, Value>, key: string, value: Value): void {
  recent.delete(key);
  recent.set(key, value);
  const [oldest = key] = recent.keys();
  if (recent.size > MOST_REMEMBERED) recent.delete(oldest);
}

/** What a referee keeps in mind while on duty. All its writes pass through here. None of it outlasts a reload. */
export class Desk {
  /** Oldest first. */
  readonly #inHand = new Set<string>();
  readonly #lastStored = new Map<string, Card>();
  readonly #lastWritten = new Map<string, Fact>();
  /** Those whom an Undo, or an action that was written only in part, may have left in a state that cannot be. */
  readonly unsettled = new Set<Id>();
  /** Closing cards that were deleted while they waited. Nothing else could bring their combats' ends back. */
  readonly lostClosings = new Map<string, Card>();
  /** By combat, the round of the tracker of which the GM has last been told, and the one that they have allowed. */
  readonly toldOf = new Map<string, number>();
  readonly allowed = new Map<string, number>();
  /** The combats that have been ended, and whose ends are still in the queue. */
  readonly closing = new Set<string>();
  /** The GM knows that the world's clock has been wound far back. */
  isToldOfLag = false;
  /** Each character's latest turn, and its actions in it. It is only ever a warning, so it is not stored. */
  readonly actions = new Map<string, { readonly turn: string; readonly count: number }>();

  constructor(readonly host: Host) {}

  watch(id: string, card: Card): void {
    if (card.state === "asking" || card.state === "queued" || untakenOffers(card).length) this.#inHand.add(id);
    else this.#inHand.delete(id);
  }

  putAway(id: string): void {
    this.#inHand.delete(id);
  }

  /** The cards that wait for something or offer something, as they are stored now. */
  inHand(): { id: string; card: Card }[] {
    const cards = [...this.#inHand].flatMap((id) => {
      const card = this.host.message(id)?.card;
      const last = this.#lastStored.get(id);
      if (!card && this.#inHand.delete(id) && last?.state === "queued" && last.intent.do === "endCombat")
        this.lostClosings.set(id, last);
      return card ? { id, card } : [];
    });
    const offering = cards.filter(({ card }) => card.state === "applied");
    for (const { id } of offering.slice(0, -MOST_OFFERS_WATCHED)) this.#inHand.delete(id);
    return cards.filter(({ id }) => this.#inHand.has(id));
  }

  async store(id: string, card: Card, settles: boolean): Promise<void> {
    await this.host.store(id, card, { whisper: whisperOf(card, this.host.users()), settles });
    remember(this.#lastStored, id, card);
    this.watch(id, card);
  }

  async write(changes: readonly Change[], walk?: Walk): Promise<Written> {
    const written = await writeOut(this.host, changes, walk);
    if (written.missed.length) for (const { on } of changes) this.unsettled.add(on);
    for (const change of written.made) if (change.of !== "owner") remember(this.#lastWritten, factOf(change), change);
    return written;
  }

  /** Puts back what a relieved referee has overwritten, since no host can refuse a write for being late. */
  async restore(overwritten: readonly string[]): Promise<void> {
    const facts = overwritten.flatMap((key) => {
      const fact = this.#lastWritten.get(key);
      const creature = fact && this.host.creature(fact.on);
      return creature && !stands(fact, creature, "after") ? asFound(fact, creature, "before") : [];
    });
    await this.write(facts);
    for (const id of overwritten) {
      const card = this.#lastStored.get(id);
      if (card && this.host.message(id)) await this.store(id, card, false);
    }
    if (facts.length) this.host.notify({ about: "lateWrite" });
  }
}

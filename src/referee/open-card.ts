import { withIds } from "../engine/renaming.ts";
import type { Id } from "../engine/values.ts";
import type { Books } from "../rules/campaign/books.ts";
import { isDeal } from "../rules/game/rulebook.ts";
import type { Expedition } from "../rules/model/expedition.ts";
import { passesTime } from "../rules/time/passes-time.ts";
import { accountOf } from "./account.ts";
import { type Card, CARD_FORMAT } from "./card.ts";
import { chronicle, liftedAfter, type Lifting, liftingsIn } from "./chronicle.ts";
import type { Desk } from "./desk.ts";
import type { Host, Walk } from "./host.ts";
import { bearsOnAStory } from "./story-entries.ts";
import { writeTime } from "./time-record.ts";
import { asItHappened } from "./truth.ts";
import { readersOf } from "./whisper.ts";

/** One action in the referee's hands: its card, and the message that holds it or will. */
export class OpenCard {
  readonly host: Host;
  /** For a deal, once `openBooks` has fetched them. */
  books: Books | undefined;
  /** The same, for an intent that passes time. */
  expedition: Expedition | undefined;
  #hasBeenStored = false;

  constructor(
    readonly desk: Desk,
    readonly id: string,
    public card: Card,
  ) {
    this.host = desk.host;
  }

  static at(desk: Desk, id: string): OpenCard | null {
    const message = desk.host.message(id);
    if (!message?.card) return null;
    // A card of format 1 has no readers but its message's.
    const { readers = readersOf(message, message.author) } = message.card;
    const open = new OpenCard(desk, id, { ...message.card, readers, format: CARD_FORMAT });
    open.#hasBeenStored = true;
    return open;
  }

  get isPosted(): boolean {
    return this.#hasBeenStored || this.host.message(this.id) !== null;
  }

  async openBooks(): Promise<void> {
    const { intent, player } = this.card;
    if (isDeal(intent)) this.books = await this.host.books(intent, player);
    if (passesTime(intent)) this.expedition = await this.host.expedition();
  }

  amend(changes: Partial<Card>): void {
    this.card = { ...this.card, ...changes };
  }

  /** A character outlives its token, so whatever named the token is pointed at the character as it stands now. */
  followActors(): void {
    const { cast } = this.card;
    const moved = new Map<Id, Id>();
    for (const [id, { actor }] of Object.entries(cast)) {
      const bearer = actor && this.host.bodyOf(id) === null ? this.host.bearerOf(actor) : null;
      if (bearer) moved.set(id, bearer);
    }
    if (!moved.size) return;
    const followed = withIds(this.card, moved);
    this.card = { ...followed, cast: { ...cast, ...followed.cast } };
  }

  /** A player cannot be rid of a card by deleting their request. If the GM clears the log, the action goes on without it. */
  async #put(settles: boolean): Promise<void> {
    if (!this.#hasBeenStored || this.host.message(this.id)) await this.desk.store(this.id, this.card, settles);
    this.#hasBeenStored = true;
  }

  async store(changes: Partial<Card>): Promise<void> {
    this.amend({ ...changes, revision: this.card.revision + 1 });
    await this.#put(changes.state !== undefined);
  }

  /** For what is no new step of the action, and so makes nobody's click stale. */
  async annotate(changes: Partial<Card>): Promise<void> {
    this.amend(changes);
    await this.#put(false);
  }

  /** Leaves a card as it was before a correction, or an Apply, that has come to nothing. */
  async revert(declined?: Card["declined"]): Promise<void> {
    const { was, revision } = this.card;
    const stored = this.host.message(this.id)?.card ?? this.card;
    const state = was ? "applied" : stored.state === "asking" ? "cancelled" : stored.state;
    const account = accountOf(was ?? stored);
    await this.annotate({ ...account, state, was: undefined, need: undefined, declined, revision: revision + 1 });
  }

  get #walk(): Walk | undefined {
    const { intent, waypoints, journal } = this.card;
    const isItsWalk = intent.do === "move" && waypoints && !journal?.changes;
    return isItsWalk && intent.to ? { by: intent.by, to: intent.to, waypoints } : undefined;
  }

  /** Now, or before the correction that is under way. */
  get hasAStory(): boolean {
    const { was } = this.card;
    return bearsOnAStory(this.card) || (was !== undefined && bearsOnAStory(was));
  }

  /** Tells the card that felled a creature that this one has taken the fall back, or put it back. */
  async #passOn(lifting: Lifting): Promise<void> {
    const open = lifting.card === this.id ? this : OpenCard.at(this.desk, lifting.card);
    const lifted = open && liftedAfter(open.card, lifting);
    if (!open || !lifted) return;
    open.amend({ lifted });
    if (open === this) return;
    await chronicle(this.host, open.id, open.card);
    await open.annotate({});
  }

  /** Makes the writes that an `applying` card records. Any referee can do it, any number of times. */
  async finish(): Promise<void> {
    const { journal, changes } = this.card;
    if (!journal) return;
    // What is put back, or made late, may not fit the rules and the combats of today.
    for (const { on } of journal.changes ?? []) this.desk.unsettled.add(on);
    // A round's end does not see the clocks of those in another combat, even as its spell kills them.
    for (const { type, on } of this.card.intent.do === "endRound" ? this.card.events : [])
      if (type === "died") this.desk.unsettled.add(on);
    const written = await this.desk.write(journal.changes ?? changes, this.#walk);
    const outcome = asItHappened(this.card, written);
    if (journal.time && outcome.state === journal.then) await writeTime(this.host, journal.time);
    // Stories are written while the card is still `applying`, so that the next referee would write them too.
    for (const lifting of liftingsIn(this.host, this.card, written.made)) await this.#passOn(lifting);
    if (this.hasAStory) await chronicle(this.host, this.id, { ...this.card, ...outcome });
    await this.store(outcome);
  }
}

import { type Audience, audienceOf } from "../core/compat.ts";
import { cardOf } from "../cards/card.ts";
import type { Card } from "../../referee/card.ts";
import { post, speakerFor } from "../cards/post.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { placeOf, positionOf } from "../world/field.ts";
import { readSnapshot } from "../world/snapshot.ts";
import { untilArrived } from "./arrival.ts";
import { assertReferee } from "./claim.ts";
import { displace, writeChanges, type Writing } from "./write.ts";
import { samePlace } from "../../engine/values.ts";

/** One action in the referee's hands: its card, and the message that holds it or will. */
export class OpenCard {
  #isPosted: boolean;

  constructor(
    readonly id: string,
    public audience: Audience,
    public card: Card,
  ) {
    this.#isPosted = game.messages.has(id);
  }

  static of(message: ChatMessage.Implementation): OpenCard | null {
    const card = cardOf(message);
    return card && new OpenCard(message.id ?? "", audienceOf(message), card);
  }

  get isPosted(): boolean {
    return this.#isPosted;
  }

  amend(changes: Partial<Card>): void {
    this.card = { ...this.card, ...changes };
  }

  /** If the chat log has been cleared meanwhile, the action goes on without its card. */
  async store(changes: Partial<Card>): Promise<void> {
    this.amend({ ...changes, revision: this.card.revision + 1 });
    const flags = { [SYSTEM_ID]: { card: JSON.stringify(this.card) } };
    const options = changes.state ? { settles: true } : {};
    assertReferee();
    const message = game.messages.get(this.id);
    const whisper = [...this.audience.whisper];
    const isWider = message && audienceOf(message).whisper.length !== whisper.length;
    if (this.#isPosted) await message?.update({ flags, ...(isWider && { whisper }) }, options as object);
    else {
      const { intent } = this.card;
      const speaker = speakerFor(intent, readSnapshot("by" in intent ? [intent.by] : []));
      await post(this.audience, { _id: this.id, speaker, flags }, { keepId: true, ...options });
      this.#isPosted = true;
    }
  }

  /** A disengaging token walks the path that it was dragged along, walls and all. */
  get #writing(): Writing {
    const { intent, waypoints = [], journal } = this.card;
    const last = waypoints.at(-1);
    return {
      check: assertReferee,
      moveTo(token, place) {
        const isItsWalk =
          intent.do === "move" && !journal?.changes && token.uuid === intent.by && samePlace(place, intent.to);
        const arrives = last && samePlace(placeOf(token, { ...positionOf(token), ...last }), place);
        return untilArrived(token, place, isItsWalk && arrives ? token.move([...waypoints]) : displace(token, place));
      },
    };
  }

  /** Makes the writes that an `applying` card records. Any referee can do it, any number of times. */
  async finish(): Promise<void> {
    const { journal, changes } = this.card;
    if (!journal) return;
    await writeChanges(journal.changes ?? changes, this.#writing);
    await this.store({ state: journal.then, journal: undefined });
  }

  /** For upkeep that needs no card, such as a clock running down. */
  async writeSilently(): Promise<void> {
    await writeChanges(this.card.changes, this.#writing);
  }
}

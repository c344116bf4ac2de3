import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/core/i18n.ts";
import { readerOf } from "../../foundry/world/secrets.ts";
import type { Card } from "../../referee/card.ts";
import { knowledgeIn, type Reader, type Shown, shownOf } from "../../referee/shown.ts";
import { HAZARD } from "../../rules/model/hazard.ts";
import { creatureName, itemName } from "../format/block.ts";

/** A card as this user may know it. */
export class Viewer {
  readonly shown: Shown;
  readonly #card: Card;
  readonly #reader: Reader = readerOf(game.user);

  constructor(card: Card) {
    this.#card = card;
    this.shown = shownOf(card, this.#reader);
  }

  /** The world's time as the card's action began. */
  get time(): number | undefined {
    return this.#card.reading?.time ?? this.#card.time?.before.now;
  }

  name(id: Id | null | undefined): string {
    return id === HAZARD.id ? t("Card.hazard") : creatureName(this.#card, id);
  }

  item(id: Id | null | undefined): string {
    return itemName(this.#card, id);
  }

  /** Whether the card may speak of this creature. */
  sees(id: Id | null | undefined): boolean {
    return this.shown.isWhole ? knowledgeIn(this.#card, this.#reader, id).presence : this.#reader.owns(id ?? "");
  }

  knowsNumbers(id: Id): boolean {
    return knowledgeIn(this.#card, this.#reader, id).numbers;
  }

  portrait(id: Id | null | undefined): string {
    return knowledgeIn(this.#card, this.#reader, id).img;
  }

  treasure(id: Id): string | undefined {
    return this.#reader.isGM ? this.#card.cast[id]?.treasure : undefined;
  }

  /** The GM's reminder on a weapon. */
  note(item: Id | null): string | undefined {
    return this.#reader.isGM ? this.#card.items[item ?? ""]?.note : undefined;
  }
}

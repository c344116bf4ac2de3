import type { Names } from "../../foundry/cards/card.ts";
import { showsNumbers } from "../../foundry/world/secrets.ts";
import { creatureName, itemName } from "../format/block.ts";
import type { Id } from "../../engine/values.ts";

/** What this user may know of the creatures on a card. */
export class Viewer {
  constructor(readonly names: Names) {}

  name(id: Id | null | undefined): string {
    return creatureName(this.names, id);
  }

  item(id: Id | null | undefined): string {
    return itemName(this.names, id);
  }

  sees(id: Id | null | undefined): boolean {
    return game.user.isGM || this.names.cast[id ?? ""]?.hidden !== true;
  }

  knowsNumbersOf(id: Id | null): boolean {
    return showsNumbers(this.names.cast[id ?? ""] ?? { open: false });
  }

  portrait(id: Id | null | undefined): string {
    return this.sees(id) ? (this.names.cast[id ?? ""]?.img ?? "") : "";
  }
}

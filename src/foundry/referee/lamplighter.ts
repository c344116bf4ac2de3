import type { Referee } from "../../referee/referee.ts";
import { inBackground } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { isOwnWrite } from "../data/sheets.ts";
import { alignGlow } from "../glow/align.ts";
import { effectMayShine, itemMayShine } from "../glow/shine.ts";
import { mayBeAlight } from "../world/lights.ts";
import { actingParticipant } from "../world/participants.ts";
import { isReferee, signed } from "./claim.ts";

const ITEM_FIELDS = ["litAt", "burnLeft", "state", "plus", "abilities"].map((field) => `system.${field}`);

function touches(changed: object, path: string): boolean {
  return foundry.utils.getProperty(changed, path) !== undefined;
}

/** Notes whose light may have changed, and brings the map into line once the job in hand is done. */
export class Lamplighter {
  /** Actors' ids, which an unlinked token shares with its pattern. */
  readonly #due = new Set<string>();
  readonly #burning = new Set<string>();
  #isAllDue = false;

  constructor(private readonly referee: Referee) {
    this.#watchCreatures();
    this.#watchMaps();
  }

  /** It is run in the queue, by whoever claims duty. */
  alignAll(): Promise<void> {
    this.#isAllDue = true;
    return this.#align();
  }

  async #align(): Promise<void> {
    const [due, isAllDue] = [new Set(this.#due), this.#isAllDue];
    this.#due.clear();
    this.#isAllDue = false;
    if (!isReferee() || !(isAllDue || due.size)) return;
    const isDue = (id: string): boolean => isAllDue || due.has(id);
    const burning = await alignGlow(isDue, () => signed([]));
    for (const id of this.#burning) if (isDue(id)) this.#burning.delete(id);
    for (const id of burning) this.#burning.add(id);
  }

  #note(id: string | null | undefined): void {
    if (!id || !isReferee() || this.#due.has(id)) return;
    this.#due.add(id);
    inBackground(this.referee.queue.add(() => this.#align()));
  }

  #noteAll(): void {
    if (isReferee()) inBackground(this.referee.queue.add(() => this.alignAll()));
  }

  /** What was done outside the rules, or has just changed hands, may have put a flame away or let it fall. */
  #onItem(item: Item.Implementation, needsSettling: boolean, isRewritten = false): void {
    const actor = item.parent;
    if (!(actor instanceof Actor) || actor.pack || !isReferee()) return;
    const isAlight = mayBeAlight(actor);
    if (isAlight && needsSettling) inBackground(this.referee.settle(() => [actingParticipant(actor).id]));
    if (isAlight || isRewritten || itemMayShine(item)) this.#note(actor.id);
  }

  #watchCreatures(): void {
    for (const hook of ["createItem", "deleteItem"] as const)
      Hooks.on(hook, (item: Item.Implementation) => {
        this.#onItem(item, true);
      });
    Hooks.on("updateItem", (item, changed, options) => {
      if (ITEM_FIELDS.some((path) => touches(changed, path)))
        this.#onItem(item, !isOwnWrite(options), touches(changed, "system.abilities"));
    });
    for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
      Hooks.on(hook, (effect: ActiveEffect.Implementation) => {
        if (effect.parent instanceof Actor && effectMayShine(effect)) this.#note(effect.parent.id);
      });
    Hooks.on("updateActor", (actor, changed) => {
      if (!touches(changed, `flags.${SYSTEM_ID}.memory`)) return;
      if (this.#burning.has(actor.id ?? "") || mayBeAlight(actor)) this.#note(actor.id);
    });
    for (const hook of ["createActor", "deleteActor"] as const)
      Hooks.on(hook, ({ id }: Actor.Implementation) => {
        this.#note(id);
      });
    Hooks.on("whatPriceGlory.timePassed", () => {
      for (const id of this.#burning) this.#note(id);
    });
  }

  #watchMaps(): void {
    for (const hook of ["createToken", "deleteToken"] as const)
      Hooks.on(hook, ({ actorId }: TokenDocument.Implementation) => {
        this.#note(actorId);
      });
    Hooks.on("updateToken", (_token, changed) => {
      if ("actorId" in changed || "actorLink" in changed) this.#noteAll();
    });
    Hooks.on("createScene", () => {
      this.#noteAll();
    });
    Hooks.on("updateScene", (_scene, changed) => {
      if ("grid" in changed) this.#noteAll();
    });
  }
}

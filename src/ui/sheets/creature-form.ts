import { t, warn } from "../../foundry/core/i18n.ts";
import { chooseClass } from "../commands/class.ts";
import { dropOn } from "../commands/give.ts";
import type { SheetAction } from "../contexts/sheet-controls.ts";
import { ACTIONS, isPlay } from "./form/actions.ts";
import { whileBusy } from "../rendering/busy.ts";
import { watchStory } from "../story/presses.ts";
import { writeCondition } from "./form/condition-fields.ts";
import { takeGifts } from "./form/gifts.ts";
import { LiveForm } from "./form/live-form.ts";
import type { Entered } from "./form/typed.ts";

interface Sheet {
  readonly actor: Actor.Implementation;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

function idAround(element: HTMLElement, attribute: string): string {
  return element.closest(`[${attribute}]`)?.getAttribute(attribute) ?? "";
}

/** What the fields, buttons and drops of a creature's sheet do. */
export class CreatureForm {
  readonly live: LiveForm;

  constructor(private readonly sheet: Sheet) {
    this.live = new LiveForm(sheet, (entered) => this.#write(entered));
  }

  /** False if nothing is on show yet, so that the sheet must insert this rendering. */
  redraw(rendered: Record<string, HTMLElement>): boolean {
    if (this.live.redraw(rendered)) return true;
    const { body } = rendered;
    if (!body) return false;
    takeGifts(body, this.sheet, (item) => this.receive(item));
    watchStory(body);
    return false;
  }

  receive(item: Item.Implementation): Promise<Item.Implementation | null> {
    return this.live.inTurn(() => dropOn(this.sheet.actor, item));
  }

  async #write(entered: Entered): Promise<void> {
    const { control } = entered;
    const [itemId, conditionId] = [idAround(control, "data-item-id"), idAround(control, "data-condition-id")];
    const document = itemId ? this.sheet.actor.items.get(itemId) : this.sheet.actor;
    if (control.name === "system.class") await chooseClass(this.sheet.actor, entered.text);
    else if (!conditionId && document) await this.live.scribe.write(document, entered);
    else if (conditionId && game.user.isGM) await writeCondition(this.sheet.actor, conditionId, entered);
  }

  async press(name: SheetAction, button: HTMLElement, ask: boolean): Promise<void> {
    const { actor } = this.sheet;
    if (!this.sheet.isEditable) return;
    if (actor.pack && isPlay(name)) {
      warn(t("Notice.inCompendium", { name: actor.name }));
      return;
    }
    const { scribe } = this.live;
    // Read now, since a redrawing may turn Drop into Pick up while a field is being saved.
    const data = Object.fromEntries(Object.entries(button.dataset));
    const click = { actor, button, data, itemId: idAround(button, "data-item-id"), ask, scribe };
    await whileBusy(button, async (onPosted) => {
      // The click may have just left a field, and must act on what was typed there.
      await this.live.inTurn(() => Promise.resolve());
      const shown = scribe.lastChange;
      await ACTIONS[name]({ ...click, onPosted });
      if (scribe.lastChange !== shown) await this.sheet.render();
    });
  }
}

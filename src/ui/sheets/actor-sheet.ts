import type { DeepPartial } from "fvtt-types/utils";
import { inBackground, t, warn } from "../../foundry/core/i18n.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { dropOn } from "../commands/give.ts";
import type { SheetAction } from "../contexts/sheet-controls.ts";
import type { SheetContext } from "../contexts/sheets.ts";
import { ACTIONS, isPlay } from "./form/actions.ts";
import { whileBusy } from "./form/busy.ts";
import { writeCondition } from "./form/condition-fields.ts";
import { withSheetView } from "./form/context.ts";
import { takeGifts } from "./form/gifts.ts";
import { LiveForm, pictureOnly } from "./form/live-form.ts";
import { loadPartials } from "./form/partials.ts";
import type { Entered } from "./form/typed.ts";
import { type Subject, subjectOf } from "./views/subject.ts";

type Core = foundry.applications.sheets.ActorSheetV2;
type Options = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

function idAround(element: HTMLElement, attribute: string): string {
  return element.closest(`[${attribute}]`)?.getAttribute(attribute) ?? "";
}

/** What the character's and the monster's sheets share. `View` is `SheetViewOf` their parts. */
export abstract class CreatureSheet<View extends object> extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["wpg", "wpg-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      undoChange(this: CreatureSheet<object>, _event: PointerEvent, button: HTMLElement): void {
        inBackground(this.#form.undo(button));
      },
      keepChanges(this: CreatureSheet<object>): void {
        inBackground(this.#form.keepChanges());
      },
      ...Object.fromEntries(
        (Object.keys(ACTIONS) as SheetAction[]).map((name) => [
          name,
          function (this: CreatureSheet<object>, event: PointerEvent, button: HTMLElement): void {
            inBackground(this.#press(name, button, event.shiftKey));
          },
        ]),
      ),
    },
  };

  readonly #form = new LiveForm(this, (entered) => this.#write(entered));

  /** Null for an actor of another type. */
  protected abstract view(subject: Subject): View | null;

  /** For a user who may see only a name and a picture, the name that they may know. */
  get #limitedName(): string | null {
    const { actor } = this;
    if (actor.testUserPermission(game.user, "OBSERVER")) return null;
    return nameFor(identityOf({ id: actor.uuid, actor, token: actor.token }));
  }

  override get title(): string {
    return this.#limitedName ?? super.title;
  }

  protected override async _prepareContext(
    options: Options & { isFirstRender: boolean },
  ): Promise<Context & SheetContext<View>> {
    await loadPartials();
    const context = await super._prepareContext(options);
    const { name, img } = this.actor;
    const limited = this.#limitedName;
    const view = limited === null ? this.view(subjectOf(this.actor)) : null;
    return withSheetView(context, { name: limited ?? name, img, lastChange: this.#form.scribe.lastChange }, view);
  }

  protected override _replaceHTML(...parts: Parameters<Core["_replaceHTML"]>): void {
    const rendered = parts[0] as Record<string, HTMLElement>;
    if (this.#form.redraw(rendered)) return;
    if (rendered["body"]) takeGifts(rendered["body"], this, (item) => this.#receive(item));
    super._replaceHTML(...parts);
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    this.#form.changed(event);
  }

  protected override _processFormData(...form: Parameters<Core["_processFormData"]>): object {
    return pictureOnly(super._processFormData(...form));
  }

  protected override async _preClose(options: Options): Promise<void> {
    this.#form.closing();
    await super._preClose(options);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!this.isEditable) return null;
    return item.parent === this.actor ? super._onDropItem(event, item) : this.#receive(item);
  }

  #receive(item: Item.Implementation): Promise<Item.Implementation | null> {
    return this.#form.inTurn(() => dropOn(this.actor, item));
  }

  async #write(entered: Entered): Promise<void> {
    const { control } = entered;
    const [itemId, conditionId] = [idAround(control, "data-item-id"), idAround(control, "data-condition-id")];
    const document = itemId ? this.actor.items.get(itemId) : this.actor;
    if (!conditionId && document) await this.#form.scribe.write(document, entered);
    else if (conditionId && game.user.isGM) await writeCondition(this.actor, conditionId, entered);
  }

  async #press(name: SheetAction, button: HTMLElement, ask: boolean): Promise<void> {
    const { actor } = this;
    if (!this.isEditable) return;
    if (actor.pack && isPlay(name)) {
      warn(t("Notice.inCompendium", { name: actor.name }));
      return;
    }
    const { scribe } = this.#form;
    // Read now, since a redrawing may turn Drop into Pick up while a field is being saved.
    const data = Object.fromEntries(Object.entries(button.dataset));
    const click = { actor, button, data, itemId: idAround(button, "data-item-id"), ask, scribe };
    await whileBusy(button, async (onPosted) => {
      // The click may have just left a field, and must act on what was typed there.
      await this.#form.inTurn(() => Promise.resolve());
      const shown = scribe.lastChange;
      await ACTIONS[name]({ ...click, onPosted });
      if (scribe.lastChange !== shown) await this.render();
    });
  }
}

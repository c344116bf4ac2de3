import type { DeepPartial } from "fvtt-types/utils";
import { editCondition } from "../../foundry/data/condition-edits.ts";
import { editActor, editItem, type Typed } from "../../foundry/data/field-edits.ts";
import { receiveItem } from "../../foundry/data/new-items.ts";
import { inBackground } from "../../foundry/i18n.ts";
import { likenessOf, nameFor } from "../../foundry/world/secrets.ts";
import { type ActionName, ACTIONS, ONE_AT_A_TIME } from "./actions.ts";
import type { Control } from "./form/controls.ts";
import { LiveForm, pictureOnly } from "./form/live-form.ts";
import { loadPartials } from "./form/partials.ts";
import { type Subject, subjectOf } from "./views/subject.ts";

type Core = foundry.applications.sheets.ActorSheetV2;
type Options = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

function idAround(element: HTMLElement, attribute: string): string {
  return element.closest(`[${attribute}]`)?.getAttribute(attribute) ?? "";
}

/** What the character's and the monster's sheets share. */
export abstract class CreatureSheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["wpg", "wpg-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: Object.fromEntries(
      (Object.keys(ACTIONS) as ActionName[]).map((name) => [
        name,
        function (this: CreatureSheet, event: PointerEvent, button: HTMLElement): void {
          inBackground(this.#press(name, button, event.shiftKey));
        },
      ]),
    ),
  };

  readonly #form = new LiveForm(this, (control, value) => this.#write(control, value));
  readonly #underWay = new Set<ActionName>();

  protected abstract view(subject: Subject): object;

  /** For a user who may see only a name and a picture, the name that they may know. */
  get #limitedName(): string | null {
    const { actor } = this;
    if (actor.testUserPermission(game.user, "OBSERVER")) return null;
    return nameFor(likenessOf({ id: actor.uuid, actor, token: actor.token }));
  }

  override get title(): string {
    return this.#limitedName ?? super.title;
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    await loadPartials();
    const context = await super._prepareContext(options);
    const { name, img } = this.actor;
    const limited = this.#limitedName;
    const shown = limited === null ? { name, ...this.view(subjectOf(this.actor)) } : { limited: true, name: limited };
    return Object.assign(context, { img }, shown);
  }

  protected override _replaceHTML(...parts: Parameters<Core["_replaceHTML"]>): void {
    if (!this.#form.redraw(parts[0] as Record<string, HTMLElement>)) super._replaceHTML(...parts);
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
    return item.parent === this.actor ? super._onDropItem(event, item) : receiveItem(this.actor, item);
  }

  async #write(control: Control, value: Typed): Promise<void> {
    const { field } = control.dataset;
    const item = this.actor.items.get(idAround(control, "data-item-id"));
    if (field === undefined) await editActor(this.actor, control.name, value);
    else if (item) await editItem(item, `system.${field}`, value);
    else if (game.user.isGM) await editCondition(this.actor, idAround(control, "data-condition-id"), field, value);
  }

  async #press(name: ActionName, button: HTMLElement, ask: boolean): Promise<void> {
    if (!this.isEditable || this.#underWay.has(name)) return;
    if (ONE_AT_A_TIME.includes(name)) this.#underWay.add(name);
    try {
      const itemId = idAround(button, "data-item-id");
      await ACTIONS[name]({ actor: this.actor, button, data: button.dataset, itemId, ask });
    } finally {
      this.#underWay.delete(name);
    }
  }
}

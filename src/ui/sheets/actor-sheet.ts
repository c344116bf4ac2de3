import type { DeepPartial } from "fvtt-types/utils";
import { inBackground } from "../../foundry/core/i18n.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import type { SheetContext } from "../contexts/sheets.ts";
import { ACTION_NAMES } from "./action-names.ts";
import type { CreatureForm } from "./creature-form.ts";
import { loadWorkings, WORKINGS, type Workings } from "./load.ts";
import type { Subject } from "./views/subject.ts";

type Core = foundry.applications.sheets.ActorSheetV2;
type Options = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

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
        if (this.#form) inBackground(this.#form.live.undo(button));
      },
      keepChanges(this: CreatureSheet<object>): void {
        if (this.#form) inBackground(this.#form.live.keepChanges());
      },
      ...Object.fromEntries(
        ACTION_NAMES.map((name) => [
          name,
          function (this: CreatureSheet<object>, event: PointerEvent, button: HTMLElement): void {
            if (this.#form) inBackground(this.#form.press(name, button, event.shiftKey));
          },
        ]),
      ),
    },
  };

  /** Null until the sheet is first drawn. */
  #form: CreatureForm | null = null;

  /** Null for an actor of another type. */
  protected abstract view(subject: Subject, workings: Workings): View | null;

  #formFrom(workings: Workings): CreatureForm {
    return (this.#form ??= new workings.CreatureForm(this));
  }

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
    const workings = await loadWorkings();
    const context = await super._prepareContext(options);
    const { name, img } = this.actor;
    const limited = this.#limitedName;
    const view = limited === null ? this.view(workings.subjectOf(this.actor), workings) : null;
    const { lastChange } = this.#formFrom(workings).live.scribe;
    return workings.withSheetView(context, { name: limited ?? name, img, lastChange }, view);
  }

  protected override _replaceHTML(...parts: Parameters<Core["_replaceHTML"]>): void {
    if (!this.#form?.redraw(parts[0] as Record<string, HTMLElement>)) super._replaceHTML(...parts);
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    this.#form?.live.changed(event);
  }

  protected override _processFormData(...form: Parameters<Core["_processFormData"]>): object {
    return WORKINGS.now?.pictureOnly(super._processFormData(...form)) ?? {};
  }

  protected override async _preClose(options: Options): Promise<void> {
    this.#form?.live.closing();
    await super._preClose(options);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!this.isEditable) return null;
    if (item.parent === this.actor) return super._onDropItem(event, item);
    return this.#formFrom(await WORKINGS.load()).receive(item);
  }
}

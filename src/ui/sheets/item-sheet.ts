import type { DeepPartial } from "fvtt-types/utils";
import { inBackground } from "../../foundry/core/i18n.ts";
import { type SheetViewOf, templatePath } from "../rendering/templates.ts";
import { withSheetView } from "./form/context.ts";
import { LiveForm, pictureOnly } from "./form/live-form.ts";
import { loadPartials } from "./form/partials.ts";
import { itemView } from "./views/item.ts";

type Core = foundry.applications.sheets.ItemSheetV2;
type Options = DeepPartial<foundry.applications.sheets.ItemSheetV2.RenderOptions>;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

const PARTS = { body: { template: templatePath("sheets/item") } };

/** One sheet for every type of item. */
export class ItemDetailsSheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2,
) {
  static override DEFAULT_OPTIONS = {
    classes: ["wpg", "wpg-sheet", "wpg-item"],
    position: { width: 520, height: "auto" as const },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      undoChange(this: ItemDetailsSheet, _event: PointerEvent, button: HTMLElement): void {
        inBackground(this.#form.undo(button));
      },
      keepChanges(this: ItemDetailsSheet): void {
        inBackground(this.#form.keepChanges());
      },
    },
  };
  static override PARTS = PARTS;

  readonly #form: LiveForm = new LiveForm(this, (entered) => this.#form.scribe.write(this.item, entered));

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    await loadPartials();
    const { name, img } = this.item;
    const view: SheetViewOf<typeof PARTS> | null = this.item.testUserPermission(game.user, "OBSERVER")
      ? itemView(this.item)
      : null;
    const context = await super._prepareContext(options);
    return withSheetView(context, { name, img, lastChange: this.#form.scribe.lastChange }, view);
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
}

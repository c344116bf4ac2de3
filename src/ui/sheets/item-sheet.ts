import type { DeepPartial } from "fvtt-types/utils";
import { inBackground } from "../../foundry/core/i18n.ts";
import type { ItemAction } from "../contexts/sheet-controls.ts";
import { type SheetViewOf, templatePath } from "../rendering/templates.ts";
import type { TableForm } from "./class/table-form.ts";
import type { LiveForm } from "./form/live-form.ts";
import { loadWorkings, WORKINGS } from "./load.ts";

type Core = foundry.applications.sheets.ItemSheetV2;
type Options = DeepPartial<foundry.applications.sheets.ItemSheetV2.RenderOptions>;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

const PARTS = { body: { template: templatePath("sheets/item") } };

const ITEM_ACTIONS: readonly ItemAction[] = ["addAbility", "editAbility", "removeAbility", "springTrap"];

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
        if (this.#form) inBackground(this.#form.undo(button));
      },
      keepChanges(this: ItemDetailsSheet): void {
        if (this.#form) inBackground(this.#form.keepChanges());
      },
      ...Object.fromEntries(
        ITEM_ACTIONS.map((name) => [
          name,
          function (this: ItemDetailsSheet, _event: PointerEvent, button: HTMLElement): void {
            if (WORKINGS.now && (this.isEditable || name === "springTrap"))
              inBackground(WORKINGS.now.pressOnItem(this.item, name, button));
          },
        ]),
      ),
    },
  };
  static override PARTS = PARTS;

  /** Null until the sheet is first drawn. */
  #form: LiveForm | null = null;
  #table: TableForm | null = null;

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    const workings = await loadWorkings();
    const form: LiveForm = (this.#form ??= new workings.LiveForm(this, async (entered) => {
      if (!(await this.#table?.write(entered))) await form.scribe.write(this.item, entered);
    }));
    this.#table ??= await workings.tableFormFor(this, form);
    const { name, img } = this.item;
    const view: SheetViewOf<typeof PARTS> | null = this.item.testUserPermission(game.user, "OBSERVER")
      ? workings.itemView(this.item, this.#table?.view())
      : null;
    const context = await super._prepareContext(options);
    return workings.withSheetView(context, { name, img, lastChange: form.scribe.lastChange }, view);
  }

  protected override _replaceHTML(...parts: Parameters<Core["_replaceHTML"]>): void {
    const rendered = parts[0] as Record<string, HTMLElement>;
    if (this.#form?.redraw(rendered)) return;
    if (rendered["body"]) this.#table?.listen(rendered["body"]);
    super._replaceHTML(...parts);
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    this.#form?.changed(event);
  }

  protected override _processFormData(...form: Parameters<Core["_processFormData"]>): object {
    return WORKINGS.now?.pictureOnly(super._processFormData(...form)) ?? {};
  }

  protected override async _preClose(options: Options): Promise<void> {
    this.#form?.closing();
    await super._preClose(options);
  }
}

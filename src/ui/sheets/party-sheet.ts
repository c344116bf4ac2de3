import type { DeepPartial } from "fvtt-types/utils";
import { inBackground } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import type { PartyView } from "../contexts/party.ts";
import type { SheetContext } from "../contexts/sheets.ts";
import type { PartyForm } from "../party/party-form.ts";
import { templatePath } from "../rendering/templates.ts";
import { loadWorkings, WORKINGS } from "./load.ts";

type Core = foundry.applications.sheets.ActorSheetV2;
type Options = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

const FORM = new Lazy(async () => {
  const form = await import("../party/party-form.ts");
  await form.loadPartyPartials();
  return form;
});

export class PartySheet extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["wpg", "wpg-sheet", "wpg-party"],
    window: { resizable: true },
    position: { width: 760, height: 660 },
    form: { submitOnChange: true },
    actions: {
      undoChange(this: PartySheet, _event: PointerEvent, button: HTMLElement): void {
        if (this.#form) inBackground(this.#form.live.undo(button));
      },
      keepChanges(this: PartySheet): void {
        if (this.#form) inBackground(this.#form.live.keepChanges());
      },
    },
  };
  static override PARTS = { body: { template: templatePath("party/sheet") } };

  /** Null until the sheet is first drawn. */
  #form: PartyForm | null = null;

  protected override async _prepareContext(
    options: Options & { isFirstRender: boolean },
  ): Promise<Context & SheetContext<PartyView>> {
    const loading = FORM.load();
    inBackground(loading);
    const [workings, { PartyForm }] = await Promise.all([loadWorkings(), loading]);
    const context = await super._prepareContext(options);
    const { actor } = this;
    const form = (this.#form ??= new PartyForm(this));
    const frame = { name: actor.name, img: actor.img, lastChange: form.live.scribe.lastChange };
    return workings.withSheetView(context, frame, actor.testUserPermission(game.user, "OBSERVER") ? form.view() : null);
  }

  protected override _replaceHTML(...parts: Parameters<Core["_replaceHTML"]>): void {
    if (!this.#form?.redraw(parts[0] as Record<string, HTMLElement>)) super._replaceHTML(...parts);
  }

  protected override async _onRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onRender(context, options);
    this.#form?.enableButtons();
  }

  protected override _onChangeForm(_config: unknown, event: Event): void {
    this.#form?.live.changed(event);
  }

  protected override _processFormData(...form: Parameters<Core["_processFormData"]>): object {
    return WORKINGS.now?.pictureOnly(super._processFormData(...form)) ?? {};
  }

  protected override async _preClose(options: Options): Promise<void> {
    this.#form?.closing();
    await super._preClose(options);
  }
}

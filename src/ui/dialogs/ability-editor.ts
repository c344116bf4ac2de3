import type { DeepPartial } from "fvtt-types/utils";
import { inBackground, t } from "../../foundry/core/i18n.ts";
import type { Ability } from "../../rules/model/ability.ts";
import type { AbilityEditorContext } from "../contexts/ability-editor.ts";
import type { EditorAction } from "../contexts/sheet-controls.ts";
import { holdsText, isField, isTag } from "../rendering/controls.ts";
import { patch } from "../rendering/patch.ts";
import { loadPartials } from "../rendering/sheet-partials.ts";
import { templatePath } from "../rendering/templates.ts";
import { AbilityDraft } from "./ability-draft.ts";
import { readDraft } from "./ability-reading.ts";
import { editorView } from "./ability-view.ts";
import type { Setting } from "./editor-field.ts";
import { effectTypes } from "./effect-fields.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Core = foundry.applications.api.ApplicationV2;
type Options = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.RenderOptions>;
type Context = foundry.applications.api.ApplicationV2.RenderContext;
type Press = (this: AbilityEditor, event: PointerEvent, button: HTMLElement) => void;

/** Edits one ability. It writes nothing: whoever opened it is given the result. */
export class AbilityEditor extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["wpg", "wpg-sheet", "wpg-ability-editor"],
    window: { icon: "fa-solid fa-wand-sparkles", resizable: true },
    position: { width: 620, height: "auto" as const },
    form: {
      handler(this: AbilityEditor): Promise<void> {
        return this.#save();
      },
    },
    actions: {
      addEffect(_event, { dataset }) {
        inBackground(this.#add(Number(dataset["part"]), dataset["key"]));
      },
      removeEffect(_event, { dataset }) {
        inBackground(this.#remove(Number(dataset["part"])));
      },
      raiseEffect(_event, { dataset }) {
        inBackground(this.#move(Number(dataset["part"]), -1));
      },
      lowerEffect(_event, { dataset }) {
        inBackground(this.#move(Number(dataset["part"]), 1));
      },
      leaveEditor() {
        inBackground(this.close());
      },
    } satisfies Record<EditorAction, Press>,
  };
  static override PARTS = { body: { template: templatePath("sheets/ability-editor") } };

  private readonly draft: AbilityDraft;
  #page: HTMLElement | null = null;
  /** The paths whose troubles are on show. One that is still being typed is no trouble yet. */
  #told = new Set<string>();
  #wasRefused = false;
  #saved: Ability | null = null;

  constructor(
    ability: Ability,
    setting: Setting,
    private readonly heading: string,
    private readonly onDone: (ability: Ability | null) => void,
  ) {
    super();
    this.draft = new AbilityDraft(ability, setting);
  }

  override get title(): string {
    return this.heading;
  }

  protected override async _prepareContext(
    options: Options & { isFirstRender: boolean },
  ): Promise<Context & AbilityEditorContext> {
    await loadPartials();
    const context = await super._prepareContext(options);
    const { laid } = this.draft;
    const { ability, troubles } = readDraft(laid);
    const shown = new Map([...troubles].filter(([path]) => this.#told.has(path)));
    this.#told = new Set(shown.keys());
    const refusal = this.#wasRefused && shown.size ? t("AbilityEditor.refused") : "";
    return { ...context, ...editorView(laid, { ability, troubles: shown }), rootId: this.id, refusal };
  }

  protected override _replaceHTML(...parts: Parameters<Core["_replaceHTML"]>): void {
    const { body } = parts[0] as Record<string, HTMLElement>;
    if (body && this.#page?.isConnected) {
      patch(this.#page, body);
      return;
    }
    super._replaceHTML(...parts);
    this.#page = body ?? null;
    for (const type of ["input", "change"])
      body?.addEventListener(type, ({ target }) => {
        inBackground(this.#entered(target as Element, type === "change"));
      });
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    this.onDone(this.#saved);
  }

  async open(): Promise<void> {
    await this.render({ force: true });
    this.#focus("input, select");
  }

  #focus(...selectors: string[]): void {
    const [control] = selectors.flatMap((selector) => this.#page?.querySelector<HTMLElement>(selector) ?? []);
    for (let fold = control?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    control?.focus();
  }

  async #entered(control: Element, isSettled: boolean): Promise<void> {
    if (!isField(control)) return;
    const [key, path = ""] = (control.dataset["field"] ?? "").split(":");
    const box = isTag(control, "input") && control.type === "checkbox" ? control : null;
    if (box?.hasAttribute("value")) this.draft.tick(Number(key), path, box.value, box.checked);
    else this.draft.set(Number(key), path, box ? box.checked : control.value);
    if (isSettled && holdsText(control)) await this.#pointerLifted();
    // What is merely still to be filled in waits until saving is tried.
    for (const [at, trouble] of isSettled ? readDraft(this.draft.laid).troubles : [])
      if (trouble !== "blank" && trouble !== "needsEffect") this.#told.add(at);
    await this.render();
  }

  /** A message that appeared under the field just left would move the button that is half clicked. */
  async #pointerLifted(): Promise<void> {
    const page = this.#page;
    if (!page?.matches(":active")) return;
    await new Promise((lifted) => {
      page.ownerDocument.addEventListener("pointerup", () => setTimeout(lifted), { once: true });
    });
  }

  async #add(key: number, name: string | undefined): Promise<void> {
    const type = [...effectTypes("use", true), ...effectTypes("always", true)].find((each) => each === name);
    const added = type ? this.draft.add(key, type) : null;
    await this.render();
    if (added !== null) this.#focus(`[data-field^="${added}:"]`);
  }

  async #remove(key: number): Promise<void> {
    const owner = this.draft.ownerOf(key)?.key ?? 0;
    this.draft.remove(key);
    await this.render();
    this.#focus(`[data-action=addEffect][data-part="${owner}"]`);
  }

  async #move(key: number, step: -1 | 1): Promise<void> {
    this.draft.shift(key, step);
    if (this.#told.size) this.#told = new Set(readDraft(this.draft.laid).troubles.keys());
    await this.render();
    this.#focus(
      `[data-action=${step < 0 ? "raiseEffect" : "lowerEffect"}][data-part="${key}"]`,
      `[data-part="${key}"]`,
    );
  }

  async #save(): Promise<void> {
    const { ability, troubles } = readDraft(this.draft.laid);
    if (!troubles.size) {
      this.#saved = ability;
      await this.close();
      return;
    }
    this.#told = new Set(troubles.keys());
    this.#wasRefused = true;
    await this.render();
    this.#focus("[aria-invalid=true]", ".wpg-troubled :is(input, select)", ".wpg-troubled button");
  }
}

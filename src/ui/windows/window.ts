import type { AnyObject, DeepPartial } from "fvtt-types/utils";
import { inBackground } from "../../foundry/core/i18n.ts";
import type { WindowFrame } from "../contexts/windows.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type WindowControl = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type RenderOptions = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.RenderOptions>;
type CoreContext = foundry.applications.api.ApplicationV2.RenderContext;

/** What a window's buttons do, by their `data-command`. Each is given its button's `data-value`. */
export type Commands = Partial<Record<string, (value: string) => unknown>>;

/** What a window does as a control is typed in, and once its value is settled. */
export type Listeners = Partial<Record<"input" | "change", (control: WindowControl) => unknown>>;

function isControl(target: EventTarget | null): target is WindowControl {
  // By name, since a window that was detached has another document's classes.
  return target !== null && "tagName" in target && ["INPUT", "SELECT", "TEXTAREA"].includes(String(target.tagName));
}

export function controlValue(control: WindowControl): string | boolean {
  return "checked" in control && control.type === "checkbox" ? control.checked : control.value;
}

/** The GM's windows: each says what it shows, and what its buttons and controls do. `View` is `WindowViewOf` its parts. */
export abstract class SetupWindow<View extends object> extends HandlebarsApplicationMixin(ApplicationV2) {
  // A form, since only there does Foundry leave Tab and Space to the controls.
  static override DEFAULT_OPTIONS: DeepPartial<foundry.applications.api.ApplicationV2.Configuration> = {
    tag: "form",
    classes: ["wpg", "wpg-window"],
  };

  protected abstract readonly commands: Commands;
  protected readonly listeners: Listeners = {};
  #busy = false;

  protected abstract view(): View;

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<CoreContext & WindowFrame & View> {
    const frame: WindowFrame = { isGM: game.user.isGM };
    return { ...(await super._prepareContext(options)), ...frame, ...this.view() };
  }

  protected override async _onFirstRender(context: AnyObject, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("click", (event) => {
      const { command = "", value = "" } = (event.target as Element).closest("button")?.dataset ?? {};
      inBackground(Promise.resolve(this.commands[command]?.(value)));
    });
    for (const type of ["input", "change"] as const)
      this.element.addEventListener(type, ({ target }) => {
        if (isControl(target)) inBackground(Promise.resolve(this.listeners[type]?.(target)));
      });
    this.focusOn("[autofocus]");
  }

  /** Draws again whatever the world can have changed. */
  refresh(): Promise<unknown> {
    return this.render();
  }

  /** Ignores a second press while the first is at work, so that a double click makes nothing twice. */
  protected async once(work: () => Promise<unknown>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await work();
    } finally {
      this.#busy = false;
    }
  }

  protected focusOn(selector: string): void {
    this.element.querySelector<HTMLElement>(selector)?.focus();
  }
}

export type WindowClass = new () => SetupWindow<object>;

function shown(Kind: WindowClass): SetupWindow<object> | undefined {
  return [...foundry.applications.instances.values()].find((app) => app instanceof Kind);
}

/** Opens a window, or brings it forward as it is, with whatever was typed in it. */
export async function openWindow(Kind: WindowClass): Promise<void> {
  await (shown(Kind) ?? new Kind()).render({ force: true });
}

export function refreshWindows(...ids: string[]): void {
  for (const open of ids.map((id) => foundry.applications.instances.get(id)))
    if (open instanceof SetupWindow) inBackground(open.refresh());
}

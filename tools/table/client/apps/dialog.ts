import type { Data } from "../../common/data.ts";
import { i18n } from "../core/i18n.ts";
import { h, icon, on, parseHTML } from "../html/dom.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

interface Button {
  action?: string;
  label?: string;
  icon?: string;
  class?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  yes?: Button;
  no?: Button;
  ok?: Button;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };
  readonly #config: DialogConfig;
  readonly #settle: (answer: unknown) => void;

  constructor(config: DialogConfig, settle: (answer: unknown) => void) {
    super(config);
    if (!config.buttons?.length) throw new Error("A dialog needs at least one button.");
    this.#config = config;
    this.#settle = settle;
  }

  /** Resolves to the pressed button's callback value, else its action; to null if the dialog is closed. */
  static async wait(config: DialogConfig): Promise<unknown> {
    const answer = await new Promise((resolve, reject) => {
      new this(config, resolve).render({ force: true }).catch(reject);
    });
    if (answer === null && config.rejectClose) throw new Error("The dialog was closed without an answer.");
    return answer;
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const pair = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...pair, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  override _renderHTML(): HTMLElement {
    const { content = "", buttons = [] } = this.#config;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const elements = buttons.map((button) => {
      const attributes = {
        type: "submit",
        class: button.class,
        "data-action": button.action,
        autofocus: button === preferred,
      };
      return h(
        "button",
        attributes,
        button.icon && icon(button.icon),
        h("span", {}, i18n.localize(button.label ?? "")),
      );
    });
    const body = h(
      "div",
      { class: "dialog-content standard-form" },
      parseHTML(typeof content === "string" ? content : content.innerHTML),
    );
    // Text is cleaned by a list of attributes that we do not have. A div is not, but may have none of its own.
    if (typeof content === "string")
      for (const element of body.querySelectorAll("[role]")) element.removeAttribute("role");
    else if (content.localName !== "div" || content.attributes.length)
      throw new Error("A dialog's content must be a bare div.");
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      body,
      h("footer", { class: "form-footer" }, ...elements),
    );
    return on(form, "submit", async (event) => {
      event.preventDefault();
      const index = Math.max(
        0,
        elements.findIndex((element) => element === event.submitter),
      );
      const [button, element] = [buttons[index], elements[index]];
      if (button && element) this.#settle((await button.callback?.(event, element, this)) ?? button.action);
      await this.close();
    });
  }

  override async _onRender(): Promise<void> {
    this.element?.querySelector<HTMLElement>("[autofocus]")?.focus();
    await this.#config.render?.(new Event("render"), this);
  }

  override _onClose(): void {
    this.#settle(null);
  }
}

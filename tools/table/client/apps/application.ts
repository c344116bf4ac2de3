import { type Data, deepClone, isData } from "../../common/data.ts";
import { Queue } from "../../common/queue.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { attempt, h, on } from "../html/dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { Frame, type Position, type WindowOptions } from "./frame.ts";
import { Lifecycle, type RenderOptions } from "./lifecycle.ts";

type Action = (event: Event, target: HTMLElement) => unknown;

export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

interface Options extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: WindowOptions;
  position: Position;
  actions: Record<string, Action | undefined>;
  form: FormConfig;
}

type Tabs = Record<
  string,
  { tabs: { id: string; label?: string }[]; initial?: string; labelPrefix?: string } | undefined
>;

export const instances = new Map<string, ApplicationV2>();
let count = 0;

/** Objects merge and arrays join, from the base class down. */
function mergeOptions(target: Data, more: Data): Data {
  for (const [key, value] of Object.entries(more)) {
    const held = target[key];
    if (Array.isArray(held) && Array.isArray(value))
      target[key] = [...new Set<unknown>([...(held as unknown[]), ...(value as unknown[])])];
    else target[key] = isData(held) && isData(value) ? mergeOptions(held, value) : deepClone(value);
  }
  return target;
}

/** A class and its ancestors, the class first. */
function lineage(Class: typeof ApplicationV2): (typeof ApplicationV2)[] {
  return Class === ApplicationV2 ? [Class] : [Class, ...lineage(Object.getPrototypeOf(Class) as typeof ApplicationV2)];
}

export class ApplicationV2 extends Lifecycle {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: ["application"],
    tag: "div",
    window: {},
    position: {},
    actions: {},
    form: {},
  };
  static TABS: Tabs = {};
  readonly options: Options;
  readonly position: Position;
  tabGroups: Record<string, string | undefined> = {};
  readonly #class: typeof ApplicationV2;
  #frame: Frame | undefined;
  readonly #queue = new Queue();

  constructor(options: Data = {}) {
    super();
    this.#class = new.target;
    const defaults = lineage(new.target)
      .reverse()
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    this.options = [...defaults.map((Class) => Class.DEFAULT_OPTIONS), options].reduce(mergeOptions, {
      uniqueId: String(++count),
    }) as Options;
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title ?? "");
  }
  get element(): HTMLElement | undefined {
    return this.#frame?.element;
  }
  get form(): HTMLFormElement | null {
    return this.element instanceof HTMLFormElement ? this.element : null;
  }
  get rendered(): boolean {
    return this.#frame?.element.isConnected ?? false;
  }

  #inTurn(job: () => Promise<void>): Promise<this> {
    return this.#queue.add(() => job().then(() => this));
  }

  render(options: RenderOptions | boolean = {}): Promise<this> {
    return this.#inTurn(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.rendered;
    if ((options.isFirstRender && !options.force) || !this.$mayRender()) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    const result = await this._renderHTML(context, options);
    const frame = options.isFirstRender || !this.#frame ? this.#buildFrame() : this.#frame;
    this.#frame = frame;
    frame.title.textContent = this.title;
    this._replaceHTML(result, frame.content, options);
    if (options.isFirstRender) {
      // A second window with one id takes the place of the first.
      document.getElementById(this.id)?.remove();
      document.body.append(frame.element);
      instances.set(this.id, this);
      frame.place();
      await this._onFirstRender(context, options);
    }
    if (options.force) frame.raise();
    await this._onRender(context, options);
    for (const { name } of lineage(this.#class)) Hooks.callAll(`render${name}`, this, frame.element, context, options);
  }

  #buildFrame(): Frame {
    const { tag, classes, window, form } = this.options;
    const element = h(tag, {
      id: this.id,
      class: classes.join(" "),
      open: tag === "dialog",
      role: tag === "div" && "dialog",
      autocomplete: tag === "form" && "off",
    });
    on(element, "click", (event) => this.#onClick(event));
    if (tag === "form") {
      on(element, "submit", (event) => this._onSubmitForm(form, event));
      on(element, "change", (event) => {
        this._onChangeForm(form, event);
      });
    }
    return new Frame(element, window, this.position, () => this.close());
  }

  #onClick(event: MouseEvent): unknown {
    const target = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-action]") : null;
    if (!target || target.matches(".header-control")) return undefined;
    const { action = "", tab = "", group = "" } = target.dataset;
    if (action === "close") return this.close();
    if (action !== "tab") return this.options.actions[action]?.call(this, event, target);
    this.changeTab(tab, group);
    return undefined;
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#frame) return;
      await this._preClose(options);
      this.#frame.element.remove();
      this.#frame = undefined;
      instances.delete(this.id);
      this._onClose(options);
      for (const { name } of lineage(this.#class)) Hooks.callAll(`close${name}`, this);
    });
  }

  bringToFront(): void {
    this.#frame?.raise();
  }
  setPosition(position: Position): void {
    this.#frame?.place(position);
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial, labelPrefix } = this.#class.TABS[group] ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const prepared = tabs.map((tab) => {
      const label = labelPrefix ? `${labelPrefix}.${tab.id}` : undefined;
      return [
        tab.id,
        { label, ...tab, group, active: tab.id === current, cssClass: tab.id === current ? "active" : "" },
      ] as const;
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string): void {
    const inGroup = `[data-group="${group}"][data-tab]`;
    if (!this.element?.querySelector(`.tabs ${inGroup}[data-tab="${tab}"]`))
      throw new Error(`No .tabs has the tab "${tab}" of "${group}".`);
    for (const element of this.element.querySelectorAll<HTMLElement>(`.tabs ${inGroup}, .tab${inGroup}`)) {
      const active = element.classList.toggle("active", element.dataset["tab"] === tab);
      if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
  }

  async submit(): Promise<unknown> {
    const { handler } = this.options.form;
    if (!this.form || !handler) throw new Error(`${this.#class.name} has no form to submit.`);
    return await handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form));
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    if (this.form) await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) attempt(() => this._onSubmitForm(config, event));
  }

  _prepareContext(options: RenderOptions): Promise<Data>;
  _prepareContext(): Promise<Data> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }
}

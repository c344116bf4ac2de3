import type { Data } from "../../common/data.ts";
import { h } from "../html/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./lifecycle.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string | undefined;
  scrollPositions?: [string, number, number][];
}

const within = (root: HTMLElement, selector: string): Element | null =>
  selector === "" ? root : root.querySelector(selector);

function singleRoot(html: string, id: string): HTMLElement {
  const holder = h("div");
  holder.innerHTML = html;
  const [root, extra] = holder.children;
  if (!(root instanceof HTMLElement) || extra)
    throw new Error(`The template part "${id}" must render a single HTML element.`);
  return root;
}

/** A part is replaced whole when it renders again: only focus and scrolling are put back, not what was being typed. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    get #parts(): Record<string, Part> {
      return (this.constructor as typeof HandlebarsApplication).PARTS;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      options.parts ??= Object.keys(this.#parts);
    }

    _preparePartContext(id: string, context: Data, options: RenderOptions): Promise<Data>;
    _preparePartContext(id: string, context: Data): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${id}` }));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const parts = Object.entries(this.#parts).filter(([id]) => options.parts?.includes(id));
      await loadTemplates(parts.flatMap(([, { template, templates = [] }]) => [template, ...templates]));
      const rendered: Record<string, HTMLElement> = {};
      for (const [id, { template, classes = [] }] of parts) {
        const root = singleRoot(
          await renderTemplate(template, await this._preparePartContext(id, context, options)),
          id,
        );
        root.dataset["applicationPart"] = id;
        root.classList.add(...classes);
        rendered[id] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement): void {
      for (const [id, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (!prior) {
          content.append(fresh);
          continue;
        }
        const state: PartState = {};
        this._preSyncPartState(id, fresh, prior, state);
        prior.replaceWith(fresh);
        this._syncPartState(id, fresh, prior, state);
      }
    }

    _preSyncPartState(id: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.contains(document.activeElement) ? document.activeElement : null;
      const name = focused?.getAttribute("name");
      state.focus = focused?.id
        ? `#${CSS.escape(focused.id)}`
        : name
          ? `${focused?.tagName ?? ""}[name="${CSS.escape(name)}"]`
          : undefined;
      state.scrollPositions = (this.#parts[id]?.scrollable ?? []).map((selector) => {
        const element = within(prior, selector);
        return [selector, element?.scrollTop ?? 0, element?.scrollLeft ?? 0];
      });
    }

    _syncPartState(_id: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(fresh, selector)?.scrollTo({ top, left });
    }
  };
}

import type { AnyObject } from "fvtt-types/utils";
import { inBackground } from "../../foundry/core/i18n.ts";
import { patch } from "../rendering/patch.ts";
import { SetupWindow } from "./window.ts";

/** A window of one part, `body`, which is mended in place, so that typing, the focus and quick clicks survive each drawing. */
export abstract class PatchedWindow<View extends object> extends SetupWindow<View> {
  #body: HTMLElement | undefined;

  /** Enter in a text box, which would otherwise submit the form. */
  protected abstract entered(box: HTMLInputElement): unknown;

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: AnyObject): void {
    const { body } = result;
    if (body && this.#body?.isConnected) {
      patch(this.#body, body);
      return;
    }
    this.#body = body;
    body?.addEventListener("keydown", (event) => {
      const box = (event.target as Element).closest("input");
      if (!box || event.key !== "Enter") return;
      event.preventDefault();
      inBackground(Promise.resolve(this.entered(box)));
    });
    super._replaceHTML(result, content, options);
  }
}

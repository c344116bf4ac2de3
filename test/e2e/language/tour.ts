import type { JSHandle, Locator, Page } from "@playwright/test";
import { doIn, inPage } from "../support/fight.ts";
import { expect } from "../support/index.ts";
import { authoredTexts, faultsOnShow } from "./faults.ts";

const TABS = "[role=tab], [data-command=page], [data-command=shelf]";

/** Looks at whatever of ours one client shows, and gathers the faults. */
export class Tour {
  readonly faults = new Set<string>();
  #authored?: JSHandle<string[]>;

  constructor(
    readonly page: Page,
    readonly typed: string[],
  ) {}

  async start(): Promise<void> {
    // The browser's own dates and lists then have no plain letter either.
    await doIn(this.page, `(game.i18n.lang = "el")`);
    await this.page.addStyleTag({ content: "* { content-visibility: visible !important }" });
    this.#authored = await this.page.evaluateHandle(authoredTexts, this.typed);
  }

  async look(): Promise<void> {
    await this.page.evaluate(async () => {
      for (const fold of document.querySelectorAll(".wpg details")) fold.open = true;
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
    });
    const found = await this.page.evaluate(faultsOnShow, this.#authored);
    for (const fault of found) this.faults.add(fault);
  }

  /** Looks at each of a window's tabs, where `more` may do more. */
  async lookThrough(window: Locator, more?: () => Promise<void>): Promise<void> {
    await expect(window).toBeVisible();
    const tabs = await window.locator(TABS).all();
    for (const tab of tabs.length ? tabs : [null]) {
      await tab?.dispatchEvent("click");
      if (tab)
        await expect(
          tab.and(window.locator("[aria-selected=true], [aria-current], [aria-pressed=true]")),
        ).toBeVisible();
      await this.look();
      await more?.();
    }
  }

  /** Presses one of each kind of a sheet's buttons, with Shift for its options, and backs out of whatever it asks. */
  async pressEach(sheet: Locator, pressed: Set<string>): Promise<void> {
    const buttons = sheet.locator(".wpg-page button[data-action]:not([role=tab])");
    const kinds = await buttons.evaluateAll((all) =>
      all.map(({ dataset }) => [dataset.action, dataset.name, dataset.key]),
    );
    for (const [action, name, key] of kinds) {
      const kind = Object.entries({ action, name, key }).map(([part, value]) =>
        value ? `[data-${part}="${value}"]` : "",
      );
      const button = sheet.locator(`button${kind.join("")}`).first();
      if (pressed.has(kind.join("")) || /Item$|^shop$|^rollUp$/.test(action) || !(await button.count())) continue;
      pressed.add(kind.join(""));
      await button.dispatchEvent("click", { shiftKey: true });
      await this.page.waitForFunction(`document.querySelector("dialog") || !document.querySelector("[aria-busy]")`);
      await this.look();
      await this.close("dialog");
    }
  }

  close(which = ".wpg"): Promise<void> {
    const open = `[...foundry.applications.instances.values()].filter((app) => app.element?.matches("${which}"))`;
    return doIn(this.page, `Promise.all(${open}.map((app) => app.close()))`);
  }

  /** The sheet of an actor or an item, given as an expression for the page. */
  async open(document: string): Promise<Locator> {
    const id = await inPage(
      this.page,
      `Promise.resolve(${document}).then(({ sheet }) => sheet.render({ force: true })).then(({ id }) => id)`,
    );
    return this.page.locator(`[id="${id}"]`);
  }
}

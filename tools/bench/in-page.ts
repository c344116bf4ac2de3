/** Stopwatches that run inside the page, so that the time of driving the browser is not counted. */
import type { Locator } from "@playwright/test";

const PATIENCE_MS = 20_000;

/** From a click until an element that matches `selector` has appeared and a frame is about to show it. */
export function clickUntil(button: Locator, selector: string): Promise<number> {
  return button.evaluate(
    (element: HTMLElement, { wanted, patience }) =>
      new Promise<number>((resolve, reject) => {
        const known = new Set(
          Array.from(document.querySelectorAll(wanted), (old) => old.closest("li")?.dataset["messageId"] ?? old),
        );
        const observer = new MutationObserver(() => {
          const found = [...document.querySelectorAll(wanted)].at(-1);
          if (!found || known.has(found.closest("li")?.dataset["messageId"] ?? found)) return;
          observer.disconnect();
          requestAnimationFrame(() => {
            resolve(performance.now() - start);
          });
        });
        observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-state"] });
        setTimeout(reject, patience, new Error(`No ${wanted} appeared.`));
        const start = performance.now();
        element.click();
      }),
    { wanted: selector, patience: PATIENCE_MS },
  );
}

/** From the pointer's arrival until the tooltip is laid out with figures in it. Null if it has none, as when blocked. */
export function hover(button: Locator): Promise<number | null> {
  return button.evaluate((element) => {
    const start = performance.now();
    element.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
    const drawn = document.querySelector(".wpg-odds-line > *")?.getBoundingClientRect().width;
    const took = performance.now() - start;
    element.dispatchEvent(new PointerEvent("pointerout", { bubbles: true }));
    return drawn ? took : null;
  });
}

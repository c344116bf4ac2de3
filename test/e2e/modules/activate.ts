import type { Page } from "@playwright/test";

/** Runs in the page, so it may use nothing from outside itself. It is given the module's record. */
export type Double = (module: Record<string, unknown>) => void;

/** A `beforeLoad` that runs the doubles as Foundry runs modules: after the system's script, and before `init`. */
export function activate(doubles: Record<string, Double>, more?: (page: Page) => Promise<unknown>) {
  const script = `
    const modules = new Map(${JSON.stringify(Object.keys(doubles))}.map((id) => [id, { id, active: true }]));
    game.modules.get = (id) => modules.get(id);
    ${Object.entries(doubles)
      .map(([id, double]) => `(${String(double)})(modules.get("${id}"));`)
      .join("\n")}`;
  const beforeLoad = async (page: Page) => {
    await page.route("**/what-price-glory.mjs", async (route) =>
      route.fulfill({ contentType: "text/javascript", body: `${await (await route.fetch()).text()}\n;{${script}}` }),
    );
    await more?.(page);
  };
  return { beforeLoad };
}

import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { switchTheme } from "./actions.ts";

/** Runs axe, and then its rule of contrast again in the other theme, which changes nothing but colours. */
export async function expectAccessible(page: Page, selector: string, what = selector): Promise<void> {
  // Axe's newer way of running opens a second page each time, for frames that we do not have.
  const axe = () => new AxeBuilder({ page }).setLegacyMode().include(selector);
  for (const run of [axe(), axe().withRules("color-contrast")]) {
    const { violations, passes } = await run.analyze();
    const faults = violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
    expect.soft(faults, what).toEqual([]);
    expect
      .soft(
        passes.map(({ id }) => id),
        what,
      )
      .toContain("color-contrast");
    await switchTheme(page);
  }
}

import { expect, type Locator, type Page } from "@playwright/test";

export type SidebarTab =
  "chat" | "combat" | "scenes" | "actors" | "items" | "journal" | "tables" | "macros" | "compendium" | "settings";

/** A token's name, or its name and its place (from 0) among those that share it. */
export type TokenName = string | [name: string, nth: number];

export function token(page: Page, which: TokenName): Locator {
  const [name, nth] = typeof which === "string" ? [which, 0] : which;
  return page.locator(`#tokens .token[data-name=${JSON.stringify(name)}]`).nth(nth);
}

export const messages = (page: Page): Locator => page.locator("#chat .chat-message");
export const lastMessage = (page: Page): Locator => messages(page).last();

/** Keys reach a token even when a window covers it. The pointer is moved off the map, as T prefers what is under it. */
async function pressOn(page: Page, which: TokenName, key: string): Promise<void> {
  await page.mouse.move(1, 1);
  await expect(token(page, which)).toBeVisible();
  await token(page, which).press(key);
}

/** Selects these tokens and no others. */
export async function select(page: Page, ...names: TokenName[]): Promise<void> {
  for (const [index, name] of names.entries()) {
    await pressOn(page, name, index === 0 ? "Space" : "Shift+Space");
    await expect(token(page, name)).toHaveClass(/controlled/);
  }
}

/** Targets these tokens and no others; with none, clears the targets. */
export async function target(page: Page, ...names: TokenName[]): Promise<void> {
  await page.mouse.move(1, 1);
  await page.locator("#theme-toggle").press("t");
  for (const name of names) {
    await pressOn(page, name, "Shift+T");
    await expect(token(page, name)).toHaveClass(/targeted/);
  }
}

/** Drags a token with the mouse, by whole squares. It does not wait for the move, which the system may refuse. */
export async function drag(page: Page, which: TokenName, columns: number, rows: number): Promise<void> {
  const seeThrough = await page.addStyleTag({
    content: ".application, #token-hud { pointer-events: none !important; }",
  });
  const { x, y, square } = await token(page, which).evaluate((element: HTMLElement) => {
    const box = element.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(element).getPropertyValue("--square"));
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, square: (size * box.width) / element.offsetWidth };
  });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + columns * square, y + rows * square, { steps: 2 });
  await page.mouse.up();
  await seeThrough.evaluate((element: Element) => element.remove());
}

/** Opens the sheet of a token's actor. */
export async function openSheet(page: Page, which: TokenName): Promise<Locator> {
  await pressOn(page, which, "Enter");
  const tokenId = await token(page, which).getAttribute("data-token-id");
  const sheet = page.locator(`[id="${await page.evaluate<string>(`canvas.tokens.get("${tokenId}").actor.sheet.id`)}"]`);
  await expect(sheet).toBeVisible();
  return sheet;
}

/** Opens a token's bar, status and combat controls. */
export async function openHud(page: Page, which: TokenName): Promise<Locator> {
  await pressOn(page, which, "h");
  return page.locator("#token-hud");
}

export async function openTab(page: Page, tab: SidebarTab): Promise<Locator> {
  await page.locator(`#${tab}-tab`).click();
  return page.locator(`#${tab}`);
}

export async function sendChat(page: Page, text: string): Promise<void> {
  await openTab(page, "chat");
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

export async function setRollMode(page: Page, mode: "public" | "gm" | "blind" | "self"): Promise<void> {
  await openTab(page, "chat");
  await page.locator("#roll-mode").selectOption(mode);
}

/** Flips between the two themes without loading the page again. */
export async function switchTheme(page: Page): Promise<void> {
  await page.locator("#theme-toggle").dispatchEvent("click");
}

/** The cards that the system holds up because the chat log does not show them. */
export const heldUp = (page: Page): Locator => page.locator("#wpg-waiting .wpg-card");

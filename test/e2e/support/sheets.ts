import { expect, type Locator, type Page } from "@playwright/test";
import { doIn } from "./fight.ts";

const OWNED_BY_ALL = { ownership: { default: 3 } };

export const weapon = (name: string, system: object = {}) => ({ name, type: "weapon", system });

export const CLERIC = {
  ...OWNED_BY_ALL,
  name: "Aldric",
  type: "character",
  system: { class: "cleric", level: 2, xp: 3000, hp: { value: 9, max: 12 }, abilities: { str: 16, con: 13 } },
  items: [
    weapon("Mace", { damage: "2d6+1", weight: 3 }),
    weapon("Hand axe", { state: "dropped", traits: { throwable: true }, range: { short: 10, medium: 20, long: 30 } }),
    weapon("Staff", { state: "broken", grip: "twoHanded" }),
    { name: "Chain mail", type: "armor", system: { ac: { classic: 4, d20: 5 }, weight: 40 } },
    { name: "Torch", type: "gear", system: { quantity: 6, weight: 1 } },
    { name: "Cordial", type: "potion", system: { effect: { healing: "2" } } },
    { name: "Bless", type: "spell", system: { targets: "self", effect: { condition: "custom", rounds: "6" } } },
    { name: "Listen", type: "skill", system: { kind: "inSix", value: 2 } },
    { name: "Steady", type: "trait", system: { trait: "stability", description: "Hard to knock down." } },
  ],
};

export const TROLL = {
  name: "Troll",
  type: "monster",
  system: { hitDice: "6+3", ac: 15, morale: 10, hp: { value: 30, max: 30 }, source: "Troll: AC 4, HD 6+3" },
  items: [
    weapon("Claw", { kind: "natural", asListed: true, blows: 2 }),
    weapon("Bite", { kind: "natural", asListed: true, damage: "1d10" }),
    weapon("Club", { asListed: true, routine: 2, damage: "2d6" }),
  ],
};

/** An expression, for the page, that finds a world actor or one of its items. */
export function named(actor: string, item?: string): string {
  const found = `game.actors.getName(${JSON.stringify(actor)})`;
  return item ? `${found}.items.getName(${JSON.stringify(item)})` : found;
}

export async function createActors(gm: Page, ...actors: object[]): Promise<void> {
  for (const actor of actors) await doIn(gm, `Actor.create(${JSON.stringify(actor)})`);
}

export async function sheetFor(page: Page, actor: string, item?: string): Promise<Locator> {
  await page.waitForFunction(`!!${named(actor)}`);
  await doIn(page, `${named(actor, item)}.sheet.render({ force: true })`);
  return page.locator(`[id="${await page.evaluate<string>(`${named(actor, item)}.sheet.id`)}"]`);
}

export const stored = (page: Page, document: string, path: string) =>
  expect.poll(() => page.evaluate(`${document}.${path}`));

export async function enter(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.press("Tab");
}

export async function showTab(sheet: Locator, name: string): Promise<void> {
  await sheet.getByRole("tab", { name }).click();
  await expect(sheet.getByRole("tabpanel", { name })).toBeVisible();
}

export async function addCondition(sheet: Locator, label: string): Promise<Locator> {
  await expect(sheet.locator("[aria-busy]")).toHaveCount(0);
  await sheet.getByLabel("Condition to add").selectOption({ label });
  await sheet.getByRole("button", { name: "Add the condition" }).click();
  const row = sheet.locator(".wpg-affliction").filter({ has: sheet.page().getByText(label, { exact: true }) });
  return sheet.locator(`[data-condition-id="${await row.getAttribute("data-condition-id")}"]`);
}

/** Sheets open on top of each other, so the drop is sent with what a drag would carry. */
export async function dropOn(sheet: Locator, data: unknown): Promise<void> {
  const dataTransfer = await sheet.page().evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", text);
    return transfer;
  }, JSON.stringify(data));
  await sheet.locator(".wpg-page").dispatchEvent("drop", { dataTransfer });
}

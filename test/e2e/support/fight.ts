import { expect, type Locator, type Page } from "@playwright/test";
import { openSheet, openTab, target } from "./actions.ts";
import { loadDice, type LoadedDie } from "./dice.ts";

/** An expression, for the page, that finds a token of the skirmish. */
export const tokenNamed = (name: string) => `game.scenes.active.tokens.getName(${JSON.stringify(name)})`;
export const actorNamed = (name: string) => `${tokenNamed(name)}.actor`;

export function inPage<Value>(page: Page, expression: string): Promise<Value> {
  return page.evaluate(`(async () => JSON.parse(JSON.stringify((await (${expression})) ?? null)))()`);
}

/** Runs an expression for its effect. */
export async function doIn(page: Page, expression: string): Promise<void> {
  await page.evaluate(`(async () => { await (${expression}); })()`);
}

export const seen = (page: Page, expression: string) => expect.poll(() => inPage(page, expression));
export const hp = (page: Page, name: string) => seen(page, `${actorNamed(name)}.system.hp.value`);
export const conditions = (page: Page, name: string) => seen(page, `[...${actorNamed(name)}.statuses].sort()`);
export const square = (page: Page, name: string) =>
  seen(page, `[${tokenNamed(name)}.x / 100, ${tokenNamed(name)}.y / 100]`);
export const itemField = (page: Page, name: string, item: string, field: string) =>
  seen(page, `${actorNamed(name)}.items.getName(${JSON.stringify(item)})?.system.${field}`);
export const engaging = (page: Page, name: string) =>
  seen(page, `(${tokenNamed(name)}.getFlag("what-price-glory", "engaging") ?? []).map((id) => fromUuidSync(id).name)`);

export async function setRules(gm: Page, settings: Record<string, unknown>): Promise<void> {
  for (const [key, value] of Object.entries(settings)) {
    await doIn(gm, `game.settings.set("what-price-glory", "${key}", ${JSON.stringify(value)})`);
  }
}

/** Edits a sheet as the system's own writes do, so that hit points raise no damage. */
export function edit(gm: Page, name: string, system: object): Promise<void> {
  return doIn(gm, `${actorNamed(name)}.update({ system: ${JSON.stringify(system)} }, { whatPriceGlory: true })`);
}

export const damage = (page: Page, amount: number, ...names: string[]) =>
  doIn(page, `game.system.api.damage({ target: [${names.map(tokenNamed).join()}], amount: ${amount} })`);

export const toughen = (gm: Page, name: string, value = 60) => edit(gm, name, { hp: { value, max: value } });

export function place(gm: Page, name: string, column: number, row: number): Promise<void> {
  return doIn(gm, `${tokenNamed(name)}.move([{ x: ${column * 100}, y: ${row * 100}, action: "displace" }])`);
}

/** Gives a creature an item from the system's compendia. */
export function give(gm: Page, name: string, item: string, system: object = {}): Promise<void> {
  return doIn(
    gm,
    `(async () => {
      const packs = game.packs.filter((pack) => pack.documentName === "Item");
      const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const data = items.find((item) => item.name.toLowerCase() === ${JSON.stringify(item.toLowerCase())}).toObject();
      await ${actorNamed(name)}.createEmbeddedDocuments("Item", [foundry.utils.mergeObject(data, { system: ${JSON.stringify(system)} })]);
    })()`,
  );
}

/** The d6 and the d10 that make a natural roll; a 1 or a 20 takes the d6 that grades it. */
export function pair(natural: number, d6 = natural > 10 ? 2 : 5): LoadedDie[] {
  return [
    [6, d6],
    [10, natural > 10 ? natural - 10 : natural],
  ];
}

export const d = (sides: number, ...faces: number[]): LoadedDie[] => faces.map((face) => [sides, face]);

export const cards = (page: Page): Locator => page.locator("#chat .chat-message:not(.wpg-passing) .wpg-card");

/** The newest card with this text, pinned so that later cards do not take its place. */
export async function cardWith(page: Page, text: string | RegExp, state = "applied"): Promise<Locator> {
  await openTab(page, "chat");
  const message = page
    .locator("#chat .chat-message", { has: page.locator(`.wpg-card[data-state=${state}]`), hasText: text })
    .last();
  return page.locator(`#chat [data-message-id="${await message.getAttribute("data-message-id")}"] .wpg-card`);
}

export async function press(card: Locator, name: string | RegExp): Promise<void> {
  await card.getByRole("button", { name, exact: true }).click();
}

export function closeSheets(page: Page): Promise<void> {
  return doIn(
    page,
    `Promise.all([...foundry.applications.instances.values()].filter((app) => "document" in app).map((app) => app.close()))`,
  );
}

/** Clicks a button on a token's sheet, and closes the sheet again. */
export async function clickOnSheet(page: Page, name: string, button: string, tab?: string): Promise<void> {
  const sheet = await openSheet(page, name);
  if (tab) await sheet.getByRole("tab", { name: tab }).click();
  await sheet.locator(button).first().click();
  await closeSheets(page);
}

export async function weaponButton(page: Page, name: string, weapon: string): Promise<string> {
  return `[data-wpg-attack="${await inPage<string>(page, `${actorNamed(name)}.items.getName(${JSON.stringify(weapon)}).id`)}"]`;
}

/** Targets, and clicks the weapon on the sheet. */
export async function strike(
  page: Page,
  name: string,
  weapon: string,
  foe: string | null,
  dice: LoadedDie[],
): Promise<void> {
  await target(page, ...(foe ? [foe] : []));
  await loadDice(page, dice);
  await clickOnSheet(page, name, await weaponButton(page, name, weapon));
}

/** Waits until the rules have caught up with the tracker, or wait for an answer. */
export async function caughtUp(gm: Page): Promise<void> {
  await seen(
    gm,
    `(() => {
      const { round, begun } = JSON.parse(game.combat.getFlag("what-price-glory", "progress") ?? '{"round":0}');
      const now = game.combat.combatant;
      const waits = game.messages.some((message) => message.getFlag("what-price-glory", "card")?.includes('"state":"asking"'));
      if (waits && round < game.combat.round) return true;
      return round > game.combat.round || (round === game.combat.round && begun.includes((now.token ?? now.actor).uuid));
    })()`,
  ).toBe(true);
}

export async function tracker(
  gm: Page,
  action: "startCombat" | "nextTurn" | "previousTurn" | "nextRound" | "previousRound",
): Promise<void> {
  const where = "[game.combat.round, game.combat.turn]";
  const before = await inPage(gm, where);
  await (await openTab(gm, "combat")).locator(`[data-action=${action}]`).click();
  await seen(gm, where).not.toEqual(before);
  await caughtUp(gm);
}

/** Begins the skirmish's combat with the party ahead of the monsters. */
export async function begin(gm: Page, dice: LoadedDie[] = d(6, 6, 1)): Promise<void> {
  const partyRollsFirst = await inPage<boolean>(gm, "game.combat.turns[0].actor.hasPlayerOwner");
  await loadDice(gm, partyRollsFirst ? dice : dice.toReversed());
  await tracker(gm, "startCombat");
}

/** Puts a monster from the compendium on the skirmish's scene. */
export function summon(gm: Page, monster: string, column: number, row: number, token: object = {}): Promise<void> {
  return doIn(
    gm,
    `(async () => {
      const all = await game.packs.get("what-price-glory.monsters").getDocuments();
      const actor = await Actor.create(all.find(({ name }) => name === ${JSON.stringify(monster)}).toObject());
      const token = await actor.getTokenDocument({ x: ${column * 100}, y: ${row * 100}, ...${JSON.stringify(token)} });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    })()`,
  );
}

export async function answer(page: Page, name: string): Promise<void> {
  await page.locator("dialog").getByRole("button", { name, exact: true }).click();
}

export async function endCombat(gm: Page): Promise<void> {
  await (await openTab(gm, "combat")).locator("[data-action=endCombat]").click();
  await gm.locator("dialog [data-action=yes]").click();
}

/** Presses a named button on a token's sheet, and closes the sheet again. */
export async function pressOnSheet(page: Page, name: string, button: string | RegExp, tab?: string): Promise<void> {
  const sheet = await openSheet(page, name);
  if (tab) await sheet.getByRole("tab", { name: tab }).click();
  await sheet.getByRole("button", { name: button, exact: true }).first().click();
  await closeSheets(page);
}

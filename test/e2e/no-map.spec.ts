import type { Page } from "@playwright/test";
import { lastMessage, openTab, select, sendChat, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import { answer, begin, cards, cardWith, d, doIn, inPage, pair, seen, summon } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const actor = (name: string) => `game.actors.getName("${name}")`;
const notices = (page: Page) => page.locator(".notification");

async function inTracker(page: Page, name: string, shift = false): Promise<void> {
  const button = (await openTab(page, "combat")).getByRole("button", { name, exact: true });
  await button.click({ modifiers: shift ? ["Shift"] : [] });
  await expect(button).toHaveAttribute("aria-pressed", "true");
}

async function add(gm: Page, characters: string[], monster: string): Promise<void> {
  const tab = await openTab(gm, "combat");
  const rows = await tab.locator(".combatant").count();
  await tab.getByRole("button", { name: "Add actors without a map" }).click();
  for (const name of characters) await gm.locator("dialog").getByLabel(name).check();
  await gm.locator("dialog").getByLabel(monster, { exact: true }).fill("1");
  await answer(gm, "Add");
  await expect(tab.locator(".combatant")).toHaveCount(rows + characters.length + 1);
}

/** Two ogres against two characters, while the skirmish's scene stays in view. */
async function fightWithNoMap(gm: Page): Promise<void> {
  await doIn(gm, "game.combat.delete().then(() => Combat.create({ active: true }))");
  await add(gm, ["Thief", "Magic-user"], "Ogre");
  await add(gm, [], "Ogre");
  await begin(gm);
}

test("monsters added one at a time are numbered, and a target picked in the tracker ends with its fight", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await fightWithNoMap(gm);
  await seen(gm, "game.combat.turns.map(({ name }) => name).sort()").toEqual([
    "Magic-user",
    "Ogre 1",
    "Ogre 2",
    "Thief",
  ]);
  await inTracker(gm, "Target Thief");
  await doIn(gm, "game.combat.delete()");
  const attack = `game.system.api.attack({ by: ${actor("Fighter")} })`;
  await loadDice(gm, [...pair(19), ...d(8, 5)]);
  expect(await inPage(gm, `${attack}.then(({ result }) => result)`)).toBe("unaimed");
});

test("a character stays in a fight with no map when its token on some scene is selected or targeted", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player3");
  await fightWithNoMap(gm);
  await target(gm, "Magic-user");
  await inTracker(gm, "Select Ogre 1");
  await loadDice(gm, pair(2));
  await (await openTab(gm, "combat")).getByRole("button", { name: "Attack with selected" }).click();
  await cardWith(player, "Ogre 1 engages Magic-user");
  await select(player, "Magic-user");
  await doIn(player, `${actor("Magic-user")}.sheet.render({ force: true })`);
  await player.getByRole("button", { name: "Cast: Sleep" }).first().click();
  await expect(notices(player)).toContainText("Magic-user is engaged, and cannot begin a spell");
});

test("a typed attack is made by the row selected, or else by the monster whose turn it is", async ({ table }) => {
  const gm = await table.join("gm");
  await fightWithNoMap(gm);
  await doIn(gm, `game.combat.update({ turn: game.combat.turns.findIndex(({ name }) => name === "Ogre 1") })`);
  await inTracker(gm, "Target Thief");
  await loadDice(gm, d(20, 2, 2));
  await sendChat(gm, "/r 1d20 # attack");
  await cardWith(gm, "Ogre 1 engages Thief");
  await inTracker(gm, "Select Ogre 2");
  await sendChat(gm, "/r 1d20 # attack");
  await cardWith(gm, "Ogre 2 engages Thief");
});

test("a typed shot is asked its range, and keeps its dice and its roll mode", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player4");
  await fightWithNoMap(gm);
  await inTracker(player, "Target Ogre 2");
  await loadDice(player, d(20, 17, 18));
  await loadDice(gm, d(6, 4));
  await sendChat(player, "/gmr 1d20+1 # attack with short bow");
  await player.getByLabel("Range in feet").fill("140");
  await answer(player, "Roll");
  await expect(await cardWith(player, "Ogre 2 takes 4 damage")).toContainText("Range −1");
  await seen(gm, "game.messages.contents.at(-1).whisper.length > 0").toBe(true);

  await sendChat(player, "/r 1d20+1 # attack with short bow");
  await answer(player, "Cancel");
  await expect(lastMessage(player)).toContainText(/no range was given[^]*19/);
});

test("a monster in the sidebar strikes nobody, on a map or off one", async ({ table }) => {
  const gm = await table.join("gm");
  await summon(gm, "Skeleton", 0, 0);
  const blockOf = (foe: string) =>
    inPage(
      gm,
      `game.system.api.attack({ by: ${actor("Skeleton")}, target: ${foe} }).then(({ block }) => block?.reason)`,
    );
  expect(await blockOf(actor("Thief"))).toBe("elsewhere");
  await fightWithNoMap(gm);
  expect(await blockOf(actor("Thief"))).toBe("elsewhere");
  await expect(cards(gm).filter({ hasText: "Skeleton" })).toHaveCount(0);
});

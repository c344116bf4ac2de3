import type { Page } from "@playwright/test";
import { lastMessage, openTab, select, sendChat, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  cardWith,
  d,
  doIn,
  edit,
  inPage,
  pair,
  seen,
  setRules,
  strike,
  summon,
  tokenNamed,
  toughen,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const plates = (page: Page, text: RegExp) => page.locator("#tokens .token:visible .token-label", { hasText: text });

/** All that can be read or heard on a page: its text, labels, titles and what is announced. */
function everythingOn(page: Page): Promise<string> {
  return page.evaluate(() => {
    const labels = [...document.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "title", "alt", "data-tooltip"].map((name) => element.getAttribute(name)),
    );
    return [document.body.textContent, ...labels].join(" ");
  });
}

test("the shipped monsters with secret names go by their aliases on the map, in chat and in the tracker", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await summon(gm, "Vampire", 9, 6, { name: "Vampire" });
  await summon(gm, "Dark priest", 9, 8, { name: "Dark priest" });
  await expect(plates(player, /Pale|Robed/)).toHaveText(["Pale stranger", "Robed figure"]);
  await expect(plates(gm, /Vampire|Dark priest/)).toHaveCount(2);

  await doIn(gm, `${tokenNamed("Vampire")}.toggleCombatant()`);
  await select(gm, "Vampire");
  for (const typed of ["Good evening", "/r 1d6"]) {
    await sendChat(gm, typed);
    await expect(lastMessage(player)).toContainText(typed.replace("/r ", ""));
    await expect(lastMessage(player)).toContainText("Pale stranger");
  }
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Dark priest")}, amount: 1 })`);
  await expect(player.locator("#wpg-announcer")).toContainText("Robed figure takes 1");
  await target(player, "Vampire");
  await doIn(player, `game.system.api.attack({ by: ${tokenNamed("Fighter")}, target: ${tokenNamed("Dark priest")} })`);
  await expect(player.locator("#notifications")).toContainText("Robed figure");
  await expect(await openTab(player, "combat")).toContainText("Pale stranger");
  expect(await everythingOn(player)).not.toMatch(/Vampire|Dark priest/);

  await player.reload();
  await expect(plates(player, /Pale|Robed/)).toHaveCount(2);
  await edit(gm, "Vampire", { hideName: false });
  await expect(plates(player, /Pale|Vampire/)).toHaveText(["Vampire"]);
});

test("three orcs with one alias have the same numbers on the map, in the tracker and on cards", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  for (const name of ["Orc 1", "Orc 2", "Orc 3"]) await edit(gm, name, { hideName: true, alias: "<b>Brute</b>" });
  const numbered = [1, 2, 3].map((number) => `<b>Brute</b> ${number}`);
  await expect(plates(player, /Brute/)).toHaveText(numbered);
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Orc 2")}, amount: 1 })`);
  await cardWith(player, "<b>Brute</b> 2 takes 1");
  const rows = (await openTab(player, "combat")).locator(".token-name .name", { hasText: "Brute" });
  await expect.poll(async () => (await rows.allTextContents()).sort()).toEqual(numbered);

  await doIn(gm, `${tokenNamed("Orc 1")}.update({ hidden: true })`);
  await expect(plates(player, /Brute/)).toHaveText(numbered.slice(1));
  await doIn(gm, `${tokenNamed("Orc 2")}.delete()`);
  await expect(plates(player, /Brute/)).toHaveText(["<b>Brute</b>"]);
  await expect(rows).toHaveText(["<b>Brute</b>"]);
});

test("a foe that is built as a character keeps its numbers, as a monster keeps its DC and CMB", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await setRules(gm, { staggeringBlows: false, clobbered: false });
  await doIn(gm, `${tokenNamed("Orc 1")}.update({ name: "Old orc", y: 100 })`);
  await doIn(
    gm,
    `(async () => {
      const actor = await Actor.create({ name: "Bandit", type: "character", system: { hp: { value: 87, max: 87 } } });
      const { x, y } = ${tokenNamed("Fighter")};
      const token = await actor.getTokenDocument({ x: x + 100, y, disposition: -1 });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    })()`,
  );
  await seen(player, `${tokenNamed("Bandit")}?.name`).toBe("Bandit");
  const both = `by: ${tokenNamed("Fighter")}, target: ${tokenNamed("Bandit")}`;
  expect(await inPage(player, `game.system.api.odds({ ${both} }).kind`)).toBe("reach");
  await strike(player, "Fighter", "Sword", "Bandit", [...pair(15), ...d(8, 1)]);
  await expect(await cardWith(gm, "Bandit takes 3")).toContainText(/Against AC.*84/s);
  await expect(await cardWith(player, "Bandit takes 3")).not.toContainText(/Against AC|84/);

  const trip = async (by: string, at: string) => {
    await loadDice(gm, [...pair(2), ...pair(12)]);
    const options = `by: ${tokenNamed(by)}, target: ${tokenNamed(at)}, maneuver: "trip", override: true`;
    await doIn(gm, `game.system.api.maneuver({ ${options} })`);
    const heading = new RegExp(`Trip\\W+${by}\\W+${at}`);
    await expect(await cardWith(gm, heading)).toContainText(/CMB.*DC \d/s);
    return cardWith(player, heading);
  };
  await expect(await trip("Fighter", "Ogre")).not.toContainText(/DC \d/);
  await expect((await trip("Ogre", "Cleric")).locator(".wpg-roll").last()).not.toContainText(/CMB [+−]\d.*DC/s);
});

test("hiding the row of an orc in plain sight hides its turn, and not a hit on it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await toughen(gm, "Orc 1");
  await doIn(gm, `${tokenNamed("Orc 1")}.combatant.update({ hidden: true })`);
  await strike(player, "Fighter", "Sword", "Orc 1", [...pair(15), ...d(8, 1)]);
  await expect(await cardWith(player, "Orc 1 takes 3")).toContainText("Hit");
  const list = await openTab(player, "combat");
  await expect(list.locator(".combatant")).toHaveCount(8);
  await expect(list.locator(".token-name", { hasText: "Orc 1" })).toHaveCount(0);
});

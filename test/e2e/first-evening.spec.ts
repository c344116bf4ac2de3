import type { Page } from "@playwright/test";
import { heldUp, openTab, token } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import { d, doIn, hp, inPage, pair, press, seen, toughen } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test, untilReady } from "./support/table.ts";
import { notices } from "./support/windows.ts";

async function pointAndPressT(page: Page, name: string): Promise<void> {
  await token(page, name).hover();
  await page.keyboard.press("t");
  await expect(token(page, name)).toHaveClass(/targeted/);
}

test.describe("a first visit", () => {
  test.use({ tableOptions: { firstVisit: true } });

  test("goes from the opening through a one-click critical to XP, with the sidebar shut @journey @both", async ({
    table,
  }) => {
    const small = (page: Page) => page.setViewportSize({ width: 1280, height: 720 });
    const gm = await table.join("gm", { sidebar: "shut", beforeLoad: small });
    const player = await table.join("player1", { sidebar: "shut" });
    const [journal, tracker] = [gm.locator(".reading"), gm.locator("#combat-popout")];
    await expect(journal).toContainText("To begin");
    await expect(tracker.locator(".combatant")).toHaveCount(9);
    await expect(notices(player)).toContainText("press T");
    await expect(player.locator(".reading")).toHaveCount(0);
    for (const page of [gm, player]) {
      await expect(page.locator("#chat")).toBeVisible();
      await page.locator("#sidebar-toggle").click();
      await expect(page.locator("#chat")).toBeHidden();
    }
    await tracker.getByRole("button", { name: "Begin Combat" }).click();
    await journal.getByRole("button", { name: "Close window" }).click();
    await expect(tracker.getByLabel("Initiative of Fighter")).toBeVisible();

    await pointAndPressT(player, "Orc 1");
    await token(player, "Fighter").dblclick();
    await loadDice(player, [...pair(20, 6), ...d(8, 5)]);
    await loadDice(gm, d(6, 6, 6, 6));
    await player.locator("[data-wpg-attack]", { hasText: "Sword" }).first().click();
    await expect(player.locator("#chat-notifications .wpg-card", { hasText: "Critical" })).toContainText("Heart");
    await seen(gm, `canvas.scene.tokens.getName("Orc 1").actor.statuses.has("dead")`).toBe(true);
    await expect(heldUp(gm)).toContainText("A morale check is due");
    await expect(heldUp(player)).toHaveCount(0);

    await tracker.getByRole("button", { name: "End Combat" }).click();
    await gm.locator("dialog [data-action=yes]").click();
    const xp = await inPage<number>(gm, `game.actors.getName("Fighter").system.xp`);
    await expect(heldUp(gm)).toContainText("The fight is over");
    await gm.reload();
    await untilReady(gm, "shut");
    await press(heldUp(gm), /^Award/);
    await seen(player, `game.actors.getName("Fighter").system.xp`).toBeGreaterThan(xp);
    await expect(gm.locator("#chat")).toBeHidden();
    await expect(journal).toHaveCount(0);
  });
});

test("a home-made character is given to a player, sees a new scene, stays upright and takes its portrait @journey", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await doIn(gm, `Actor.create({ name: "Brand", type: "character" })`);
  await doIn(
    gm,
    `Scene.create({ name: "Cave", width: 1000, height: 1000, padding: 0, environment: { globalLight: { enabled: true } } })
      .then((scene) => scene.activate())`,
  );
  await doIn(gm, `game.actors.getName("Brand").update({ img: "icons/svg/knight.svg" })`);
  await doIn(
    gm,
    `Promise.all(["Brand", "Ogre"].map((name, n) => game.actors.getName(name).getTokenDocument({ x: 200 + 400 * n, y: 500 })))
      .then((tokens) => canvas.scene.createEmbeddedDocuments("Token", tokens))`,
  );
  await expect(player.locator("#no-sight")).toBeVisible();

  await (await openTab(gm, "actors")).getByRole("button", { name: "Ownership of Brand" }).click();
  await gm.locator("dialog").getByLabel("Player 1").selectOption("Owner");
  await gm.locator("dialog [data-action=ok]").click();
  await expect(token(player, "Ogre")).toBeVisible();
  const art = token(player, "Brand").locator(".token-art");
  await expect(art).toHaveAttribute("src", "icons/svg/knight.svg");
  await token(player, "Brand").click();
  await player.keyboard.press("ArrowUp");
  await expect(token(gm, "Brand")).toHaveCSS("top", "400px");
  await expect(art).toHaveCSS("rotate", "0deg");

  const looks = `async (actor) => [actor.img, actor.prototypeToken.texture.src, actor.prototypeToken.lockRotation, actor.prototypeToken.sight.enabled]`;
  const stock = expect.stringMatching(/defaults\/monster\.svg$/);
  expect(await inPage(gm, `Actor.create({ name: "Thing", type: "monster" }).then(${looks})`)).toEqual([
    stock,
    stock,
    true,
    false,
  ]);
  // A ready character's token shows its class, and follows a new portrait too. Art that was chosen for a token stays.
  const portrait = (name: string, img: string) =>
    inPage(gm, `game.actors.getName("${name}").update({ img: "${img}" }).then(${looks})`);
  expect(await portrait("Thief", "icons/svg/a.svg")).toEqual(["icons/svg/a.svg", "icons/svg/a.svg", true, true]);
  await doIn(gm, `game.actors.getName("Cleric").update({ prototypeToken: { texture: { src: "top.png" } } })`);
  expect(await portrait("Cleric", "icons/svg/b.svg")).toEqual(["icons/svg/b.svg", "top.png", true, true]);
});

test("T still targets after a click on a sheet, a card or the tracker, and Tab and Space work in them @journey", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await toughen(gm, "Orc 1");
  // Wide enough for the sheet to stand beside the far orcs.
  await gm.setViewportSize({ width: 1900, height: 900 });
  await pointAndPressT(gm, "Orc 1");
  await token(gm, "Fighter").dblclick();
  const sheet = gm.locator(".wpg-sheet");
  await expect(sheet).toBeVisible();
  await doIn(gm, `game.actors.getName("Fighter").sheet.setPosition({ left: 0 })`);
  await loadDice(gm, [...pair(15), ...d(8, 2)]);
  await sheet.locator("[data-wpg-attack]", { hasText: "Sword" }).first().click();
  await hp(gm, "Orc 1").toBe(56);
  await pointAndPressT(gm, "Orc 3");
  const card = gm.locator("#chat .wpg-card").last();
  await press(card, "Undo");
  await hp(gm, "Orc 1").toBe(60);
  await pointAndPressT(gm, "Orc 4");

  await sheet.locator("[data-wpg-attack]").first().click({ button: "right" });
  await pointAndPressT(gm, "Orc 3");
  await sheet
    .locator("[data-wpg-attack]")
    .first()
    .dragTo(gm.getByRole("button", { name: /^Slot 9/ }));
  await pointAndPressT(gm, "Orc 4");
  await sheet.getByLabel("Class").dblclick();
  await pointAndPressT(gm, "Orc 3");
  await expect(sheet.getByLabel("Class")).toHaveValue("fighter");
  await sheet.getByLabel("Title").click();
  await token(gm, "Orc 4").hover();
  await gm.keyboard.type("the Stout\n");
  await gm.mouse.move(1, 1);
  await pointAndPressT(gm, "Orc 4");
  await expect(sheet.getByLabel("Title")).toHaveValue("the Stout");

  await card.getByRole("button", { name: "Apply again" }).press("Space");
  await hp(gm, "Orc 1").toBe(56);
  await expect(card).toHaveAttribute("data-state", "applied");
  await expect(card).toBeFocused();
  await gm.keyboard.press("Tab");
  await expect(card.getByRole("button", { name: "Undo" })).toBeFocused();

  const row = (await openTab(gm, "combat")).locator(".combatant", { hasText: "Orc 2" });
  await row.locator("[data-wpg=target]").click();
  await expect(token(gm, "Orc 2")).toHaveClass(/targeted/);
  await pointAndPressT(gm, "Orc 3");
  await row.locator("[data-wpg=target]").press("Space");
  await expect(token(gm, "Orc 2")).toHaveClass(/targeted/);

  await gm.locator("[data-tool=wpg-rules]").click();
  const rules = gm.locator("#wpg-rules");
  await rules.getByRole("button", { name: "Dying ladder" }).press("Space");
  await expect(rules.getByLabel("Poor")).toBeVisible();
  await expect(notices(gm)).not.toContainText("Foundry would have taken");
  await rules.locator(".window-title").dblclick();
  await expect(rules).toHaveCSS("width", "200px");
});

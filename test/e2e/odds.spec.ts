import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { actorNamed, conditions, doIn, setRules, summon, tokenNamed, weaponButton } from "./support/fight.ts";
import { openSheet, target } from "./support/actions.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const ORC = `canvas.scene.tokens.getName("Orc 1")`;
const HERO = "game.users.contents.find((user) => user.character).character";
const MARKUP = "<img src=x onerror=alert(1)>";

/** +2 to hit for 1d6 against AC 14 and 4 hit points, with a plain 20 the only critical. */
async function setUpFight(gm: Page, damage = "1d6"): Promise<{ hero: string; button: string }> {
  const blade = { name: "Test blade", type: "weapon", system: { damage } };
  const system = { abilities: { str: 10 }, typed: { attackBonus: 2 } };
  await doIn(gm, `${HERO}.update(${JSON.stringify({ system })})`);
  await doIn(gm, `${HERO}.createEmbeddedDocuments("Item", [${JSON.stringify(blade)}])`);
  await doIn(gm, `${ORC}.actor.update({ system: { ac: 14, hp: { value: 4, max: 4 } } }, { whatPriceGlory: true })`);
  const id = await gm.evaluate<string>(`${HERO}.items.getName("Test blade").id`);
  return { hero: await gm.evaluate<string>(`${HERO}.name`), button: `[data-wpg-attack="${id}"]` };
}

function figures(tooltip: Locator): Promise<Record<string, string>> {
  return tooltip
    .locator(".wpg-odds-line")
    .evaluateAll((lines) =>
      Object.fromEntries(lines.map((line) => [line.firstChild?.textContent, line.lastChild?.textContent])),
    );
}

test("a GM sees exact odds by pointer and by keyboard @journey", async ({ table }) => {
  const gm = await table.join("gm");
  const { hero, button } = await setUpFight(gm);
  const sheet = await openSheet(gm, hero);
  const tooltip = gm.getByRole("tooltip");
  await sheet.locator(button).hover();
  await expect(tooltip).toContainText("Target a creature");

  await target(gm, "Orc 1");
  await sheet.locator(button).hover();
  await expect(tooltip).toContainText("Against Orc 1");
  await expect(tooltip).toContainText("Exact");
  // Of 360 throws, 12 to 19 kill in 72; a 20 kills in all 18 but for a 1 with +2.
  expect(await figures(tooltip)).toMatchObject({ Hit: "45%", Critical: "5%", Fumble: "5%", Kill: "24.7%" });
  await expectAccessible(gm, ".wpg:has(#wpg-odds)");

  await doIn(gm, `${ORC}.actor.update({ system: { ac: 12 } })`);
  await expect.poll(async () => (await figures(tooltip))["Hit"]).toBe("55%");

  await gm.mouse.move(1, 1);
  await expect(tooltip).toHaveCount(0);
  await sheet.locator(button).focus();
  await gm.keyboard.press("Shift+Tab");
  await gm.keyboard.press("Tab");
  await expect(sheet.locator(button)).toHaveAccessibleDescription(/Against Orc 1.*Hit/);
  await gm.keyboard.press("Escape");
  await expect(tooltip).toHaveCount(0);
  await expect(sheet).toBeVisible();
});

test("maneuvers, blocks, large formulas and odd names are each told truly", async ({ table }) => {
  const gm = await table.join("gm");
  const { hero, button } = await setUpFight(gm, "100d100");
  const sheet = await openSheet(gm, hero);
  const tooltip = gm.getByRole("tooltip");

  await target(gm, "Orc 3");
  await sheet.locator(button).hover();
  await expect(tooltip).toContainText(/reach/);
  expect(await figures(tooltip)).toEqual({});

  await target(gm, "Orc 1");
  await sheet.locator(button).hover();
  await expect(tooltip).toContainText(/Estimated from [\d,]+ throws, to ±\d/);

  // The attack of opportunity makes this too large for one frame, so it is exact a moment later.
  await sheet.locator('[data-wpg-attack=""]').hover();
  await expect(tooltip).toContainText("Stopped first");
  await expect(tooltip).toContainText("Exact");

  await doIn(gm, `${ORC}.actor.update({ system: { typed: { cmb: 1 }, opportunities: 0 } })`);
  await doIn(gm, `${ORC}.update({ name: ${JSON.stringify(MARKUP)} })`);
  await sheet.locator('[data-wpg-maneuver="trip"]').hover();
  await expect(tooltip).toContainText(`Against ${MARKUP}`);
  // +2 against DC 11 needs a 9, and fails by 5 or more on a 4.
  expect(await figures(tooltip)).toEqual({ Success: "60%", Backfire: "20%" });
});

test("a player learns only the AC that they reach, until the GM shows monsters' numbers", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await setRules(gm, { acDisplay: "ascending" });
  const { hero, button } = await setUpFight(gm);
  const sheet = await openSheet(player, hero);
  const tooltip = player.getByRole("tooltip");
  await target(player, "Orc 1");
  await sheet.locator(button).hover();
  await expect(tooltip).toContainText("not known to you");
  expect(await figures(tooltip)).toEqual({
    "Reaches AC 8": "75%",
    "Reaches AC 13": "50%",
    "Reaches AC 18": "25%",
    Fumble: "5%",
    "Average damage roll": "3.5",
  });

  const before = await tooltip.innerHTML();
  await doIn(gm, `${ORC}.actor.update({ system: { ac: 19, hp: { value: 50, max: 50 } } }, { whatPriceGlory: true })`);
  await player.waitForFunction(`${ORC}.actor.system.ac === 19`);
  await player.mouse.move(1, 1);
  await sheet.locator(button).hover();
  expect(await tooltip.innerHTML()).toBe(before);

  await setRules(gm, { showMonsterNumbers: true });
  await player.waitForFunction(`game.settings.get("what-price-glory", "showMonsterNumbers")`);
  await player.mouse.move(1, 1);
  await sheet.locator(button).hover();
  expect(await figures(tooltip)).toMatchObject({ Hit: "20%" });
});

test("the odds name what a hit's abilities add and leave out, and a blow that needs no roll", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const hover = async (page: Page, name: string, weapon: string, foe: string) => {
    await target(page, foe);
    await (
      await openSheet(page, name)
    )
      .locator(await weaponButton(page, name, weapon))
      .first()
      .hover();
    return page.getByRole("tooltip");
  };
  await summon(gm, "Purple worm", 5, 3, { name: "Worm", width: 2, height: 2 });
  const bite = await hover(gm, "Worm", "Bite", "Fighter");
  await expect(bite).toContainText(/Swallowed\s*[\d.]+%/);
  await expect(bite).toContainText("Left out: damage on later turns.");

  await doIn(
    gm,
    `game.system.api.useAbility({ item: ${actorNamed("Magic-user")}.items.getName("Sleep"), target: ${tokenNamed("Orc 1")} })`,
  );
  await conditions(player, "Orc 1").toEqual(["asleep"]);
  const blade = await hover(player, "Fighter", "Sword", "Orc 1");
  await expect(blade).toContainText("No roll: a blade kills this sleeper outright, if it can harm it at all.");
  expect(await figures(blade)).toEqual({});
});

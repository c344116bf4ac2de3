import { expect } from "./support/index.ts";
import { test, untilReady } from "./support/table.ts";
import { button, openMenu, setting } from "./support/windows.ts";

test.use({ tableOptions: { empty: true } });

test("the GM is welcomed once, and the first fight overwrites nothing @journey", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const welcome = gm.locator("#wpg-welcome");
  const glory = welcome.getByRole("button", { name: /^What Price Glory/ });
  await expect(glory).toContainText("1 attack in 60 reaches the critical table, where 11.1% of rolls are fatal");
  await expect(player.locator("#wpg-welcome")).toHaveCount(0);
  await glory.click();
  await expect(glory).toHaveAttribute("aria-pressed", "true");
  await welcome.getByLabel("Armour class").selectOption("ascending");
  await expect.poll(() => setting(player, "acDisplay")).toBe("ascending");
  await button(welcome, "Read the rulebook").click();
  await expect(gm.locator(".reading-body")).toContainText("Staggering");
  await gm.reload();
  await untilReady(gm);
  await button(await openMenu(gm, "rules"), "Packets").waitFor();
  await expect(welcome).toHaveCount(0);

  await button(await openMenu(gm, "welcome"), "Play the first fight").click();
  await expect(player.locator("#tokens .token").first()).toBeVisible();
  await expect(welcome).toBeHidden();
  const owned = "game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name).sort()";
  expect(await player.evaluate(owned)).toEqual(["Cleric", "Fighter", "Magic-user", "Thief"]);
  const actors = await gm.evaluate<number>("game.actors.size");
  await gm.evaluate("game.actors.contents[0].update({ name: 'Changed' }).then(() => null)");
  for (const before of ["null", "game.scenes.active.delete().then(() => null)"]) {
    await gm.evaluate(before);
    await button(await openMenu(gm, "welcome"), "Play the first fight").click();
    await expect(welcome).toBeHidden();
    const world = "[game.actors.size, game.scenes.active.tokens.size > 0, Boolean(game.actors.getName('Changed'))]";
    expect(await gm.evaluate(world)).toEqual([actors, true, true]);
  }
});

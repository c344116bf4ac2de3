import { drag, heldUp, openTab } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { begin, cardWith, d, doIn, endCombat, hp, pair, strike, tokenNamed, toughen } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

test("cards, the tracker and dialogs pass axe in both themes, and work by keyboard @journey", async ({ table }) => {
  const gm = await table.join("gm");
  // Tall enough for the whole log, since axe cannot judge the colours of what is scrolled away.
  await gm.setViewportSize({ width: 1440, height: 3200 });
  const check = (selector: string) => expectAccessible(gm, selector);
  await begin(gm);
  await toughen(gm, "Orc 1");
  await strike(gm, "Fighter", "Sword", "Orc 1", [
    ...pair(20, 6),
    ...d(8, 5),
    ...d(6, 5, 5, 5),
    ...d(3, 2),
    ...d(20, 19),
  ]);
  await cardWith(gm, "Mortal wound");
  await strike(gm, "Orc 2", "Scimitar", "Cleric", pair(1, 3));
  await cardWith(gm, "Fumble");
  await strike(gm, "Thief", "Short bow", "Orc 4", [...pair(18), ...d(6, 1)]);
  const hit = await cardWith(gm, "Orc 4 takes");
  await hit.getByRole("button", { name: "Undo" }).press("Enter");
  await hp(gm, "Orc 4").toBe(4);
  await expect(hit).toBeFocused();
  await doIn(
    gm,
    `game.system.api.maneuver({ by: ${tokenNamed("Cleric")}, target: ${tokenNamed("Orc 2")}, maneuver: "overrun" })`,
  );
  await cardWith(gm, "step aside?", "asking");
  await check("#chat .wpg-card");

  await expect((await openTab(gm, "combat")).locator(".wpg-death-clock")).toBeVisible();
  await check("#combat .wpg");
  await expect(heldUp(gm).first()).toContainText("step aside?");
  await check("#wpg-waiting");
  await drag(gm, "Cleric", -1, 0);
  await expect(gm.locator("dialog")).toBeVisible();
  await check("dialog");
  await gm.keyboard.press("Escape");
  await endCombat(gm);
  await cardWith(gm, "The fight is over");
  await check("#chat .chat-message:last-child .wpg-card");
});

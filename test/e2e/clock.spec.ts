import type { Page } from "@playwright/test";
import { openSheet, openTab } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  begin,
  cards,
  cardWith,
  closeSheets,
  conditions,
  d,
  doIn,
  endCombat,
  inPage,
  press,
  seen,
  tokenNamed,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const time = (page: Page) => seen(page, "game.time.worldTime");
const advance = (page: Page, seconds: number) => doIn(page, `game.time.advance(${seconds})`);
const afflict = (gm: Page, name: string, condition: string, lasts: string) =>
  doIn(gm, `game.system.api.callSave({ target: ${tokenNamed(name)}, condition: "${condition}", lasts: "${lasts}" })`);

test("one clock runs spells, rounds and the dying, whoever moves it, and Undo takes it back", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await doIn(
    player,
    `(globalThis.heard = [], Hooks.on("whatPriceGlory.timePassed", ({ seconds }) => heard.push(seconds)))`,
  );
  await afflict(gm, "Fighter", "hasted", "6 turns");
  await afflict(gm, "Ogre", "blinded", "150 rounds");
  const sheet = await openSheet(player, "Fighter");
  await expect(sheet).toContainText("6 turns");

  await test.step("a macro moves it, back and forward", async () => {
    await advance(gm, 600);
    await expect(sheet).toContainText("5 turns");
    for (const seconds of [-600, 600]) await advance(gm, seconds);
    expect(await inPage(gm, "game.system.api.passTime({ rounds: 1 }).then(({ state }) => state)")).toBe("applied");
    await expect(await openSheet(gm, "Ogre")).toContainText("49 rounds");
    await closeSheets(gm);
    await seen(player, "heard").toEqual([600, 6]);
    await expect(doIn(player, "game.system.api.passTime({ turns: 1 })")).rejects.toThrow("Only a GM");
    await expect(doIn(gm, "game.system.api.passTime({ weeks: 1 })")).rejects.toThrow("“weeks” is no unit");
  });

  await test.step("an hour ends both, and Undo lets it be played again", async () => {
    await doIn(gm, "game.system.api.passTime({ hours: 1 })");
    const card = await cardWith(gm, "The clock moves on 1 hour");
    await expect(card).toContainText("Ogre");
    await expect(await cardWith(player, "The clock moves on 1 hour")).not.toContainText("Ogre");
    await press(card, "Undo");
    await time(player).toBe(606);
    await conditions(player, "Fighter").toEqual(["hasted"]);
    await advance(gm, 600);
    await conditions(gm, "Ogre").toEqual([]);
    await expect(sheet).toContainText("4 turns");
  });

  await test.step("rounds move it once, and a fight takes a turn", async () => {
    await begin(gm);
    for (const step of ["nextRound", "previousRound", "nextRound", "nextRound"] as const) await tracker(gm, step);
    await time(player).toBe(1218);
    await expect(await openTab(gm, "combat")).toContainText("4 turns");
    await endCombat(gm);
    await time(player).toBe(1806);
    await seen(player, "heard").toEqual([600, 6, 3600, -3600, 600, 6, 6, 588]);
  });

  await test.step("the GM is asked before a jump that could kill, and the CON offer stops it", async () => {
    await doIn(gm, `${actorNamed("Fighter")}.update({ "system.hp.value": -3 })`);
    await conditions(gm, "Fighter").toContain("dying");
    await advance(gm, 86_400);
    await press(await cardWith(gm, "Let the time pass?", "asking"), "Not yet");
    await time(player).toBe(1806);

    await advance(gm, 600);
    const card = await cardWith(gm, "Let the time pass?", "asking");
    await expectAccessible(gm, "#chat .wpg-card");
    await expect(cards(player).getByRole("button", { name: "Let it pass" })).toHaveCount(0);
    await loadDice(gm, d(20, 4));
    await press(card, "Let it pass");
    await time(player).toBe(1812);
    await loadDice(gm, d(20, 20));
    await press(await cardWith(player, "Time passes"), /CON/);
    await conditions(gm, "Fighter").not.toContain("dying");
    await press(card, "Let 99 rounds pass");
    await time(player).toBe(2406);
  });
});

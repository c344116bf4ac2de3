import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import {
  actorNamed,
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
  setRules,
} from "./support/fight.ts";
import { diceLeft, expect, loadDice, openSheet, openTab, test, token } from "./support/index.ts";
import { button, MARKUP, notices } from "./support/windows.ts";

const TIME = "game.time.worldTime";
const NEWCOMERS = `canvas.scene.tokens.filter(({ name }) => /^Goblin/.test(name))`;

/** Stands in for Dice So Nice, and notes who is shown each roll. */
function noteDice(page: Page) {
  return doIn(
    page,
    `(game.dice3d = { shown: [], async showForRoll(roll, user, all, whisper) { this.shown.push(whisper); } })`,
  );
}

test("the table watches the turns pass, explores, and meets what wanders", async ({ table }) => {
  test.setTimeout(300_000);
  const gm = await table.join("gm");
  const player = await table.join("player1", { theme: "light" });
  for (const page of [gm, player]) await page.setViewportSize({ width: 1440, height: 1100 });
  await doIn(gm, `game.combat.delete()`);
  await doIn(gm, `${actorNamed("Thief")}.update({ ownership: { default: 3 } })`);
  await setRules(gm, { restPenalty: true, rations: true });

  await button(await openTab(gm, "actors"), "Dungeon turn").click();
  const [clock, watched] = [gm, player].map((page) => page.locator("#wpg-turn"));
  await button(clock, "Show to players").click();
  await expect(watched).toContainText(
    /Hour 1, turn 1.*Day 1.*Next rest\s*5 turns.*\d+ ft a turn.*No light is burning/s,
  );

  await test.step("a table is picked, and a double click is one turn", async () => {
    await clock.locator("summary").click();
    await expect(clock.getByLabel("Table")).not.toContainText("Critical");
    await clock.getByLabel("Table").selectOption({ label: "Wandering monsters, level 1" });
    await expect(clock.locator("summary")).toContainText("1 in 6 every 2 turns");
    await noteDice(gm);
    await button(clock, "Next turn").dblclick();
    await expect(watched).toContainText(/Hour 1, turn 2.*4 turns/s);
    await loadDice(gm, d(6, 4));
    await button(clock, "Next turn").press("Enter");
    await expect(await cardWith(gm, "no wandering monsters")).toContainText("1 in 6, rolled 4");
    await seen(player, TIME).toBe(1200);
    await expect(cards(player)).toHaveCount(2);
    expect(await cards(player).last().innerText()).toBe(await cards(player).first().innerText());
    expect(await inPage(gm, "game.dice3d.shown")).toEqual([]);
    await expect(watched).not.toContainText(/wander|Next turn/i);
  });

  await test.step("exploring is secret, from the window, the sheet and the API", async () => {
    await loadDice(gm, d(6, 3));
    await watched.getByLabel("Who explores").selectOption({ label: "Thief" });
    await button(watched, "Listen").click();
    await expect(await cardWith(gm, "Thief hears whatever")).toContainText("against 3");
    await expect(await cardWith(player, "Thief listens")).not.toContainText(/hears|3/);
    expect(await inPage(gm, "game.dice3d.shown")).toEqual([
      await inPage(gm, "game.users.filter(({ isGM }) => isGM).map(({ id }) => id)"),
    ]);

    const sheet = await openSheet(player, "Thief");
    await sheet.getByRole("tab", { name: "Skills" }).click();
    await expect(sheet.locator('[data-key="exploring"]')).toContainText(/\d+ ft a turn.*3 in 6.*20%/s);
    await loadDice(gm, [
      [6, 5],
      [100, 20],
    ]);
    await sheet
      .locator('[data-key="skill"]')
      .getByRole("button", { name: /Find traps/ })
      .first()
      .click();
    await expect(await cardWith(gm, "no trap in the room")).toContainText("finds any trap on a lock or lid");
    await closeSheets(player);

    await doIn(player, `game.system.api.use(${actorNamed("Thief")}.items.getName("Hear noise").uuid)`);
    await expect(cards(player).filter({ hasText: "Thief listens" })).toHaveCount(2);
    const told = await inPage<string[]>(
      player,
      `game.system.api.explore("search", { by: ${actorNamed("Thief")} }).then(({ events }) => events.map(({ type }) => type))`,
    );
    expect(told).toEqual(["searched"]);
    await expect(inPage(player, `game.system.api.wandering()`)).rejects.toThrow("Only the GM");
    await expect(inPage(gm, `game.system.api.wandering({ chance: 7 })`)).rejects.toThrow(/chance/);
  });

  await test.step("a light and a spell run down, and the GM adjusts the light", async () => {
    await doIn(gm, `game.system.api.useAbility({ by: ${actorNamed("Magic-user")}, item: "Lantern" })`);
    await expect(watched.locator('[data-key="lights"]')).toContainText(/Lantern.*Magic-user.*24 turns/s);
    await expect(watched.getByRole("button", { name: /Adjust/ })).toHaveCount(0);
    await button(clock, "Adjust Lantern: Magic-user").click();
    await gm.locator("dialog input").fill("3");
    await gm.keyboard.press("Enter");
    await expect(watched.locator('[data-key="lights"]')).toContainText("3 turns");
    for (const target of ["Fighter", "Orc 1"])
      await doIn(
        gm,
        `game.system.api.callSave({ target: ${actorNamed(target)}, condition: "blinded", lasts: "6 turns" })`,
      );
    await expect(clock.locator('[data-key="running"]')).toContainText(/Fighter.*6 turns.*Orc 1/s);
    await expect(watched.locator('[data-key="running"]')).toContainText(/Blinded.*Fighter.*6 turns/s);
    await expect(watched).not.toContainText("Orc");
  });

  await test.step("a longer time stops at the first meeting, and Undo takes its tokens away", async () => {
    await button(clock, "Pass time").click();
    await gm.getByLabel("Hours").fill("1");
    // Three checks, the goblins' row, five of them, 60 ft, the party's surprise and the reaction.
    await loadDice(gm, [...d(6, 1, 1, 1), [20, 11], ...d(4, 2, 3), ...d(6, 3, 3, 2, 1, 1)]);
    await gm.keyboard.press("Enter");
    const met = await cardWith(gm, "something comes");
    await expect(met).toContainText(/Goblin.*×5.*60 ft away.*party is surprised.*party's light.*hostile/s);
    expect(await diceLeft(gm)).toEqual([]);
    await seen(player, TIME).toBe(2400);
    await expect(player.locator("#chat")).not.toContainText(/Goblin|comes|surprised/);
    await expect(clock).toContainText(/Goblin\s×5, 60 ft away/);
    await expectAccessible(gm, "#wpg-turn");
    await expectAccessible(player, "#wpg-turn");
    await expectAccessible(gm, "#chat .chat-message:last-child .wpg-card");

    await doIn(
      gm,
      `fromUuid(game.packs.get("what-price-glory.monsters").index.getName("Goblin").uuid)
        .then((goblin) => goblin.updateSource({ ownership: { default: 3 } }))`,
    );
    await press(met, "Place the monsters");
    await expectAccessible(gm, "dialog");
    await button(gm.locator("dialog"), "Place them here").press("Enter");
    await seen(gm, `${NEWCOMERS}.map(({ hidden }) => hidden)`).toEqual(Array(5).fill(true));
    await seen(player, `game.actors.getName("Goblin")?.isOwner`).toBe(false);
    await expect(button(met, "Place the monsters")).toHaveCount(0);
    await press(met, "Undo");
    await seen(gm, `[${NEWCOMERS}.length, ${TIME}]`).toEqual([0, 1200]);
    await expect(clock).not.toContainText("Goblin");
  });

  await test.step("a GM's own table is read, and the fight begins once, with the surprise", async () => {
    const results = [
      { range: [1, 1], name: MARKUP },
      { range: [2, 2], description: "<p>[[/r 1d4]] goblins looking for food</p>" },
    ];
    await doIn(gm, `RollTable.create({ name: "Mine", formula: "1d2", results: ${JSON.stringify(results)} })`);
    await doIn(gm, `game.system.api.wandering({ table: "Mine", chance: 6, every: 1 })`);
    await expect(clock.getByLabel("Chance")).toHaveValue("6");
    await loadDice(gm, [
      [6, 6],
      [2, 1],
    ]);
    await button(clock, "Next turn").press("Enter");
    await expect((await cardWith(gm, "onerror")).getByRole("button", { name: /fight/ })).toHaveCount(0);

    await loadDice(gm, [[6, 6], [2, 2], [4, 2], ...d(6, 3, 3, 1, 3, 3)]);
    await button(clock, "Next turn").press("Enter");
    await button(clock, "Place the monsters").click();
    await expect(gm.locator("dialog")).toContainText("60 ft away");
    const orc = await token(gm, "Orc 1").boundingBox();
    await gm.mouse.click(orc.x + orc.width / 2, orc.y + orc.height / 2);
    const apart = `${NEWCOMERS}.map(({ x, y }) => Math.hypot(x - ${actorNamed("Orc 1")}.token.x, y - ${actorNamed("Orc 1")}.token.y) <= 200)`;
    await seen(gm, apart).toEqual([true, true]);
    await doIn(gm, `[1, 2].map(() => document.querySelector("#wpg-turn [data-value=fight]").click())`);
    await seen(player, `game.combats.map(({ round, combatants }) => [round, combatants.size])`).toEqual([[1, 6]]);
    await seen(player, `${NEWCOMERS}.map(({ hidden }) => hidden)`).toEqual([false, false]);
    await conditions(gm, "Thief").toEqual(["surprised"]);
    await conditions(gm, "Goblin 1").toEqual([]);
    await expect(gm.getByRole("button", { name: "Start the fight" })).toHaveCount(0);
    expect(await inPage(gm, `game.actors.filter(({ name }) => name === "Goblin").length`)).toBe(1);
    await endCombat(gm);
    await seen(player, TIME).toBe(3000);
  });

  await test.step("a sixth turn wearies, and a missing table gets a notice", async () => {
    await expect(watched).toContainText("Due now");
    await doIn(gm, `game.tables.getName("Mine").delete()`);
    await expect(clock).toContainText("no longer exists");
    await button(clock, "Next turn").press("Enter");
    await expect(await cardWith(gm, "its table is missing")).toContainText("Thief: Weary");
    await button(clock, "Rest a turn").press("Enter");
    await conditions(player, "Thief").toEqual([]);
    await expect(watched).toContainText(/Next rest\s*5 turns/);
  });

  await test.step("with no map, the monsters join the fight without tokens", async () => {
    await doIn(gm, `Scene.deleteDocuments(game.scenes.map(({ id }) => id))`);
    await expect(clock).toContainText("For play with no map");
    const ghoul = await inPage(gm, `game.packs.get("what-price-glory.monsters").index.getName("Ghoul").uuid`);
    const results = [{ range: [1, 1], type: "document", name: "Ghoul", documentUuid: ghoul }];
    await doIn(gm, `RollTable.create({ name: "Barrow", results: ${JSON.stringify(results)} })`);
    await doIn(gm, `game.system.api.wandering({ table: "Barrow", chance: 6, every: 1 })`);
    await loadDice(gm, [[6, 1], [1, 1], ...d(6, 2, 3, 3, 6, 1, 3, 3)]);
    await doIn(gm, `game.time.advance(600)`);
    const met = await cardWith(gm, /Ghoul.*×2.*They are surprised/s);
    await press(met, "Place the monsters");
    await expect(notices(gm)).toContainText("no map in view");
    await doIn(gm, `Combat.create({ active: true, round: 1 })`);
    await press(met, "Start the fight");
    await seen(gm, `game.combats.map(({ active }) => active)`).toEqual([false, true]);
    await seen(
      gm,
      `game.combat?.started && game.combat.combatants.filter(({ actor }) => actor.statuses.has("surprised")).map(({ name }) => name).sort()`,
    ).toEqual(["Ghoul 1", "Ghoul 2"]);
  });
});

import { drag, openTab, select, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  answer,
  begin,
  cards,
  cardWith,
  conditions,
  d,
  doIn,
  edit,
  endCombat,
  engaging,
  give,
  hp,
  inPage,
  itemField,
  pair,
  place,
  press,
  pressOnSheet,
  seen,
  setRules,
  square,
  strike,
  tokenNamed,
  toughen,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

test("over three rounds a thief flees, a spell is interrupted and a fighter spends CON", async ({ table }) => {
  const gm = await table.join("gm");
  const fighter = await table.join("player1");
  const other = await table.join("player3");
  const otherId = await inPage<string>(other, "game.user.id");
  await doIn(gm, `${actorNamed("Thief")}.update({ ownership: { "${otherId}": 3 } })`);
  await setRules(gm, { initiativeRerolls: "once" });
  await begin(gm);

  await pressOnSheet(other, "Magic-user", "Cast: Sleep");
  await conditions(gm, "Magic-user").toEqual(["casting"]);
  await drag(gm, "Orc 2", -3, 0);
  await square(other, "Orc 2").toEqual([5, 7]);
  await strike(gm, "Orc 2", "Scimitar", "Thief", pair(2));
  await expect((await openTab(other, "combat")).locator(".combatant", { hasText: "Thief" })).toContainText(
    "Engaged by Orc 2",
  );
  await expect(other.locator("#drawings polygon")).toHaveCount(1);
  await place(gm, "Orc 3", 4, 5);
  await strike(gm, "Orc 3", "Scimitar", "Magic-user", [...pair(18), ...d(6, 2)]);
  await cardWith(other, "Magic-user's spell is interrupted, and not spent");
  await tracker(gm, "nextRound");
  await itemField(other, "Magic-user", "Sleep", "quantity").toBe(1);

  await strike(other, "Thief", "Short bow", "Orc 2", []);
  await expect(other.locator(".notification")).toContainText("Thief is engaged, and cannot shoot or throw.");
  await drag(other, "Thief", -3, 2);
  await expect(other.locator("dialog")).toContainText("Moving gives Orc 2 a free attack at +1");
  await square(gm, "Thief").toEqual([4, 7]);
  await loadDice(gm, [...pair(19), ...d(6, 3)]);
  await answer(other, "Disengage");
  await expect(await cardWith(other, "Thief gets away")).toContainText("Free attack +1");
  await square(gm, "Thief").toEqual([1, 9]);
  await hp(gm, "Thief").toBe(8);
  await engaging(gm, "Orc 2").toEqual([]);

  await drag(gm, "Ogre", -3, 1);
  await square(gm, "Ogre").toEqual([8, 6]);
  await edit(gm, "Fighter", { hp: { value: 1 } });
  await strike(gm, "Ogre", "Great club", "Fighter", [...pair(18), ...d(10, 6)]);
  await conditions(fighter, "Fighter").toEqual(["dying"]);
  await loadDice(gm, d(20, 1));
  await tracker(gm, "nextRound");
  await conditions(fighter, "Fighter").toEqual(["dead"]);
  await expect((await cardWith(other, "Fighter slips away")).getByRole("button")).toHaveCount(0);
  await loadDice(gm, d(20, 19));
  await press(await cardWith(fighter, "Fighter slips away"), "Give up 1 CON to roll again");
  await conditions(other, "Fighter").toEqual(["stable"]);
  await seen(gm, `${actorNamed("Fighter")}.system.abilities.con`).toBe(13);
  await seen(gm, `${tokenNamed("Fighter")}.combatant.defeated`).toBe(false);

  await press(await cardWith(gm, "gives up 1 CON"), "Undo");
  await conditions(other, "Fighter").toEqual(["dead"]);
  await seen(gm, `${actorNamed("Fighter")}.system.abilities.con`).toBe(14);
});

test("keys ask once; a free attack can stop the move; no other kind of move gives one", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await begin(gm);
  const engage = async () => {
    await strike(gm, "Orc 1", "Scimitar", "Fighter", pair(2));
    await engaging(player, "Orc 1").toEqual(["Fighter"]);
  };
  await engage();
  await drag(gm, "Orc 2", 0, -1);
  await square(gm, "Orc 2").toEqual([8, 6]);
  await place(gm, "Fighter", 7, 4);
  await place(gm, "Fighter", 7, 5);
  await drag(gm, "Fighter", -2, 0);
  await answer(gm, "Just move");
  await engaging(player, "Orc 1").toEqual([]);
  await drag(gm, "Fighter", 2, -1);
  await square(gm, "Fighter").toEqual([7, 4]);
  await engage();
  await gm.keyboard.press("Control+z");
  await square(gm, "Fighter").toEqual([5, 5]);
  await engaging(player, "Orc 1").toEqual([]);
  await place(gm, "Fighter", 7, 5);
  await engage();
  await (await openTab(gm, "combat")).getByRole("button", { name: "Break this engagement" }).click();
  await engaging(player, "Orc 1").toEqual([]);
  await expect(cards(gm).filter({ hasText: "Free attack" })).toHaveCount(0);

  await engage();
  await edit(gm, "Fighter", { hp: { value: 1 } });
  await select(player, "Fighter");
  await player.evaluate(() => {
    for (let press = 0; press < 3; press++)
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
  });
  await expect(player.locator("dialog")).toHaveCount(1);
  await loadDice(gm, [...pair(19), ...d(6, 3)]);
  await answer(player, "Disengage");
  await cardWith(player, "Fighter does not get away");
  await square(gm, "Fighter").toEqual([7, 5]);
  await drag(player, "Fighter", -1, 0);
  await expect(player.locator(".notification")).toContainText("Fighter cannot do that: Dying.");
});

test("a free attack can be offered to its owner, and the GM can override a block", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await setRules(gm, { freeAttacks: "offered" });
  await begin(gm);
  await strike(player, "Fighter", "Sword", "Orc 1", pair(2));
  await engaging(gm, "Fighter").toEqual(["Orc 1"]);
  await strike(gm, "Orc 1", "Short bow", "Thief", pair(2));
  await expect(gm.locator("dialog")).toContainText("Orc 1 is engaged");
  await answer(gm, "Do it anyway");
  await cardWith(gm, /Short bow[^]*Miss/);

  await drag(gm, "Orc 1", 2, -2);
  await answer(gm, "Disengage");
  await press(await cardWith(player, "Fighter may strike at Orc 1", "asking"), "Hold the blow");
  await square(player, "Orc 1").toEqual([10, 3]);
  await press(await cardWith(gm, "Orc 1 gets away"), "Undo");
  await square(player, "Orc 1").toEqual([8, 5]);
  await engaging(gm, "Fighter").toEqual(["Orc 1"]);
});

test("spells resolve at the round's end on targets picked then, before a mortal wound kills", async ({ table }) => {
  const gm = await table.join("gm");
  const mage = await table.join("player3");
  await give(gm, "Magic-user", "Fireball");
  await place(gm, "Cleric", 7, 6);
  await toughen(gm, "Fighter");
  await setRules(gm, { initiativeRerolls: "once", staggeringBlows: false });
  await begin(gm);
  await strike(gm, "Orc 1", "Scimitar", "Fighter", [...pair(20, 6), ...d(6, 1), ...d(6, 5, 5, 6), ...d(2, 1)]);
  await conditions(gm, "Fighter").toEqual(["mortalWound", "shock"]);
  await doIn(gm, `game.system.api.heal({ target: ${tokenNamed("Fighter")}, amount: 6 })`);
  await pressOnSheet(mage, "Magic-user", "Cast: Fireball");
  await pressOnSheet(gm, "Cleric", "Cast: Cure light wounds");
  for (const caster of ["Magic-user", "Cleric"]) await conditions(gm, caster).toEqual(["casting"]);
  await tracker(gm, "nextRound");

  await loadDice(gm, [...d(6, 4, 4, 4), ...d(20, 20, 2), ...d(6, 5)]);
  await target(mage, "Ogre", "Orc 3");
  await press(await cardWith(mage, "Fireball is ready", "asking"), "Aim");
  await mage.getByLabel("Feet to the right").press("ArrowUp");
  await expect(mage.locator("dialog").getByRole("status")).toHaveText("Inside: Ogre, Orc 3");
  await answer(mage, "Confirm");
  await press(await cardWith(gm, "Cure light wounds is ready", "asking"), "Choose");
  await gm.locator("dialog").getByLabel("Targets").selectOption({ label: "Fighter" });
  await answer(gm, "Done");
  const card = await cardWith(mage, "The mortal wound closes");
  await expect(card).toContainText(
    /Ogre makes the Spells save[^]*Ogre takes 6[^]*Orc 3 fails the Spells save[^]*Orc 3 takes 12/,
  );
  await conditions(mage, "Fighter").toEqual([]);
  await itemField(mage, "Magic-user", "Fireball", "quantity").toBe(0);
  await press(await cardWith(gm, "The mortal wound closes"), "Undo");
  await itemField(mage, "Magic-user", "Fireball", "quantity").toBe(1);
  await hp(mage, "Ogre").toBe(26);
});

test("with no map the same fight is run from the tracker", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player4");
  const actor = (name: string) => `game.actors.getName("${name}")`;
  await doIn(gm, "game.combat.delete()");
  await doIn(gm, "game.scenes.active.delete()");
  const tab = await openTab(gm, "combat");
  await tab.getByRole("button", { name: "Create Encounter" }).click();
  await tab.getByRole("button", { name: "Add actors without a map" }).click();
  await gm.locator("dialog").getByLabel("Thief").check();
  await gm.locator("dialog").getByLabel("Ogre").fill("2");
  await answer(gm, "Add");
  await expect(tab.locator(".combatant")).toHaveCount(3);
  const hitPoints = `["Ogre", "Ogre 1", "Ogre 2"].map((name) => game.actors.getName(name).system.hp).map(({ value, max }) => max - value)`;
  await begin(gm);
  const attack = async (page: typeof gm, name: string, weapon: string, foe: string) => {
    await (await openTab(page, "combat")).getByRole("button", { name: `Target ${foe}` }).click();
    await doIn(page, `${actor(name)}.sheet.render({ force: true })`);
    await page.getByRole("button", { name: `Attack with ${weapon}` }).click();
  };

  await loadDice(player, [...pair(15), ...d(6, 4)]);
  await attack(player, "Thief", "Short bow", "Ogre 1");
  await player.getByLabel("Range in feet").fill("140");
  await answer(player, "Roll");
  await expect(await cardWith(player, "Ogre 1 takes 4 damage")).toContainText("Range −1");
  await seen(gm, hitPoints).toEqual([0, 4, 0]);
  await loadDice(gm, pair(2));
  await attack(gm, "Ogre 1", "Great club", "Thief");
  const row = (await openTab(player, "combat")).locator(".combatant", { hasText: "Engaged by Ogre 1" });
  await expect(row).toBeVisible();
  await loadDice(gm, pair(3));
  await row.getByRole("button", { name: "Disengage" }).click();
  await expect(row).toHaveCount(0);
  await cardWith(player, "Free attack by Ogre 1");
});

test("a monster's routine deals its blows among the targets, and several monsters attack at once", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await begin(gm);
  await doIn(gm, `${actorNamed("Orc 1")}.items.getName("Scimitar").update({ system: { blows: 2 } })`);
  await place(gm, "Orc 1", 8, 6);
  await target(gm, "Fighter", "Cleric");
  await select(gm, "Orc 1", "Orc 2", "Orc 4");
  await loadDice(gm, Array.from({ length: 4 }, () => [...pair(2), ...d(6, 1)]).flat());
  await (await openTab(gm, "combat")).getByRole("button", { name: "Attack with selected" }).click();
  await expect(cards(gm).locator(".wpg-card-head")).toContainText([
    "Initiative",
    /Scimitar\s*Orc 1 → Fighter/,
    /Scimitar\s*Orc 1 → Cleric/,
    /Scimitar\s*Orc 2 → Cleric/,
    /Short bow\s*Orc 4 → /,
  ]);
  await engaging(gm, "Orc 1").toEqual(["Cleric"]);
  await endCombat(gm);
  await engaging(gm, "Orc 1").toEqual([]);
});

test("hexes, a 10 ft grid, no grid and elevation are measured from the scene", async ({ table }) => {
  const gm = await table.join("gm");
  const reach = async (grid: object, x: number, y: number, elevation = 0) => {
    await doIn(gm, `game.scenes.active.update({ grid: ${JSON.stringify(grid)} })`);
    await doIn(
      gm,
      `${tokenNamed("Orc 1")}.move([{ x: ${700 + x}, y: ${500 + y}, elevation: ${elevation}, action: "displace" }])`,
    );
    return inPage(gm, `game.system.api.odds({ by: ${tokenNamed("Fighter")}, target: ${tokenNamed("Orc 1")} }).kind`);
  };
  expect(await reach({ type: 1, distance: 10 }, 100, 100)).toBe("attack");
  expect(await reach({ type: 1, distance: 10 }, 200, 0)).toBe("blocked");
  expect(await reach({ type: 1, distance: 5 }, 100, 0, 5)).toBe("attack");
  expect(await reach({ type: 1, distance: 5 }, 100, 0, 10)).toBe("blocked");
  expect(await reach({ type: 2 }, 50, 87)).toBe("attack");
  expect(await reach({ type: 2 }, 150, 87)).toBe("blocked");
  expect(await reach({ type: 0 }, 90, 90)).toBe("attack");
  expect(await reach({ type: 0 }, 130, 130)).toBe("blocked");
  await strike(gm, "Fighter", "Sword", "Orc 1", []);
  await expect(gm.locator("dialog")).toContainText("Orc 1 is out of Fighter's reach.");
});

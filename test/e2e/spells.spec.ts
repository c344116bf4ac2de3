import type { Page } from "@playwright/test";
import { target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  answer,
  begin,
  cardWith,
  clickOnSheet,
  conditions,
  d,
  doIn,
  edit,
  hp,
  itemField,
  pair,
  place,
  press,
  pressOnSheet,
  tracker,
  weaponButton,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";
import { notices } from "./support/windows.ts";

const CURE = "Cure light wounds";

/** Within the cleric's reach, since a cure is a touch. */
async function hurtThiefBeside(gm: Page): Promise<void> {
  await place(gm, "Thief", 6, 7);
  await edit(gm, "Thief", { hp: { value: 1 } });
}

test("a cure that resolves at once asks whom, when nobody or a foe is targeted", async ({ table }) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await hurtThiefBeside(gm);
  await pressOnSheet(cleric, "Cleric", `Cast: ${CURE}`);
  await answer(cleric, "Cancel");
  await itemField(gm, "Cleric", CURE, "quantity").toBe(2);

  await target(cleric, "Orc 1");
  await pressOnSheet(cleric, "Cleric", `Cast: ${CURE}`);
  const list = cleric.locator("dialog select");
  await expect(list.locator("option:checked")).toHaveText("Nobody");
  await answer(cleric, "Done");
  await expect(cleric.locator("dialog", { hasText: "would be spent on nobody" })).toBeVisible();
  await answer(cleric, "Choose targets");
  await list.selectOption({ label: "Thief" });
  await loadDice(cleric, d(6, 3));
  await answer(cleric, "Done");
  await hp(gm, "Thief").toBe(5);
  await itemField(gm, "Cleric", CURE, "quantity").toBe(1);
});

test("a spell that fell on the wrong creature is taken back and asked again, with the same dice", async ({ table }) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await hurtThiefBeside(gm);
  await edit(gm, "Orc 2", { hp: { value: 1, max: 9 } });
  await begin(gm);
  await pressOnSheet(cleric, "Cleric", `Cast: ${CURE}`);
  await conditions(gm, "Cleric").toEqual(["casting"]);
  await tracker(gm, "nextRound");
  await target(cleric, "Orc 2");
  await loadDice(gm, [...pair(19), ...d(6, 3)]);
  await press(await cardWith(cleric, "At whom?", "asking"), "My targets");
  await expect(cleric.locator("dialog")).toContainText(`${CURE} would help the other side: Orc 2.`);
  await answer(cleric, "Go ahead anyway");
  await hp(gm, "Orc 2").toBe(5);

  await press(await cardWith(gm, "Orc 2 is healed"), "Take it back and ask again");
  await hp(gm, "Orc 2").toBe(1);
  await press(await cardWith(gm, "At whom?", "asking"), "Cancel");
  await press(await cardWith(gm, "Cancelled", "cancelled"), "Resolve it after all");
  await target(cleric, "Thief");
  await press(await cardWith(cleric, "At whom?", "asking"), "My targets");
  await hp(gm, "Thief").toBe(5);
  await itemField(gm, "Cleric", CURE, "quantity").toBe(1);

  await clickOnSheet(cleric, "Cleric", await weaponButton(cleric, "Cleric", "Mace"));
  await expect(cleric.locator("dialog")).toContainText("You still have your own side targeted: Thief.");
});

test("a script is told of a wasted spell or potion and goes on, while a key of the hotbar asks", async ({ table }) => {
  const gm = await table.join("gm");
  const use = (who: string, item: string, options = "") =>
    `game.system.api.use(${actorNamed(who)}.items.getName("${item}").uuid, ${options})`;
  await place(gm, "Cleric", 7, 6);
  await target(gm, "Fighter");
  await gm.evaluate(`void ${use("Cleric", CURE, "{ confirm: true }")}`);
  await answer(gm, "Cancel");
  await doIn(gm, use("Cleric", CURE));
  await expect(notices(gm)).toContainText(`${CURE} would find nothing to cure in Fighter.`);
  await itemField(gm, "Cleric", CURE, "quantity").toBe(1);
  await doIn(gm, use("Fighter", "Potion of healing"));
  await itemField(gm, "Fighter", "Potion of healing", "quantity").toBe(0);
  await loadDice(gm, pair(2));
  await doIn(gm, use("Cleric", "Mace"));
  await expect(notices(gm)).toContainText("You still have your own side targeted: Fighter.");
  await cardWith(gm, "Miss");
});

test("with a friend targeted, a potion asks who drinks it", async ({ table }) => {
  const gm = await table.join("gm");
  await place(gm, "Cleric", 7, 6);
  await edit(gm, "Cleric", { hp: { value: 1 } });
  await target(gm, "Cleric");
  for (const [choice, drinker] of [
    ["Give it", "Cleric"],
    ["Drink it myself", "Fighter"],
  ] as const) {
    await pressOnSheet(gm, "Fighter", "Drink: Potion of healing");
    await answer(gm, choice);
    if (drinker === "Fighter") {
      await expect(gm.locator("dialog", { hasText: "nothing to cure in Fighter" })).toBeVisible();
      await answer(gm, "Go ahead anyway");
    }
    await press(await cardWith(gm, `${drinker} drinks`), "Undo");
    await itemField(gm, "Fighter", "Potion of healing", "quantity").toBe(1);
  }
});

test("a condition that falls on several is explained once", async ({ table }) => {
  const gm = await table.join("gm");
  await target(gm, "Orc 3", "Orc 4");
  await loadDice(gm, d(8, 4, 4));
  await pressOnSheet(gm, "Magic-user", "Cast: Sleep");
  await expect((await cardWith(gm, "Orc 4: Asleep")).getByText("Helpless until")).toHaveCount(1);
});

test("a spell at the round's end is halved, and the next one begun is left alone", async ({ table }) => {
  const gm = await table.join("gm");
  await hurtThiefBeside(gm);
  await begin(gm);
  await pressOnSheet(gm, "Cleric", `Cast: ${CURE}`);
  await conditions(gm, "Cleric").toEqual(["casting"]);
  await tracker(gm, "nextRound");
  await target(gm, "Thief");
  await loadDice(gm, d(6, 5));
  await press(await cardWith(gm, "At whom?", "asking"), "My targets");
  await hp(gm, "Thief").toBe(7);
  await pressOnSheet(gm, "Cleric", `Cast: ${CURE}`);
  await conditions(gm, "Cleric").toEqual(["casting"]);

  await press(await cardWith(gm, "Thief is healed"), "Halve");
  await hp(gm, "Thief").toBe(4);
  await itemField(gm, "Cleric", CURE, "quantity").toBe(1);
  await conditions(gm, "Cleric").toEqual(["casting"]);
});

test("a spell left unanswered is asked about once, and the GM is told that the round waits for it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await hurtThiefBeside(gm);
  await begin(gm);
  await pressOnSheet(gm, "Cleric", `Cast: ${CURE}`);
  await conditions(gm, "Cleric").toEqual(["casting"]);
  for (let round = 0; round < 3; round++) await tracker(gm, "nextRound");
  await expect(notices(gm)).toContainText("The next round waits");
  await expect(gm.locator("#chat .wpg-card[data-state=asking]")).toHaveCount(1);
  await target(gm, "Thief");
  await loadDice(gm, d(6, 3));
  await press(await cardWith(gm, "At whom?", "asking"), "My targets");
  await hp(gm, "Thief").toBe(5);
});

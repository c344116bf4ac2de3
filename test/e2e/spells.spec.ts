import {
  answer,
  begin,
  cardWith,
  conditions,
  d,
  edit,
  hp,
  itemField,
  press,
  pressOnSheet,
  tracker,
} from "./support/fight.ts";
import { expect, loadDice, target, test } from "./support/index.ts";

const CURE = "Cure light wounds";

test("a cure that resolves at once asks whom, when nobody or a foe is targeted", async ({ table }) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await edit(gm, "Thief", { hp: { value: 1 } });
  await pressOnSheet(cleric, "Cleric", `Cast: ${CURE}`);
  await answer(cleric, "Cancel");
  await itemField(gm, "Cleric", CURE, "quantity").toBe(2);

  await target(cleric, "Orc 1");
  await pressOnSheet(cleric, "Cleric", `Cast: ${CURE}`);
  const list = cleric.locator("dialog select");
  await expect(list.locator("option:checked")).not.toHaveText("Orc 1");
  await list.selectOption({ label: "Thief" });
  await loadDice(cleric, d(6, 3));
  await answer(cleric, "Done");
  await hp(gm, "Thief").toBe(5);
  await itemField(gm, "Cleric", CURE, "quantity").toBe(1);
});

test("a spell that fell on the wrong creature is taken back and asked again, with the same dice", async ({ table }) => {
  const gm = await table.join("gm");
  const cleric = await table.join("player2");
  await edit(gm, "Thief", { hp: { value: 1 } });
  await edit(gm, "Ogre", { hp: { value: 1 } });
  await begin(gm);
  await pressOnSheet(cleric, "Cleric", `Cast: ${CURE}`);
  await conditions(gm, "Cleric").toEqual(["casting"]);
  await tracker(gm, "nextRound");
  await target(cleric, "Ogre");
  await loadDice(gm, d(6, 3));
  await press(await cardWith(cleric, "At whom?", "asking"), "My targets");
  await hp(gm, "Ogre").toBe(5);

  await press(await cardWith(gm, "Ogre is healed"), "Take it back and ask again");
  await hp(gm, "Ogre").toBe(1);
  await press(await cardWith(gm, "At whom?", "asking"), "Cancel");
  await press(await cardWith(gm, "Cancelled", "cancelled"), "Resolve it after all");
  await target(cleric, "Thief");
  await press(await cardWith(cleric, "At whom?", "asking"), "My targets");
  await hp(gm, "Thief").toBe(5);
  await itemField(gm, "Cleric", CURE, "quantity").toBe(1);
});

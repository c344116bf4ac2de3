import { target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  answer,
  cardWith,
  conditions,
  d,
  doIn,
  edit,
  give,
  hp,
  inPage,
  itemField,
  pair,
  place,
  press,
  pressOnSheet,
  seen,
  strike,
  tokenNamed,
  toughen,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";
import { button, paste } from "./support/windows.ts";

const BLOCKS = `Ghoul
AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d3 + paralysis), THAC0 18 [+1], MV 90' (30'), SV D12 W13 P14 B15 S16 (2), ML 9, AL Chaotic, XP 25
▶ Paralysis: For 2d4 turns (save versus paralysis).
▶ Undead: Silent until it strikes.

Wight
AC 5 [14], HD 3* (13hp), Att 1 × touch (energy drain), THAC0 17 [+2], MV 90' (30'), SV D12 W13 P14 B15 S16 (3), ML 12, AL Chaotic, XP 50
▶ Undead: Silent until it strikes.
▶ Mundane weapon immunity: Only harmed by silver weapons or magic.
▶ Energy drain: One who is hit loses one experience level.

Troll
AC 4 [15], HD 6+3* (30hp), Att 2 × talon (1d6), 1 × bite (1d10), THAC0 13 [+6], MV 120' (40'), SV D10 W11 P12 B13 S14 (6), ML 10, AL Chaotic, XP 650
▶ Regeneration: Regains 3hp per round, starting 3 rounds after being damaged.
▶ Fire and acid: Cannot regenerate damage from these.

Red Dragon
AC -1 [20], HD 10** (45hp), Att [2 × claw (1d8), 1 × bite (4d8)] or breath, THAC0 11 [+8], MV 90' (30'), SV D6 W7 P8 B8 S10 (10), ML 10, AL Chaotic, XP 2,300
▶ Breath weapon: 90' long cone of fire, three times per day. Damage equal to its current hit points (save versus breath for half).`;

test("a pasted ghoul, wight, troll and dragon are fought with Sleep and Fireball, with nothing done by hand", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm");
  const importer = await paste(gm, BLOCKS);
  await importer.getByRole("switch", { name: /hidden/i }).uncheck();
  await button(importer, "Create").click();
  await expect(importer).toBeHidden();
  const squares = { Ghoul: [7, 6], Wight: [7, 4], Troll: [9, 2], "Red Dragon": [11, 7], "Orc 2": [13, 2] };
  for (const [name, [column, row]] of Object.entries(squares)) await place(gm, name, column, row);
  await toughen(gm, "Cleric");
  await edit(gm, "Magic-user", { level: 5 });
  await give(gm, "Magic-user", "Fireball");
  await doIn(gm, `${actorNamed("Magic-user")}.update({ ownership: { default: 3 } })`);
  const mage = await table.join("player1");

  await test.step("the ghoul's claw paralyses, and Undo frees", async () => {
    await strike(gm, "Ghoul", "Claw", "Cleric", [...pair(18), ...d(3, 1), ...d(20, 1), ...d(4, 1, 1)]);
    await conditions(gm, "Cleric").toEqual(["paralyzed"]);
    await press(await cardWith(gm, "Paralyzed"), "Undo");
    await conditions(gm, "Cleric").toEqual([]);
  });

  await test.step("steel does nothing to the wight, whose touch takes a level", async () => {
    await strike(gm, "Fighter", "Sword", "Wight", [...pair(18), ...d(8, 8)]);
    await expect(await cardWith(gm, "immune")).toBeVisible();
    await hp(gm, "Wight").toBe(13);
    await edit(gm, "Fighter", { level: 4, hp: { value: 24, max: 24 } });
    const chanceToHit = () =>
      inPage<number>(
        gm,
        `game.system.api.odds({ by: ${tokenNamed("Fighter")}, target: ${tokenNamed("Ghoul")} }).chances.hit`,
      );
    const before = await chanceToHit();
    await strike(gm, "Wight", "Touch", "Fighter", pair(18));
    await seen(gm, `${actorNamed("Fighter")}.system.hp`).toEqual({ value: 18, max: 18 });
    await conditions(gm, "Fighter").toEqual(["drained"]);
    expect(before - (await chanceToHit())).toBeCloseTo(0.1);
  });

  await test.step("Sleep takes the weakest first, and no undead", async () => {
    await target(mage, "Orc 3", "Orc 4", "Ogre", "Ghoul");
    await loadDice(mage, d(8, 2, 2));
    await pressOnSheet(mage, "Magic-user", "Cast: Sleep");
    for (const name of ["Orc 3", "Orc 4"]) await conditions(gm, name).toEqual(["asleep"]);
    for (const name of ["Ogre", "Ghoul"]) await conditions(gm, name).toEqual([]);
  });

  await test.step("Fireball burns all in its circle, and the troll keeps that wound", async () => {
    await toughen(gm, "Fighter");
    await target(mage, "Troll");
    await loadDice(mage, d(6, 2, 2, 2, 2, 2));
    await loadDice(gm, d(20, ...Array(12).fill(1)));
    await pressOnSheet(mage, "Magic-user", "Cast: Fireball");
    await expect(mage.locator("dialog").getByRole("status")).toContainText(/Friends inside: Fighter/);
    await answer(mage, "Confirm");
    await hp(gm, "Troll").toBe(20);
    await hp(gm, "Fighter").toBe(50);
    await hp(gm, "Wight").toBe(3);
    await hp(gm, "Cleric").toBe(60);
    await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Troll")}, amount: 5 })`);
    await tracker(gm, "startCombat");
    for (let round = 0; round < 6; round++) await tracker(gm, "nextRound");
    await hp(gm, "Troll").toBe(20);
    await conditions(gm, "Troll").toEqual(["seared"]);
  });

  await test.step("the dragon breathes its present hit points, at once", async () => {
    await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Red Dragon")}, amount: 5 })`);
    await target(gm, "Cleric");
    await loadDice(gm, d(20, ...Array(12).fill(20)));
    await pressOnSheet(gm, "Red Dragon", /^Use: Breath/);
    await answer(gm, "Confirm");
    await hp(gm, "Cleric").toBe(40);
    await itemField(gm, "Red Dragon", "Breath weapon", "charges").toBe(2);
  });
});

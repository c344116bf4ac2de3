import { sendChat, target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  actorNamed,
  answer,
  begin,
  cardWith,
  d,
  doIn,
  hp,
  inPage,
  press,
  seen,
  setRules,
  toughen,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";
import { notices } from "./support/windows.ts";

test("a macro's attack and damage deal damage once, and the pen takes only an amount", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1", { theme: "light" })];
  await toughen(gm, "Orc 1");
  await setRules(gm, { staggeringBlows: false });
  await begin(gm);
  await target(player, "Orc 1");
  const throwBoth = () =>
    doIn(
      player,
      `(async () => {
        const rolls = { "attack the orc": await new Roll("1d20+3").evaluate(), damage: await new Roll("20").evaluate() };
        await Promise.all(Object.entries(rolls).map(([flavor, roll]) => roll.toMessage({ flavor })));
      })()`,
    );
  await loadDice(player, d(20, 2));
  await throwBoth();
  await cardWith(player, "Miss");
  await expect(notices(player)).toContainText("this roll was not applied");
  await loadDice(player, d(20, 15));
  await loadDice(gm, d(8, 3));
  await throwBoth();
  await hp(gm, "Orc 1").toBe(55);

  await sendChat(player, "/r 4 # damage with no weapon");
  await cardWith(player, "Counts as no weapon");
  await tracker(gm, "nextRound");
  await sendChat(player, "/r 6 # damage with dagger");
  const card = await cardWith(gm, "Counts as a blow with Dagger");
  await hp(gm, "Orc 1").toBe(45);

  await press(card, "Type the amount");
  const amount = gm.locator("dialog").getByLabel("Hit points");
  await expect(amount).toHaveValue("6");
  for (const [typed, said] of [
    ["", /Hit points/],
    ["−5", /−5/],
    ["1,5", /1,5/],
  ] as const) {
    await amount.fill(typed);
    await amount.press("Enter");
    await expect(gm.locator("dialog").getByRole("alert")).toContainText(said);
  }
  await amount.fill("2 hp");
  await answer(gm, "Done");
  await hp(gm, "Orc 1").toBe(49);
});

test("tied sides take turns to go first, alike on every client, and two checks of morale are the last", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await setRules(gm, { initiativeTies: "keep" });
  await doIn(gm, `${actorNamed("Fighter")}.update({ "system.typed.initiative": 0 })`);
  await begin(gm, d(6, 3, 3));
  const order = `game.combat.turns.map(({ name }) => name).filter((name) => name === "Fighter" || name === "Orc 1")`;
  const firsts = new Set<string | undefined>();
  // One side wins every one of 30 fair lots once in 500 million tries.
  for (let round = 0; round < 30 && firsts.size < 2; round++) {
    await loadDice(gm, d(6, 3, 3));
    await tracker(gm, "nextRound");
    const names = await inPage<string[]>(gm, order);
    await seen(player, order).toEqual(names);
    firsts.add(names[0]);
  }
  expect(firsts).toEqual(new Set(["Fighter", "Orc 1"]));

  const check = `game.system.api.morale({ by: ${actorNamed("Orc 1")} }).then(({ state, block }) => block?.reason ?? state)`;
  await loadDice(gm, d(6, 1, 2, 1, 2));
  for (const came of ["applied", "applied", "steadfast"]) expect(await inPage(gm, check)).toBe(came);
});

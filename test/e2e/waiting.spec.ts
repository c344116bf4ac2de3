import type { Page } from "@playwright/test";
import { heldUp, openTab, setRollMode } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  begin,
  cardWith,
  conditions,
  d,
  doIn,
  hp,
  pair,
  press,
  pressOnSheet,
  setRules,
  square,
  tokenNamed,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test, untilReady } from "./support/table.ts";

const overrun = (page: Page, by: string, foe: string) =>
  doIn(page, `game.system.api.maneuver({ by: ${tokenNamed(by)}, target: ${tokenNamed(foe)}, maneuver: "overrun" })`);
const attack = (page: Page, by: string, foe: string) =>
  doIn(page, `game.system.api.attack({ by: ${tokenNamed(by)}, target: ${tokenNamed(foe)} })`);

test("a question is held up to whoever must answer it, whatever they have open @journey", async ({ table }) => {
  const gm = await table.join("gm", { sidebar: "shut" });
  const player = await table.join("player1", { sidebar: "shut" });
  const other = await table.join("player2", { sidebar: "shut" });
  await doIn(gm, `game.actors.getName("Fighter").update({ ownership: { default: 3 } })`);
  await overrun(gm, "Orc 1", "Fighter");
  await expect(heldUp(player)).toContainText("Does Fighter step aside?");
  await expect(heldUp(gm)).toHaveCount(0);
  await expect(player.locator("#chat-notifications .chat-message")).toBeHidden();
  await player.keyboard.press("Escape");
  await expect(heldUp(player)).toBeVisible();

  await openTab(player, "chat");
  await expect(heldUp(player)).toHaveCount(0);
  await openTab(player, "combat");
  await expect(heldUp(player)).toBeVisible();
  await openTab(player, "chat");
  await expect(heldUp(player)).toHaveCount(0);
  await doIn(gm, "ChatMessage.create(Array.from({ length: 120 }, () => ({ content: 'Chatter' })))");
  await expect(heldUp(player)).toBeVisible();

  await expect(heldUp(other)).toHaveCount(0);
  await player.goto("about:blank");
  await expect(heldUp(other)).toContainText("Does Fighter step aside?");
  await other.close();
  await expect(heldUp(gm)).toContainText("Does Fighter step aside?");
  await player.goBack();
  await untilReady(player, "shut");
  await expect(heldUp(gm)).toHaveCount(0);
  await press(heldUp(player), "Step aside");
  await square(gm, "Orc 1").toEqual([6, 5]);
  for (const page of [gm, player]) await expect(heldUp(page)).toContainText("steps aside");
  await heldUp(gm).page().getByRole("button", { name: "Put this away" }).click();
  await expect(heldUp(gm)).toHaveCount(0);
});

test("the GM is shown an outcome to apply, and what was asked in their absence; a private roll's question goes to its player", async ({
  table,
}) => {
  const player = await table.join("player1", { sidebar: "shut" });
  await loadDice(player, [...pair(15), ...d(8, 1)]);
  await attack(player, "Fighter", "Orc 1");
  const gm = await table.join("gm", { sidebar: "shut" });
  await setRules(gm, { applyOutcomes: "onClick" });
  await press(heldUp(gm), "Resolve now");
  await gm.getByRole("button", { name: /^Waiting for you/ }).click();
  await expect(heldUp(gm)).toBeHidden();
  await gm.getByRole("button", { name: /^Waiting for you/ }).click();
  await expect(heldUp(player).getByRole("button")).toHaveCount(0);
  await press(heldUp(gm), "Apply");
  await hp(player, "Orc 1").toBe(4);

  await setRollMode(gm, "gm");
  await overrun(gm, "Orc 1", "Fighter");
  await openTab(gm, "combat");
  await expect(heldUp(player).filter({ hasText: "Does Fighter step aside?" })).toBeVisible();
  await expect(heldUp(gm).filter({ hasText: "step aside?" })).toHaveCount(0);
  await doIn(gm, "game.messages.contents.at(-1).delete()");
  await expect(heldUp(player).filter({ hasText: "step aside?" })).toHaveCount(0);
});

test("an offer is held up until it has been seen in the log, or the round is over", async ({ table }) => {
  const gm = await table.join("gm");
  await begin(gm);
  const kill = (name: string) => doIn(gm, `game.system.api.damage({ target: ${tokenNamed(name)}, amount: 30 })`);
  await kill("Orc 1");
  await expect(heldUp(gm)).toContainText("A morale check is due");
  await doIn(gm, "game.combat.nextRound()");
  await expect(heldUp(gm)).toHaveCount(0);

  await kill("Orc 2");
  await kill("Orc 3");
  await expect(heldUp(gm)).toContainText("A morale check is due");
  await cardWith(gm, "A morale check is due");
  await expect(heldUp(gm)).toHaveCount(0);
  await openTab(gm, "combat");
  await setRules(gm, { applyOutcomes: "onClick" });
  await loadDice(gm, [...pair(18), ...d(6, 1)]);
  await attack(gm, "Thief", "Orc 4");
  await expect(heldUp(gm)).toHaveText([/Orc 4/]);
});

test("the dying are urged to spend CON, but not once they are stable", async ({ table }) => {
  const gm = await table.join("gm", { sidebar: "shut" });
  const saves = async (name: string, natural: number) => {
    await doIn(
      gm,
      `game.system.api.damage({ target: ${tokenNamed(name)}, amount: ${tokenNamed(name)}.actor.system.hp.value + 1 })`,
    );
    await loadDice(gm, d(20, natural));
    await pressOnSheet(gm, name, /round/i);
  };
  await saves("Fighter", 20);
  await conditions(gm, "Fighter").toContain("stable");
  await saves("Thief", 2);
  await expect(heldUp(gm)).toHaveText([/Thief[^]*Give up 1 CON/]);
});

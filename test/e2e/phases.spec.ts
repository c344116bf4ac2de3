import type { Page } from "@playwright/test";
import { openTab } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { loadDice } from "./support/dice.ts";
import { begin, caughtUp, conditions, d, doIn, inPage, seen, setRules, tokenNamed } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test } from "./support/table.ts";

const phase = (page: Page) => page.locator("#combat .wpg-phase");
const endPhase = (page: Page) => phase(page).getByRole("button", { name: "End phase" });
const members = (page: Page) => page.locator("#combat .wpg-in-phase .name");

test("a side takes its turns together, and is passed in one write", async ({ table }) => {
  const gm = await table.join("gm");
  const [mage, fighter] = [await table.join("player3"), await table.join("player1")];
  await begin(gm);
  for (const page of [mage, fighter]) await openTab(page, "combat");
  await expect(phase(fighter)).toContainText("Party to act");
  await expect(members(fighter)).toHaveCount(4);
  await expectAccessible(gm, "#combat .wpg-phase");
  // Foundry lets only the owner of the current row move the turn on.
  await expect(endPhase(fighter)).toHaveCount(0);
  const before = table.writes.length;
  await endPhase(mage).click();
  await expect(phase(gm)).toContainText("Foes to act");
  await caughtUp(gm);
  expect(table.writes.slice(before).filter(({ user }) => user !== "gm")).toMatchObject([{ type: "Combat" }]);
  await expect(members(gm)).toHaveCount(await inPage<number>(gm, "game.combat.turns.length - 4"));
  await expect(endPhase(mage)).toHaveCount(0);

  await loadDice(gm, d(6, 6, 1));
  await endPhase(gm).click();
  await seen(gm, "game.combat.round").toBe(2);
  await setRules(gm, { sideInitiative: false });
  await expect(phase(fighter)).toHaveCount(0);
});

test("a dying character saves when its side's phase is passed, whatever its row", async ({ table }) => {
  const gm = await table.join("gm");
  await doIn(gm, `game.system.api.damage({ target: ${tokenNamed("Cleric")}, amount: 17 })`);
  await begin(gm, d(6, 1, 6));
  await conditions(gm, "Cleric").toEqual(["dying"]);
  await loadDice(gm, d(20, 20));
  await endPhase(gm).click();
  await expect(phase(gm)).toContainText("Party to act");
  await endPhase(gm).click();
  await conditions(gm, "Cleric").toEqual(["stable"]);
});

test("players are not told of the phase of a side that they cannot see", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const foes = "game.scenes.active.tokens.filter(({ actor }) => !actor.hasPlayerOwner)";
  await doIn(
    gm,
    `game.scenes.active.updateEmbeddedDocuments("Token", ${foes}.map(({ id }) => ({ _id: id, hidden: true })))`,
  );
  await begin(gm);
  await openTab(player, "combat");
  await expect(phase(player)).toContainText("Party to act");
  await endPhase(gm).click();
  await expect(phase(gm)).toContainText("Foes to act");
  await expect(phase(player)).toHaveCount(0);
});

test.describe("on a slow line", () => {
  test.use({ tableOptions: { delay: 5 } });

  test("the tracker is drawn once for an action on 40 creatures, on every client", async ({ table }) => {
    const pages = [await table.join("gm"), await table.join("player1")] as const;
    const [gm] = pages;
    await doIn(
      gm,
      `(async (orc) => {
        const horde = Array.from({ length: 40 }, (_, index) => ({ ...orc, name: "Horde " + index, x: (index % 10) * 100, y: Math.floor(index / 10) * 100 }));
        globalThis.horde = await game.scenes.active.createEmbeddedDocuments("Token", horde);
        await TokenDocument.createCombatants(globalThis.horde);
      })(${tokenNamed("Orc 1")}.toObject())`,
    );
    for (const page of pages) {
      await expect((await openTab(page, "combat")).locator(".combatant", { hasText: "Horde" })).toHaveCount(40);
      await doIn(page, `(globalThis.draws = 0, Hooks.on("renderCombatTracker", () => draws++))`);
    }
    await doIn(gm, "game.system.api.damage({ target: horde, amount: 30 })");
    for (const page of pages) {
      await expect(page.locator("#combat .combatant.defeated")).toHaveCount(40);
      expect(await inPage(page, "new Promise((resolve) => setTimeout(() => resolve(draws), 300))")).toBe(1);
    }
  });
});

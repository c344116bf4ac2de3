import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { PRESETS } from "../../src/rules/game/settings.ts";
import { PRESET_NAMES } from "../../src/rules/model/declarations.ts";
import type { Breakage } from "../../tools/table/common/protocol.ts";
import { openTab } from "./support/actions.ts";
import { expect } from "./support/index.ts";
import { test, type TestTable } from "./support/table.ts";
import { button, openMenu } from "./support/windows.ts";

/** Settings are left out: the run may make its own tab the referee. */
const contents = ({ server }: TestTable) => structuredClone({ ...server.world, Setting: [] });

async function runSelfCheck(page: Page) {
  const window = await openMenu(page, "selfCheck", "self-check");
  await button(window, "Run the self-check").press("Enter");
  await expect(window.getByRole("status")).toContainText("passed", { timeout: 90_000 });
  const named = (verdict: string) =>
    window
      .locator(`[data-verdict=${verdict}]`)
      .evaluateAll((rows) => rows.map((row) => row.getAttribute("data-check")));
  return { window, failed: await named("failed"), skipped: await named("skipped") };
}

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).include("#wpg-self-check").analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

test("it passes in the middle of a combat, unseen by players, and leaves the world as it was", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.evaluate("game.combat.startCombat().then(() => {})");
  await expect.poll(() => gm.evaluate("game.combat.getFlag('what-price-glory', 'progress')")).toMatch(/"begun":\["/);
  await player.evaluate(`globalThis.seen = 0; Hooks.on("createChatMessage", ({ visible }) => { seen += visible; })`);
  const before = contents(table);

  const { window } = await runSelfCheck(gm);
  await button(window, "Copy the report").click();
  const report = await gm.evaluate<string>("navigator.clipboard.readText()");
  expect(report).not.toMatch(/failed|skipped|Gamemaster|Player|127\.0/);
  expect(report).toContain(`Foundry ${table.generation}.`);
  expect(report).toContain('passed attack ["applied",true,"undone",true]');
  expect(contents(table)).toEqual(before);
  expect(await player.evaluate("seen")).toBe(0);
  await expect((await openTab(player, "settings")).getByText("Self-check")).toHaveCount(0);
  await expectAccessible(gm);
});

test.describe("in an empty world", () => {
  test.use({ tableOptions: { empty: true } });

  test("it passes for a second GM, with outcomes held and dice thrown by hand", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate(`(async () => {
      const settings = { applyOutcomes: "onClick", followUpDice: "everyone" };
      for (const [key, value] of Object.entries(settings)) await game.settings.set("what-price-glory", key, value);
    })()`);
    const before = contents(table);
    const { failed, skipped } = await runSelfCheck(await table.join("assistant"));
    expect({ failed, skipped }).toEqual({ failed: [], skipped: ["tracker", "map"] });
    expect(contents(table)).toEqual(before);
  });
});

for (const preset of PRESET_NAMES) {
  test(`it passes under the ${preset} preset, with blind rolls and dice by hand`, async ({ table }) => {
    const gm = await table.join("gm");
    const mode = table.generation === 13 ? '"rollMode", "blindroll"' : '"messageMode", "blind"';
    await gm.evaluate(`(async () => {
      await game.settings.set("core", ${mode});
      for (const [key, value] of ${JSON.stringify(Object.entries({ ...PRESETS[preset], followUpDice: "everyone" }))})
        await game.settings.set("what-price-glory", key, value);
    })()`);
    const before = contents(table);
    expect((await runSelfCheck(gm)).failed).toEqual([]);
    expect(contents(table)).toEqual(before);
  });
}

test("it gives up on a host that never answers, and still clears up", async ({ table }) => {
  const gm = await table.join("gm", { theme: "light" });
  await gm.evaluate("TokenDocument.prototype.move = () => new Promise(() => {}); 0");
  const before = contents(table);
  const { failed, skipped } = await runSelfCheck(gm);
  expect(failed).toEqual(["moveVeto"]);
  expect(skipped).toContain("attack");
  expect(contents(table)).toEqual(before);
  await expectAccessible(gm);
});

test("it notices a host that loses what a listener changed or what was stored @v14", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(`
    Hooks.on("preUpdateItem", (item, changes) => void delete changes.name);
    Hooks.on("preCreateToken", (token, { flags }) => void (flags && token.updateSource({ flags })));
    Hooks.on("preCreateChatMessage", (message, { _id, flavor }) => !(_id && flavor));
    Hooks.on("preUpdateActor", (actor, changes) => void delete changes.prototypeToken?.ring);
    CONFIG.Actor.dataModels.character.prototype.prepareBaseData = () => {};
    const { toObject } = Scene.prototype;
    Scene.prototype.toObject = function () { return { ...toObject.call(this), background: {} }; };
    0`);
  const before = contents(table);
  const { failed } = await runSelfCheck(gm);
  expect(failed).toEqual(["itemHooks", "copies", "heldBack", "cellars", "broughtOver", "blankSpeed"]);
  expect(contents(table)).toEqual(before);
});

const CAUGHT_BY: Record<Breakage, string[]> = {
  mergeArrays: ["arrays"],
  dropFlavor: ["flavor", "heldBack"],
  noLastModifiedBy: ["stamps"],
  keepAuthor: ["author"],
  awaitedVeto: ["hookTiming"],
  ignoreMoveVeto: ["moveVeto"],
  dropOptions: ["options", "itemHooks"],
  dropDelta: ["tokenHitPoints"],
  solidWalls: ["displacement"],
  renamedContent: ["card"],
  forgetTurns: ["combat"],
  silentClock: ["clock"],
  stillRounds: ["roundTime"],
};

for (const [breakage, items] of Object.entries(CAUGHT_BY)) {
  test.describe(`on a table with ${breakage}`, () => {
    test.use({ tableOptions: { broken: [breakage as Breakage] } });

    test(`it fails ${items.join()}, and clears up`, async ({ table }) => {
      const gm = await table.join("gm");
      const before = contents(table);
      expect((await runSelfCheck(gm)).failed).toEqual(items);
      expect(contents(table)).toEqual(before);
    });
  });
}

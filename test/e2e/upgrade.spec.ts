import { readFileSync } from "node:fs";
import { target } from "./support/actions.ts";
import { loadDice } from "./support/dice.ts";
import {
  cardWith,
  conditions,
  d,
  endCombat,
  engaging,
  hp,
  pair,
  press,
  seen,
  strike,
  tracker,
} from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test, untilReady } from "./support/table.ts";

/** Release 1 saved it in round 1, with a spell begun, a wound's clock running, a thief dying and a question open. */
const worldFile = "test/fixtures/world-format-1.json";
const FORMAT = `game.settings.get("what-price-glory", "formatVersion")`;

test.use({ tableOptions: { worldFile } });

test("release 1's fight is played to its end, and its cards still undo", async ({ table }) => {
  const gm = await table.join("gm");
  await seen(gm, FORMAT).toBe(2);
  const player = await table.join("player1");
  await press(await cardWith(gm, "step aside?", "asking"), "Step aside");
  await press(await cardWith(gm, "Fortitude"), "Undo");
  await press(await cardWith(gm, "Thief takes 13"), "Undo");
  await hp(gm, "Thief").toBe(11);
  await conditions(gm, "Thief").toEqual([]);

  await engaging(gm, "Fighter").toEqual(["Orc 1"]);
  await loadDice(gm, d(8, 8, 8));
  await tracker(gm, "nextRound");
  await target(gm, "Orc 4");
  await press(await cardWith(gm, "Sleep is ready", "asking"), /targets/i);
  await conditions(gm, "Orc 4").toContain("asleep");
  await conditions(gm, "Magic-user").toEqual([]);

  await strike(player, "Fighter", "Sword", "Goblin 2", pair(3));
  await conditions(gm, "Orc 1").not.toContain("dead");
  for (let round = 0; round < 2; round++) await tracker(gm, "nextRound");
  await conditions(gm, "Orc 1").toContain("dead");
  await endCombat(gm);
  await expect(await cardWith(player, "The fight is over")).toBeVisible();
  await engaging(gm, "Orc 2").toEqual([]);
});

/** The saved world, with something for the migration to rewrite in each place that it looks. */
function worldToMigrate() {
  const world = JSON.parse(readFileSync(worldFile, "utf8"));
  const ogre = world.Scene[0].tokens.find(({ name }) => name === "Ogre");
  ogre.delta.system = { ...ogre.delta.system, defences: { halves: "Flames" } };
  for (const { system } of [...world.Actor.slice(-2), ...world.Compendium[0].documents])
    system.defences.immunities = "Sleep spells, holy water";
  return world;
}

/** Less what differs from one start to the next: when it was written, and by which tab. */
function lasting(world) {
  const settings = world.Setting.filter(({ key }) => !/referee|relieved/.test(key));
  const all = { ...world, Setting: Object.fromEntries(settings.map(({ key, value }) => [key, value])) };
  return JSON.parse(JSON.stringify(all, (key, value) => (key === "_stats" ? undefined : value)));
}

test("a migration that is cut off part-way ends the same at the next start @v14", async ({ table }) => {
  test.slow();
  const { world } = table.server;
  const migrate = async (nth?: number) => {
    Object.assign(world, worldToMigrate());
    const from = table.writes.length;
    const dropped = nth && table.server.drop({ user: "gm", nth, when: "after" });
    const gm = await table.join("gm");
    if (dropped) {
      await dropped;
      await gm.reload();
      await untilReady(gm);
    }
    await seen(gm, FORMAT).toBe(2);
    const format = world.Setting.find(({ key }) => key === "what-price-glory.formatVersion");
    const writes = table.writes.slice(from).findIndex(({ ids }) => ids.includes(format._id)) + 1;
    // It is heard only once the referee has taken over.
    await gm.evaluate(
      `game.system.api.reaction({ by: game.actors.getName("Fighter") }).then(({ message }) => message.delete()).then(() => {})`,
    );
    await gm.context().close();
    return { writes, result: lasting(world) };
  };

  const whole = await migrate();
  expect(whole.result.Compendium[0]).toMatchObject({
    locked: true,
    documents: [{ system: { defences: { immunities: "asleep, holy water" } } }],
  });
  expect(whole.writes).toBeGreaterThan(7);
  for (let nth = 2; nth < whole.writes; nth += 2)
    expect.soft((await migrate(nth)).result, `cut off after write ${nth}`).toEqual(whole.result);
});

import type { Page } from "@playwright/test";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { unpackCard } from "../../src/referee/packing.ts";
import { doIn, edit, inPage, seen, tokenNamed, tracker } from "./support/fight.ts";
import { expect } from "./support/index.ts";
import { test, untilReady } from "./support/table.ts";

const ACTIONS = Number(process.env["SOAK_ACTIONS"] ?? 60);
const SEED = Number(process.env["SOAK_SEED"] ?? 1);
const START = 50_000;
const HEROES = ["Fighter", "Cleric", "Magic-user", "Thief"];
const FOES = ["Orc 1", "Orc 2", "Orc 3", "Orc 4", "Ogre"];

const OURS = `game.messages.filter((message) => message.flags["what-price-glory"])`;
const CARD = `JSON.parse(message.getFlag("what-price-glory", "card") ?? '{"state":"unheard"}')`;
const UNFINISHED = `${OURS}.map((message) => ${CARD}.state).filter((state) => ["unheard", "queued", "applying"].includes(state))`;
const WORLD = `[game.actors, game.scenes, game.combats, game.messages].map((all) => all.map((document) => document.toObject()))`;

test.use({ tableOptions: { delay: { max: 25, seed: SEED } } });

test(`${ACTIONS} actions through delays, reloads and a dropping referee lose nothing and repeat nothing`, async ({
  table,
}) => {
  test.setTimeout(120_000 + ACTIONS * 3000);
  const random = xoroshiro128plus(SEED);
  random.jump();
  const upTo = (most: number) => uniformInt(random, 1, most);
  const pick = <Entry>(entries: readonly Entry[]) => entries[upTo(entries.length) - 1] as Entry;
  const gms = [await table.join("gm"), await table.join("gm")] as const;
  const players: Page[] = [];
  for (const seat of ["player1", "player2", "player3", "player4"] as const) players.push(await table.join(seat));
  const witness = players[0] as Page;
  for (const name of [...HEROES, ...FOES]) await edit(gms[1], name, { hp: { value: START, max: 2 * START } });
  await tracker(gms[1], "startCombat");

  const fire = (page: Page, call: string) => page.evaluate(`void (${call})`);
  const api = (page: Page, name: string, options: string) => fire(page, `game.system.api.${name}({ ${options} })`);
  const reload = async (page: Page) => {
    await page.reload();
    await untilReady(page);
  };
  /** Each player's damage has an amount of its own, so that every one can be looked for at the end. */
  const amounts: number[] = [];
  const playerHurtsSelf = async () => {
    const player = upTo(players.length) - 1;
    const hero = tokenNamed(HEROES[player] ?? "");
    const page = players[player] as Page;
    const amount = amounts.length + 1;
    const call = `game.system.api.damage({ target: ${hero}, amount: ${amount} })`;
    if (!(await page.evaluate(`!${hero}.actor.statuses.has("dead") && !!${call}`))) return;
    amounts.push(amount);
    await page.waitForFunction(
      `${OURS}.some((message) => message.getFlag("what-price-glory", "request")?.includes('"damage","targets":["' + ${hero}.uuid + '"],"amount":${amount}}'))`,
    );
  };
  const actions = [
    playerHurtsSelf,
    () => api(pick(players), "attack", `target: ${tokenNamed(pick(FOES))}`),
    () =>
      api(
        pick(gms),
        "attack",
        `by: ${tokenNamed(pick(FOES))}, target: ${tokenNamed(pick(HEROES))}, override: true, modifier: 8`,
      ),
    () =>
      api(
        pick(gms),
        "attack",
        `by: ${tokenNamed(pick(HEROES))}, target: ${tokenNamed(pick(FOES))}, override: true, modifier: 8`,
      ),
    () => api(pick(gms), "heal", `target: ${tokenNamed(pick([...HEROES, ...FOES]))}, amount: 12, override: true`),
    () => fire(pick(gms), "game.combat.nextTurn()"),
    () => fire(pick(gms), `[...document.querySelectorAll("#chat [data-press=undo]")].at(-${upTo(3)})?.click()`),
  ];

  for (let action = 1; action <= ACTIONS; action++) {
    await pick(actions)();
    if (action % 20 === 5) {
      await seen(witness, UNFINISHED).toEqual([]);
      await reload(pick(players.slice(1)));
    }
    if (action % 12) continue;
    const dropped = table.server.drop({ user: "gm", nth: upTo(7), when: pick(["before", "after"] as const) });
    for (let blow = 0; blow < 3; blow++) {
      await playerHurtsSelf();
      await api(witness, "reaction", "");
      await api(pick(players), "attack", `target: ${tokenNamed(pick(FOES))}`);
    }
    await api(
      gms[1],
      "heal",
      `target: ${JSON.stringify(HEROES)}.map((name) => canvas.scene.tokens.getName(name)), amount: 1, override: true`,
    );
    await dropped;
    for (const gm of gms) await reload(gm);
  }

  await seen(witness, UNFINISHED).toEqual([]);
  await doIn(gms[1], `game.system.api.reaction({ by: ${tokenNamed("Fighter")} })`);
  const world = await inPage(gms[1], WORLD);
  for (const page of [gms[0], ...players]) await seen(page, WORLD).toEqual(world);

  const stored = await inPage<string[]>(
    witness,
    `${OURS}.map((message) => message.getFlag("what-price-glory", "card"))`,
  );
  const cards = stored.flatMap((text) => unpackCard(text) ?? []);
  const heard = cards.flatMap(({ intent }) => (intent.do === "damage" ? intent.amount : []));
  expect(heard.toSorted((a, b) => a - b)).toEqual(amounts);
  const applied = cards.filter(({ state }) => state === "applied").flatMap(({ changes }) => changes);
  for (const name of [...HEROES, ...FOES]) {
    const [id, hp] = await inPage<[string, number]>(
      witness,
      `[${tokenNamed(name)}.uuid, ${tokenNamed(name)}.actor.system.hp.value]`,
    );
    const shifts = applied.map((change) =>
      change.on === id && change.of === "creature" && change.field === "hp" ? change.after - change.before : 0,
    );
    expect(hp, name).toBe(shifts.reduce((sum, shift) => sum + shift, START));
  }
  expect(cards.length).toBeGreaterThan(ACTIONS / 2);
});

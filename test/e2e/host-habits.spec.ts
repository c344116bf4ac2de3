import { expect, test } from "./support/index.ts";

const HERO = "canvas.scene.tokens.find((token) => token.actorLink).actor";
const STATES = `game.messages.map((message) => JSON.parse(message.getFlag("what-price-glory", "card") ?? "{}").state)`;

test("a token's bar takes hit points below 0, and heals from there", async ({ table }) => {
  const gm = await table.join("gm");
  const hitPoints = () => gm.evaluate<number>(`${HERO}.system.hp.value`);
  const edit = (by: number) => gm.evaluate(`${HERO}.modifyTokenAttribute("hp", ${by}, true, true).then(() => {})`);
  await edit(-(await hitPoints()) - 3);
  await expect.poll(hitPoints).toBe(-3);
  await edit(1);
  await expect.poll(hitPoints).toBe(-2);
});

test("a request is refereed though a module wrote to its message as it waited", async ({ table }) => {
  const gm = await table.join("gm");
  // The first request is held by its 3D dice until the second has been written to.
  await gm.evaluate(`(async () => {
    const marked = Promise.withResolvers();
    game.dice3d = { waitFor3DAnimationByMessageID: () => marked.promise, showForRoll: async () => {} };
    Hooks.on("createChatMessage", (message) => {
      if (!message.rolls.length) setTimeout(() => message.setFlag("world", "seen", true).then(marked.resolve), 50);
    });
    await new Promise((posted) => {
      Hooks.once("createChatMessage", posted);
      game.system.api.attack({ by: ${HERO} });
    });
    game.system.api.damage({ target: ${HERO}, amount: 1 });
  })()`);
  await expect.poll(() => gm.evaluate(STATES)).toEqual(["applied", "applied"]);
});

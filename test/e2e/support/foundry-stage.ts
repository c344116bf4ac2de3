/** Bundled and run in the GM's page, where it takes the referee's duty as another tab would. */
import { storyOf } from "../../../src/foundry/data/story.ts";
import { claim } from "../../../src/foundry/referee/claim.ts";
import { HOST } from "../../../src/foundry/referee/host.ts";
import { Queue } from "../../../src/referee/queue.ts";
import { CONTRACT, type Stage } from "../../referee/contract.ts";

const SYSTEM = "what-price-glory";

async function stage(): Promise<Stage> {
  await claim(new Queue(HOST), () => Promise.resolve());
  const token = (name: string) => game.scenes.active.tokens.getName(name);
  const player = game.users.find((user) => !user.isGM && token("Fighter").actor.testUserPermission(user, "OWNER")).id;
  return {
    host: HOST,
    player,
    hero: token("Fighter").uuid,
    foe: token("Orc 1").uuid,
    other: token("Orc 2").uuid,
    async postAsPlayer(request, card) {
      const flags = { [SYSTEM]: { request: JSON.stringify(request), ...(card && { card }) } };
      return (await ChatMessage.create({ author: player, content: "Asked", flags })).id;
    },
    storyOf: (id) => storyOf(fromUuidSync(id).actor),
    veto: (id) => void Hooks.on("preUpdateActor", (actor) => actor.token?.uuid !== id),
    remove: async (id) => void (await fromUuidSync(id).delete()),
    spoilProgress: async () => void (await game.combat.update({ flags: { [SYSTEM]: { progress: "{" } } })),
    relieve: async () => void (await game.settings.set(SYSTEM, "referee", "another tab")),
  };
}

Object.assign(globalThis, { checkContract: async (name: string) => CONTRACT[name]?.(await stage()) });

import { expect, test } from "vitest";
import { unpackCard } from "../../src/referee/packing.ts";
import { NO_STORY } from "../../src/referee/story.ts";
import { rulesOf } from "../rules/bout.ts";
import { CONTRACT, type Stage } from "./contract.ts";
import { Table } from "./memory/table.ts";

function stage(): Stage {
  const table = new Table(rulesOf("combined"), { hero: { owner: "ann" }, foe: {}, other: {} });
  const { world, host } = table;
  table.prepareCombat();
  return {
    host,
    ...{ player: "ann", hero: "hero", foe: "foe", other: "other" },
    postAsPlayer(request, text) {
      const card = text === undefined ? {} : { text, card: unpackCard(text) };
      world.posts.set("request", { author: "ann", whisper: [], blind: false, request, ...card });
      return Promise.resolve("request");
    },
    storyOf: (id) => world.bodyOf(id)?.story ?? NO_STORY,
    veto: (id) => void (world.mayWrite = (other) => other !== id),
    remove: (id) => table.deleteToken(id),
    spoilProgress: () => Promise.resolve(void Object.assign(world.combat ?? {}, { progress: null })),
    relieve: () => table.reload(),
  };
}

test.each(Object.entries(CONTRACT))("in memory: %s", async (_name, check) => {
  const [found, expected] = await check(stage());
  expect(found).toEqual(expected);
});

import { describe, expect, it } from "vitest";
import { shownOf } from "../../src/referee/shown.ts";
import type { Intent } from "../../src/rules/model/intent.ts";
import { at } from "../rules/bout.ts";
import { ROLL_MODES, type Table } from "./memory/table.ts";
import { asking, hitFor, hpOf, hurt, skirmish, swing } from "./skirmish.ts";

const withLurker = () => skirmish({}, { ogre: { hidden: true, at: at(1, 1) } });
const dealt = (...targets: string[]): Intent => ({ do: "damage", by: "fighter", targets, amount: 9 });

/** What a user gets of a card: null if its message is not for them. */
function seenBy(table: Table, user: string, id: string) {
  const { whisper = [] } = table.host.message(id) ?? {};
  const reader = table.world.users.find((each) => each.id === user);
  return reader && (!whisper.length || whisper.includes(user)) ? shownOf(table.card(id), reader) : null;
}

describe("a player's request", () => {
  it("deals free damage to a foe in sight at once", async () => {
    const table = withLurker();
    await table.act(dealt("orc1"), "ann");
    expect(table.get("orc1").hp).toBe(11);
  });

  it.each([dealt("ogre", "cleric"), swing("fighter", "ogre")])(
    "waits for Apply if it names the hidden: $do",
    async (intent) => {
      const table = withLurker();
      table.load(hitFor(3));
      const card = await table.act(intent, "ann");
      expect([table.card(card).state, ...hpOf(table, "ogre", "cleric")]).toEqual(["proposed", 20, 20]);
      await table.press(card, { do: "apply" }, "ann");
      expect(table.get("ogre").hp).toBe(20);
      await table.press(card, { do: "apply" });
      expect(table.get("ogre").hp).toBeLessThan(20);
    },
  );

  it.each(["dead", "asleep", "paralyzed"] as const)("waits for Apply if its dealer is %s", async (name) => {
    const table = skirmish();
    await table.markByHand("fighter", () => [{ id: "mark", name }]);
    const card = await table.act(dealt("orc1"), "ann");
    expect([table.card(card).state, table.get("orc1").hp]).toEqual(["proposed", 20]);
  });

  it("cannot aim a spell at the hidden by its answer", async () => {
    const table = withLurker();
    await table.beginCombat();
    await table.act({ do: "beginSpell", by: "cleric", item: "cure", targets: [] }, "bob");
    await table.nextRound();
    const [card = ""] = asking(table);
    await table.press(card, { do: "answer", answer: ["ogre"] }, "bob");
    expect(table.card(card).state).toBe("asking");
  });

  it.each<[Intent, string]>([
    [{ ...swing("fighter", "orc1"), override: false }, "applied"],
    [{ ...swing("fighter", "orc1"), override: true }, "refused"],
    [swing("orc1", "fighter"), "refused"],
    [hurt(3, "orc1"), "refused"],
    [{ do: "setHp", target: "orc1", hp: 1 }, "refused"],
  ])("%j is %s", async (intent, state) => {
    const table = skirmish();
    expect(table.card(await table.act(intent, "ann")).state).toBe(state);
  });

  it("cannot raise its own dead character by the hit points", async () => {
    const table = skirmish({ dying: false });
    await table.act(hurt(40, "fighter"));
    await table.act({ do: "setHp", target: "fighter", hp: 5 }, "ann");
    expect(table.conditions("fighter")).toEqual(["dead"]);
  });
});

describe("a card", () => {
  it.each(ROLL_MODES)("is the GM's to read and undo in %s mode", async (mode) => {
    const table = skirmish();
    const card = await table.act(dealt("orc1"), "ann", mode);
    expect([table.host.message(card)?.author, seenBy(table, "gm", card)?.isWhole]).toEqual(["gm", true]);
    expect(seenBy(table, "ann", card) !== null).toBe(mode !== "blind");
    expect(seenBy(table, "bob", card) !== null).toBe(mode === "public");
    await table.press(card, { do: "undo" });
    expect(table.get("orc1").hp).toBe(20);
  });

  it("is posted anew if its player deletes the request while the dice fall", async () => {
    const table = skirmish();
    table.load(hitFor(3));
    const cup = table.host.cup();
    table.host.cup = () => ({ ...cup, show: () => Promise.resolve(table.world.posts.clear()).then(() => false) });
    const card = await table.act(swing("fighter", "orc1"), "ann");
    expect([table.card(card).state, table.get("orc1").hp]).toEqual(["applied", 17]);
  });

  it("that a player wrote is never carried out", async () => {
    const table = skirmish();
    const real = await table.act(hurt(19, "orc1"));
    const card = { ...table.card(real), state: "applying", journal: { then: "applied" } } as const;
    await table.press(real, { do: "undo" });
    table.world.posts.set("forged", { author: "ann", whisper: [], blind: false, request: null, text: "", card });
    await table.reload();
    await table.press("forged", { do: "run" }, "gm", card.revision);
    expect(table.get("orc1").hp).toBe(20);
  });

  it.each(["kept", "cleared"])(
    "keeps a private spell from the other players when it resolves, with the log %s",
    async (log) => {
      const table = skirmish();
      await table.beginCombat();
      await table.act(hurt(9, "cleric"));
      await table.act({ do: "beginSpell", by: "cleric", item: "cure", targets: [] }, "bob", "gm");
      if (log === "cleared") table.world.posts.clear();
      await table.nextRound();
      const [card = ""] = asking(table);
      expect([seenBy(table, "ann", card), seenBy(table, "bob", card)?.need]).toEqual([null, table.card(card).need]);
      await table.press(card, { do: "answer", answer: ["cleric"] }, "bob");
      expect([seenBy(table, "ann", card), table.get("cleric").hp]).toEqual([null, 19]);
    },
  );

  it("keeps the GM's correction of a monster from the players, and it is no blow", async () => {
    const table = skirmish();
    await table.beginCombat();
    const card = await table.act({ do: "setHp", target: "orc1", hp: 2 });
    expect([seenBy(table, "ann", card), table.get("orc1").hp, table.conditions("orc1")]).toEqual([null, 2, []]);
  });

  it("asks a player their question although the GM rolls in private", async () => {
    const table = skirmish();
    const card = await table.act(
      { do: "maneuver", maneuver: "overrun", by: "orc1", target: "fighter", weapon: null },
      "gm",
      "gm",
    );
    expect(seenBy(table, "ann", card)?.need).toMatchObject({ question: { ask: "stepAside" } });
    expect(seenBy(table, "bob", card)).toBeNull();
  });
});

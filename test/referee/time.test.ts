import { describe, expect, it } from "vitest";
import type { Intent } from "../../src/rules/model/intent.ts";
import { at } from "../rules/bout.ts";
import type { Table } from "./memory/table.ts";
import { asking, hitFor, hurt, skirmish, swing, told } from "./skirmish.ts";

const CURE: Intent = { do: "beginSpell", by: "cleric", item: "cure", targets: [] };
const cardsOf = (table: Table, kind: Intent["do"]) => table.where(({ intent }) => intent.do === kind);
const roundOf = (table: Table) => table.world.combat?.progress?.round;

/** The fighter is dying, and the cleric's cure waits for its target at the end of round 1. */
async function cureIsDue() {
  const table = skirmish();
  await table.beginCombat();
  await table.track(1, 4);
  await table.act(hurt(23, "fighter"));
  await table.act(CURE, "bob");
  await table.nextRound();
  const [question = ""] = asking(table);
  return { table, question, cure: () => table.press(question, { do: "answer", answer: ["fighter"] }, "bob") };
}

describe("a round waits for the last one's questions", () => {
  it("rolls no initiative and no dying save until the cure is cast", async () => {
    const { table, cure } = await cureIsDue();
    await table.nextTurn();
    expect([roundOf(table), cardsOf(table, "initiative").length, cardsOf(table, "startTurn")]).toEqual([1, 1, []]);
    await cure();
    expect([roundOf(table), table.get("fighter").hp, table.conditions("fighter")]).toEqual([2, 5, []]);
    expect(cardsOf(table, "initiative")).toHaveLength(2);
  });

  it.each(["the next round", "the combat's end"])(
    "lets a hit on the caster land in %s, and the spell still resolves",
    async (when) => {
      const { table, cure } = await cureIsDue();
      if (when === "the combat's end") await table.endCombat();
      expect(told(table, await table.act(hurt(3, "cleric")))).toEqual(["damaged cleric"]);
      await cure();
      expect([table.get("fighter").hp, table.get("cleric").hp]).toEqual([5, 17]);
    },
  );

  it("holds back a blow that would fell the caster until the spell is cast", async () => {
    const { table, cure } = await cureIsDue();
    const blow = await table.act(hurt(21, "cleric"));
    expect([table.card(blow).state, table.get("cleric").hp]).toEqual(["queued", 20]);
    table.load({ dyingSave: [8] });
    await cure();
    expect([table.get("fighter").hp, table.conditions("cleric"), table.card(blow).state]).toEqual([
      5,
      ["dying"],
      "applied",
    ]);
  });

  it("holds the combat's end back too, through a reload", async () => {
    const { table, cure } = await cureIsDue();
    await table.endCombat();
    await table.reload();
    await cure();
    expect(table.get("fighter").hp).toBe(5);
    expect(table.where(({ state }) => state !== "applied")).toEqual([]);
  });

  it("takes an answer back at once, and asks again with the same dice", async () => {
    const { table, question, cure } = await cureIsDue();
    await table.press(question, { do: "answer", answer: ["orc1"] }, "bob");
    await table.act({ do: "setHp", target: "fighter", hp: 1, override: true });
    await table.press(question, { do: "amend", reask: true });
    await table.press(question, { do: "cancel" });
    await table.press(question, { do: "apply" });
    expect(table.card(question).state).toBe("asking");
    await cure();
    expect([table.card(question).declined, table.get("fighter").hp, table.conditions("cleric")]).toEqual([
      undefined,
      9,
      [],
    ]);
  });

  it("skips one spell, unspent, and nothing else of the round's end", async () => {
    const { table, question } = await cureIsDue();
    const lapses = { combat: table.world.combat?.id ?? "", round: 1 };
    await table.markByHand("orc1", () => [{ id: "mark", name: "surprised", lapses }]);
    await table.press(question, { do: "cancel" });
    expect([roundOf(table), table.conditions("cleric"), table.conditions("orc1")]).toEqual([2, [], []]);
    expect(table.get("cleric").items.at(-1)).toMatchObject({ prepared: 1 });
  });

  it("goes on by itself when the caster is deleted or the question's card is", async () => {
    const { table, question } = await cureIsDue();
    table.world.posts.delete(question);
    await table.referee.keepUp();
    expect(asking(table)).toEqual([question]);
    await table.markByHand("cleric", (conditions) => [...conditions, { id: "skull", name: "dead" }]);
    expect([asking(table), roundOf(table)]).toEqual([[], 2]);
  });

  it("asks for one dying save at a time, and loses none", async () => {
    const table = skirmish();
    table.world.customs = { applyOutcomes: "atOnce", followUpDice: "players" };
    await table.act(hurt(21, "fighter"));
    await table.beginCombat();
    await table.track(4, 0);
    for (let round = 1; round <= 3; round++) {
      expect([asking(table).length, roundOf(table)]).toEqual([1, round]);
      table.load({ dyingSave: [8] });
      await table.press(asking(table)[0] ?? "", { do: "cancel" });
    }
    expect(table.get("fighter").hp).toBe(-4);
  });
});

describe("a round that an action's question holds", () => {
  /** The cure is begun, the fighter has yet to throw for a blow, and the GM has pressed Next Round. */
  async function held() {
    const table = skirmish();
    await table.beginCombat();
    await table.act(hurt(10, "fighter"));
    await table.act(CURE, "bob");
    table.world.customs = { applyOutcomes: "atOnce", followUpDice: "everyone" };
    await table.act(swing("fighter", "orc1"), "ann");
    await table.nextRound();
    const answerAll = async (ids = () => asking(table)) => {
      for (let id; (id = ids()[0]);) {
        const { need } = table.card(id);
        const thrown = need && "throw" in need && table.host.throwFor(need.throw);
        await table.press(id, thrown ? { do: "throw", thrown } : { do: "answer", answer: ["fighter"] });
      }
    };
    table.load({ toHit: [2, 8, 2, 8], damage: [1, 1] });
    return { table, answerAll };
  }

  it("still has its end when the combat is ended", async () => {
    const { table, answerAll } = await held();
    await table.endCombat();
    await answerAll();
    expect(table.get("fighter").hp).toBe(18);
  });

  it("keeps its spell from a later blow that asks for dice of its own", async () => {
    const { table, answerAll } = await held();
    const blow = await table.act(swing("orc3", "cleric"));
    await answerAll(() => asking(table).filter((id) => id === blow));
    await answerAll();
    expect([table.get("fighter").hp, table.get("cleric").hp]).toEqual([18, 19]);
  });
});

describe("while a cure is due", () => {
  it("a cleared log loses neither the combat's end nor the caster", async () => {
    const { table } = await cureIsDue();
    await table.endCombat();
    table.world.posts.clear();
    await table.referee.keepUp();
    expect([cardsOf(table, "endCombat").map((id) => table.card(id).state), table.conditions("cleric")]).toEqual([
      ["applied"],
      [],
    ]);
  });

  it("the caster's new token is asked, and its player can answer", async () => {
    const { table, question } = await cureIsDue();
    await table.deleteToken("cleric");
    expect(table.card(question).need).toMatchObject({ question: { by: table.host.bearerOf("Actor.cleric") } });
  });

  it("a charge waits, and so keeps its penalty", async () => {
    const { table, cure } = await cureIsDue();
    table.load({ initiative: [1, 6], ...hitFor(1) });
    await table.act({ ...swing("orc2", "fighter"), charge: true } as Intent);
    await cure();
    await table.track(2, 4);
    expect(table.conditions("orc2")).toEqual(["charging"]);
  });
});

it("plays rounds past a row that has no creature", async () => {
  const table = skirmish();
  await table.beginCombat();
  await table.deleteToken("orc2", true);
  await table.track(3);
  expect([roundOf(table), table.world.errors, table.world.notices]).toEqual([3, [], []]);
});

describe("one who acts in the side's phase before their own row", () => {
  async function partyFirst() {
    const table = skirmish({ spellsResolve: "nextTurn", initiativeRerolls: "once" });
    table.load({ initiative: [6, 1] });
    await table.beginCombat();
    expect(table.world.order.slice(0, 2)).toEqual(["fighter", "cleric"]);
    return table;
  }

  it("does not finish a spell until their next turn", async () => {
    const table = await partyFirst();
    await table.act(CURE, "bob");
    await table.track(1, 2);
    expect([asking(table), table.conditions("cleric")]).toEqual([[], ["casting"]]);
    await table.track(2, 1);
    expect(asking(table)).toHaveLength(1);
  });

  it("keeps a charge's penalty through the foes' phase", async () => {
    const table = await partyFirst();
    table.load(hitFor(1));
    await table.act({ ...swing("cleric", "orc3"), charge: true } as Intent, "bob");
    await table.track(1, 2);
    expect(table.conditions("cleric")).toEqual(["charging"]);
  });
});

describe("a tracker that leaps", () => {
  async function leapt(to: number) {
    const table = skirmish();
    await table.beginCombat();
    await table.track(to);
    const combat = table.world.combat?.id ?? "";
    expect([roundOf(table), table.world.notices]).toEqual([1, [{ about: "leap", combat, from: 1, to }]]);
    return { table, combat };
  }

  it.each([
    [10, true, 10],
    [10, false, 1],
    [100_000, true, 1],
  ])("to round %d, with the GM's answer %s, leaves the fight in round %d", async (to, play, round) => {
    const { table, combat } = await leapt(to);
    await table.referee.leap(combat, to, play);
    expect([roundOf(table), table.world.combat?.round]).toEqual([round, round]);
  });
});

describe("lapses", () => {
  async function engaged() {
    const table = skirmish({ freeAttacks: "offered" });
    await table.beginCombat();
    table.load({ toHit: [1, 3] });
    await table.act(swing("orc1", "fighter"));
    const drag = (y: number) => table.act({ do: "move", by: "fighter", from: at(1), to: at(1, y) }, "ann");
    return { table, drag };
  }

  it("lapses an older drag once a newer one has moved the token", async () => {
    const { table, drag } = await engaged();
    const [older, newer] = [await drag(9), await drag(3)];
    await table.press(newer, { do: "answer", answer: false });
    await table.press(older, { do: "answer", answer: false });
    expect([table.card(older).state, table.get("fighter").at]).toEqual(["lapsed", at(1, 3)]);
  });

  it("lapses an action's question when its combat ends", async () => {
    const { table, drag } = await engaged();
    const card = await drag(3);
    await table.endCombat();
    expect([table.card(card).state, table.get("fighter").at]).toEqual(["lapsed", at(1)]);
  });

  it("asks a lapsed question anew when the GM resumes it", async () => {
    const table = skirmish();
    await table.beginCombat();
    const card = await table.act({ do: "maneuver", maneuver: "overrun", by: "orc1", target: "fighter", weapon: null });
    await table.endCombat();
    expect(table.card(card).state).toBe("lapsed");
    await table.press(card, { do: "apply" });
    expect(table.card(card).state).toBe("asking");
  });

  it("never carries out by itself an undated question of format 1", async () => {
    const { table, drag } = await engaged();
    const card = await drag(3);
    Object.assign(table.world.posts.get(card) ?? {}, { card: { ...table.card(card), madeAt: undefined } });
    await table.act(hurt(30, "orc1"));
    expect([table.card(card).state, table.get("fighter").at]).toEqual(["lapsed", at(1)]);
  });

  it("lapses Follow up with the turn", async () => {
    const table = skirmish({ sideInitiative: false });
    await table.beginCombat();
    table.load({ toHit: [2, 9], "free.toHit": [1, 3] });
    const card = await table.act({ do: "maneuver", maneuver: "bullRush", by: "fighter", target: "orc1", weapon: null });
    expect([told(table, card).includes("offered fighter"), table.card(card).lapsed]).toEqual([true, undefined]);
    await table.nextTurn();
    await table.take(card, "follow");
    expect([table.card(card).lapsed, table.get("fighter").at]).toEqual([["follow fighter"], at(1)]);
  });

  it("lapses the CON reroll at a cure, and brings it back with that cure's Undo", async () => {
    const table = skirmish();
    await table.act(hurt(21, "fighter"));
    table.load({ dyingSave: [8] });
    await table.beginCombat();
    await table.track(1, 4);
    const [save = ""] = cardsOf(table, "startTurn");
    const cure = await table.act({ do: "heal", targets: ["fighter"], amount: 9 });
    expect(table.card(save).lapsed).toEqual(["spendCon fighter"]);
    await table.press(cure, { do: "undo" });
    expect(table.card(save).lapsed).toEqual([]);
  });

  it("offers a morale check once for a death, however the blow is corrected", async () => {
    const table = skirmish();
    await table.beginCombat();
    const kill = await table.act(hurt(25, "orc1"));
    table.load({ morale: [1, 1] });
    await table.take(kill, "morale");
    await table.press(kill, { do: "amend", adjust: { scale: 2 } });
    await table.take(kill, "morale");
    expect([cardsOf(table, "morale").length, table.get("orc2").moraleHeld]).toEqual([1, 1]);
  });

  it("shares experience among the living, for the kills that stand, and once", async () => {
    const table = skirmish();
    await table.beginCombat();
    const kill = await table.act(hurt(25, "orc1"));
    await table.act(hurt(25, "orc2"));
    await table.act(hurt(22, "cleric"));
    await table.track(1, 0);
    await table.endCombat();
    const [closing = ""] = cardsOf(table, "endCombat");
    table.load({ dyingSave: [1] });
    await table.take(closing, "round");
    await table.press(kill, { do: "undo" });
    expect(table.card(closing).events).toContainEqual(
      expect.objectContaining({ intent: expect.objectContaining({ xp: 30, who: ["fighter"] }) }),
    );
    await table.take(closing, "award");
    await table.take(closing, "award");
    expect([table.get("fighter").xp, table.get("cleric").xp]).toEqual([30, 0]);
  });
});

it("leaves a kill standing when its retargeting is refused, until the GM overrides that", async () => {
  const table = skirmish({}, { orc1: { at: at(0), rank: "minor", hp: 3 } });
  table.load(hitFor(6));
  const card = await table.act(swing("fighter", "orc1"));
  await table.press(card, { do: "amend", targets: ["orc3"] });
  expect(table.card(card)).toMatchObject({ state: "applied", declined: { block: { reason: "outOfReach" } } });
  expect([table.conditions("orc1"), told(table, card).includes("died orc1")]).toEqual([["dead"], true]);
  await table.press(card, { do: "amend", override: true });
  expect([table.conditions("orc1"), table.get("orc3").hp]).toEqual([[], 14]);
});

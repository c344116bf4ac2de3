import { describe, expect, it } from "vitest";
import type { Intent } from "../../src/rules/model/intent.ts";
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

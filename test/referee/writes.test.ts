import { describe, expect, it } from "vitest";
import { factOf } from "../../src/engine/changes.ts";
import { at, rulesOf } from "../rules/bout.ts";
import { Table } from "./memory/table.ts";
import { hpOf, hurt, skirmish, told } from "./skirmish.ts";

const ORCS = ["orc1", "orc2", "orc3"];

describe("a card says what really happened", () => {
  it("leaves out a creature whose write was vetoed, and Undo gives it nothing", async () => {
    const table = skirmish();
    table.world.mayWrite = (id) => id !== "orc2";
    const card = await table.act(hurt(10, ...ORCS));
    expect(told(table, card)).toEqual(["damaged orc1", "damaged orc3"]);
    expect(table.card(card).missed).toEqual([{ on: "orc2", why: "refused" }]);
    table.world.mayWrite = () => true;
    await table.act(hurt(4, "orc2"));
    await table.press(card, { do: "run" });
    await table.press(card, { do: "undo" });
    expect(hpOf(table, ...ORCS)).toEqual([20, 16, 20]);
  });

  it("kills nobody with a blow that was vetoed, and offers no morale check for it", async () => {
    const table = skirmish();
    await table.beginCombat();
    table.world.mayWrite = () => false;
    const card = await table.act(hurt(30, "orc1"));
    expect([table.conditions("orc1"), told(table, card)]).toEqual([[], []]);
  });

  it("stays applied for whoever its Undo could not reach, and can be undone again", async () => {
    const table = skirmish();
    const card = await table.act(hurt(10, ...ORCS));
    table.world.mayWrite = (id) => id !== "orc2";
    await table.press(card, { do: "undo" });
    expect([table.card(card).state, told(table, card)]).toEqual(["applied", ["damaged orc2"]]);
    table.world.mayWrite = () => true;
    await table.press(card, { do: "undo" });
    expect([table.card(card).state, ...hpOf(table, ...ORCS)]).toEqual(["undone", 20, 20, 20]);
  });

  it("is as it was after a correction that was vetoed whole", async () => {
    const table = skirmish();
    const card = await table.act(hurt(10, "orc1"));
    const { intent, events, changes } = table.card(card);
    table.world.mayWrite = () => false;
    await table.press(card, { do: "amend", adjust: { scale: 0.5 } });
    expect(table.card(card)).toMatchObject({ state: "applied", events, changes });
    expect(table.card(card).intent).toEqual(intent);
  });

  it("tells the amount that a module let through, and undoes that much", async () => {
    const table = skirmish();
    table.world.mayWrite = (id) => {
      const body = table.world.bodyOf(id);
      if (body) body.creature = { ...body.creature, hp: 1 };
      return false;
    };
    const card = await table.act(hurt(30, "orc1"));
    expect(table.card(card).events).toMatchObject([{ type: "damaged", amount: 19, hp: 1 }]);
    expect(table.conditions("orc1")).toEqual([]);
    table.world.mayWrite = () => true;
    await table.press(card, { do: "undo" });
    expect(table.get("orc1").hp).toBe(20);
  });

  it("says nothing of a victim who was deleted before it was applied again", async () => {
    const table = skirmish();
    const card = await table.act(hurt(10, "orc1", "orc2"));
    await table.press(card, { do: "undo" });
    await table.deleteToken("orc1");
    await table.press(card, { do: "apply" });
    expect([told(table, card), table.card(card).missed]).toEqual([["damaged orc2"], [{ on: "orc1", why: "gone" }]]);
  });

  it("goes on with the rest when a victim is deleted in the middle of the writes", async () => {
    const table = skirmish();
    table.world.mayWrite = (id) => id !== "orc1" || table.world.figures.delete("orc2");
    const card = await table.act(hurt(10, ...ORCS));
    expect([hpOf(table, "orc1", "orc3"), table.world.errors]).toEqual([[10, 10], []]);
    expect(table.card(card).missed).toEqual([{ on: "orc2", why: "gone" }]);
    expect(told(table, card)).not.toContain("damaged orc2");
  });
});

describe("recovery", () => {
  it.each([0, 1, 2, 3, 4, 5, 6, 7])("makes each write once when the referee drops after %d", async (writes) => {
    const table = skirmish();
    table.world.writesLeft = writes;
    const card = await table.act(hurt(25, ...ORCS));
    expect(table.world.onDuty).toBeNull();
    await table.reload();
    expect([table.card(card).state, table.card(card).missed]).toEqual(["applied", undefined]);
    expect([...hpOf(table, ...ORCS), ...ORCS.flatMap(table.conditions)]).toEqual([-5, -5, -5, "dead", "dead", "dead"]);
  });

  it("takes over past a card that cannot be read", async () => {
    const table = skirmish();
    table.world.posts.set("corrupt", {
      author: "gm",
      whisper: [],
      blind: false,
      request: null,
      text: "{}",
      card: null,
    });
    table.world.onDuty = null;
    await table.act(hurt(3, "orc1"));
    await table.reload();
    expect([table.get("orc1").hp, table.world.errors]).toEqual([17, []]);
  });

  it("puts back what a relieved referee overwrites, and says so", async () => {
    const table = skirmish();
    const facts = table.card(await table.act(hurt(2, "orc1"))).changes;
    await table.act(hurt(5, "orc1"));
    await table.host.write(facts);
    await table.referee.overwritten(facts.map(factOf));
    expect([table.get("orc1").hp, table.world.notices]).toEqual([13, [{ about: "lateWrite" }]]);
  });

  it("replays nothing when the combat's progress cannot be read", async () => {
    const table = skirmish();
    await table.beginCombat();
    await table.track(3, 2);
    await table.act(hurt(22, "fighter"));
    const cards = table.cards.length;
    Object.assign(table.world.combat ?? {}, { progress: null });
    await table.reload();
    expect([table.cards.length, table.world.combat?.progress?.round]).toEqual([cards, 3]);
    expect(table.world.notices).toEqual([{ about: "progressUnreadable" }]);
  });

  it("settles a change of rules that the last referee never heard of", async () => {
    const table = skirmish();
    await table.act(hurt(22, "fighter"));
    table.world.onDuty = null;
    await table.changeRules({ dying: false });
    await table.reload();
    expect(table.conditions("fighter")).toEqual(["stable"]);
  });
});

it("lifts nobody over a maximum that has fallen since the blow that is undone", async () => {
  const table = skirmish();
  const card = await table.act(hurt(6, "fighter"));
  const body = table.world.bodyOf("fighter");
  if (body) body.creature = { ...body.creature, maxHp: 17 };
  await table.press(card, { do: "undo" });
  expect(table.get("fighter").hp).toBe(17);
});

it("sets a typed total, whatever is on its way", async () => {
  const table = skirmish();
  const typed = (hp: number) => table.act({ do: "setHp", target: "fighter", hp }, "ann");
  await Promise.all([typed(15), typed(4)]);
  expect([table.get("fighter").hp, table.conditions("fighter")]).toEqual([4, []]);
});

it("takes as many round trips to kill forty as to kill one", async () => {
  const tripsFor = async (count: number) => {
    const ids = Array.from({ length: count }, (_, index) => `orc${index}`);
    const table = new Table(
      rulesOf("combined"),
      Object.fromEntries(ids.map((id, x) => [id, { at: at(x), rank: "minor" }])),
    );
    await table.act(hurt(30, ...ids));
    expect(ids.flatMap(table.conditions)).toHaveLength(count);
    return table.world.roundTrips;
  };
  expect([await tripsFor(1), await tripsFor(40)]).toEqual([4, 4]);
});

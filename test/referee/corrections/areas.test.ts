import { expect, it } from "vitest";
import { shownOf } from "../../../src/referee/shown.ts";
import { able, at, innate, wall } from "../../rules/bout.ts";
import { asking, hpOf, skirmish } from "../skirmish.ts";

const blast = able({ range: 60, area: { shape: "circle", size: 5 }, effects: [{ type: "damage", formula: "2d4" }] });
const aimedAt = (x: number, y: number) =>
  ({ do: "use", by: "mage", item: "power", targets: [], aim: { x, y } }) as const;
const withMage = (more = {}) => skirmish({}, { mage: { owner: "ann", at: at(0, 5), items: [innate(blast)] }, ...more });

it("an area that is halved has the same victims, whoever has come or gone since", async () => {
  const table = withMage();
  table.load({ damage: [4, 4] });
  const id = await table.act(aimedAt(1.5, 0), "ann");
  expect(hpOf(table, "fighter", "orc2", "orc3")).toEqual([12, 12, 20]);
  await table.moveByHand("orc2", at(9));
  await table.moveByHand("orc3", at(2));
  await table.press(id, { do: "amend", adjust: { scale: 0.5 } });
  expect(hpOf(table, "fighter", "orc2", "orc3")).toEqual([16, 16, 20]);
});

it("a spell that was dropped for a wall in the way stays dropped when its round's end is corrected", async () => {
  const spell = { ...innate({ ...blast, magic: "spell" }), charges: 1 };
  const table = withMage({ mage: { owner: "ann", at: at(0, 5), items: [spell] } });
  table.world.field = { ...table.world.field, walls: [wall(3)] };
  await table.beginCombat();
  await table.act({ do: "use", by: "mage", item: "power", targets: [] }, "ann");
  await table.nextRound();
  const [id] = asking(table);
  await table.press(id, { do: "answer", answer: { targets: [], aim: { x: 4, y: 0 } } }, "ann");
  await table.press(id, { do: "amend", adjust: { scale: 0.5 } });
  expect(table.card(id).intent).toMatchObject({ adjust: { scale: 0.5 } });
  expect(table.card(id).events.map(({ type }) => type)).toEqual(["beyondRange", "spellDropped"]);
});

it("the GM can name other victims for it", async () => {
  const table = withMage();
  table.load({ damage: [4, 4] });
  const id = await table.act(aimedAt(1.5, 0), "ann");
  await table.press(id, { do: "amend", targets: ["orc3"] });
  expect(hpOf(table, "fighter", "orc2", "orc3")).toEqual([20, 20, 12]);
});

it("a player cannot tell an area that caught only a hidden creature from one that caught nobody", async () => {
  const seen = async (x: number) => {
    const table = withMage({ lurker: { at: at(8, 8), hidden: true } });
    table.load({ damage: [4, 4] });
    const id = await table.act(aimedAt(x, 8), "ann");
    const [, ann] = table.world.users;
    return [table.get("lurker").hp, shownOf(table.card(id), ann).events];
  };
  const [[struck, told], [spared, toldOfNobody]] = [await seen(8), await seen(3)];
  expect([struck, spared]).toEqual([12, 20]);
  expect(told).toEqual(toldOfNobody);
});

it("a called save can wait for the players' own dice, and throws the rest", async () => {
  const table = skirmish();
  table.load({ damage: [6], save: [1] });
  const ability = able({ save: { save: "breath" }, effects: [{ type: "damage", formula: "1d6", onSave: "half" }] });
  const id = await table.act({ do: "callSave", targets: ["orc1", "fighter"], ability, label: "Darts", ownDice: true });
  const { need } = table.card(id);
  expect(need).toMatchObject({ throw: { purpose: "save", by: "fighter" } });
  await table.press(id, { do: "throw", thrown: { ...need.throw, faces: [20] } }, "ann");
  expect(hpOf(table, "orc1", "fighter")).toEqual([14, 17]);
});

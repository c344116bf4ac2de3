import { expect, it } from "vitest";
import { named } from "../packs/shipped.ts";
import { addCharacter, town } from "./campaign.ts";

function withWren(name: string, stored = {}) {
  const table = town();
  addCharacter(table, "wren", "ann", { hp: { value: 5, max: 6 }, ...stored }, { class: named("classes", name) });
  table.load({ hitDie: [3, 4] });
  return table;
}
const levelUp = (level: number, more = {}) => ({ do: "levelUp", by: "wren", level, ...more }) as const;
const standing = (table) => {
  const { affairs, hp, maxHp } = table.get("wren");
  return [affairs.level, hp, maxHp];
};
const lines = (table, card) =>
  table
    .card(card)
    .events.flatMap(({ type, what, words, figure }) =>
      type === "entry" ? [words?.name ?? what, figure].join(" ").trim() : [],
    );

it("a level is one card that says what changed, and Undo and Apply go back and forth", async () => {
  const table = withWren("Cleric", { level: 4, xp: 12000, abilities: { con: 13 } });
  const card = await table.act(levelUp(5), "ann");
  expect(lines(table, card)).toEqual([
    ...["level", "hitPoints 6 → 10", "attack +0 → +2", "deathSave 11 → 9", "wandsSave 12 → 10"],
    ...["paralysisSave 14 → 12", "breathSave 16 → 14", "spellsSave 15 → 12", "slots 1 → 2", "turning 4 → 5"],
    "nextLevel 25,000",
  ]);
  expect(standing(table)).toEqual([5, 9, 10]);
  await table.press(card, { do: "undo" });
  expect(standing(table)).toEqual([4, 5, 6]);
  await table.press(card, { do: "apply" });
  expect(standing(table)).toEqual([5, 9, 10]);
});

it("tells a thief's skills, and a dwarf's last level with no die", async () => {
  const thief = withWren("Thief", { level: 2, xp: 2400 });
  expect(lines(thief, await thief.act(levelUp(3)))).toEqual(
    expect.arrayContaining(["Open locks 20% → 25%", "Hear noise 2 → 3"]),
  );
  const dwarf = withWren("Dwarf", { level: 11, xp: 660000, abilities: { con: 18 } });
  expect(lines(dwarf, await dwarf.act(levelUp(12)))).toEqual(["level", "hitPoints 6 → 9", "topLevel"]);
});

it("asking twice gives one level, though there is XP for two", async () => {
  const table = withWren("Fighter", { xp: 4000 });
  const cards = await Promise.all([table.act(levelUp(2), "ann"), table.act(levelUp(2))]);
  expect(cards.map((card) => table.card(card).state)).toEqual(["applied", "blocked"]);
  expect(standing(table)).toEqual([2, 8, 9]);
});

it.each([
  ["too little XP", { xp: 1999 }, levelUp(2), "ann", { block: { reason: "tooLittleXp" } }],
  ["a player's override", { xp: 0 }, levelUp(2, { override: true }), "ann", { state: "refused" }],
  ["another's character", { xp: 2000 }, levelUp(2), "bob", { state: "refused" }],
  ["a level skipped", { xp: 9000 }, levelUp(3), "ann", { block: { reason: "notNextLevel" } }],
  [
    "the top level",
    { level: 8, xp: 1e6 },
    levelUp(9, { override: true }),
    undefined,
    { block: { reason: "topLevel" } },
  ],
])("%s gives no level", async (_, stored, deal, user, card) => {
  const table = withWren("Halfling", stored);
  const before = standing(table);
  expect(table.card(await table.act(deal, user))).toMatchObject(card);
  expect(standing(table)).toEqual(before);
});

it("the GM may give a level early, and a die gives at least 1", async () => {
  const table = withWren("Elf", { abilities: { con: 3 } });
  await table.act(levelUp(2, { override: true }));
  expect(standing(table)).toEqual([2, 6, 7]);
});

it("levels are undone last first, and that fells nobody", async () => {
  const table = withWren("Fighter", { xp: 4000 });
  const [second, third] = [await table.act(levelUp(2)), await table.act(levelUp(3))];
  await table.press(second, { do: "undo" });
  expect(standing(table)).toEqual([3, 12, 13]);
  await table.act({ do: "setHp", target: "wren", hp: 2 });
  for (const card of [third, second]) await table.press(card, { do: "undo" });
  expect([...standing(table), table.conditions("wren")]).toEqual([1, 1, 6, []]);
});

it("a level for one who has been deleted is refused", async () => {
  const table = withWren("Fighter", { xp: 2000 });
  table.world.figures.delete("wren");
  table.world.bodies.delete("Actor.wren");
  expect(table.card(await table.act(levelUp(2)))).toMatchObject({ state: "blocked", block: { reason: "gone" } });
});

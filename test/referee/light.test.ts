import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { brightestOf, lightsOf } from "../../src/rules/light/lights.ts";
import { ACTOR_SHEETS } from "../../src/rules/sheets/actors.ts";
import { burdenOf } from "../../src/rules/sheets/character.ts";
import { runs } from "../effort.ts";
import { able, at, Bout, gear, rulesOf, weapon } from "../rules/bout.ts";
import { lantern, lightSpell, oil, torches } from "../rules/lights.ts";
import { addCharacter, thing, town } from "./campaign.ts";
import { wareOf } from "./memory/books.ts";
import { Table } from "./memory/table.ts";

const TURN = 600;
const shield = { ...gear({ id: "shield", state: "held" }), type: "shield" as const };

function delve(items = [weapon(), shield, torches(), lantern(), oil(), lightSpell], friend = [weapon()]) {
  const table = new Table(rulesOf("glory"), { hero: { owner: "ann", items }, friend: { owner: "bob", items: friend } });
  const told = (card: string) => table.card(card).events.map(({ type }) => type);
  return {
    table,
    told,
    use: (item = "torch", targets: string[] = []) => table.act({ do: "use", by: "hero", item, targets }, "ann"),
    handle: (how, item = "torch") => table.act({ do: "handle", by: "hero", item, how }, "ann"),
    pass: (turns: number) => table.act({ do: "passTime", seconds: turns * TURN }),
    item: (id = "torch", of = "hero") => table.get(of).items.find((item) => item.id === id),
    lights: (of = "hero") => lightsOf(table.get(of), table.world.almanac.now),
    refusal: (card: string) => table.card(card).block?.reason,
  };
}

describe("a torch", () => {
  test("takes the shield's hand, gutters once in its last turn, and goes out on time", async () => {
    const { use, pass, told, item, lights } = delve();
    expect(told(await use())).toEqual(["stowed", "lit"]);
    expect([item(), item("shield")]).toMatchObject([{ quantity: 5, state: "held" }, { state: "stowed" }]);
    expect(told(await pass(4))).not.toContain("gutters");
    expect(told(await pass(1))).toContain("gutters");
    expect(told(await pass(0.5))).not.toContain("gutters");
    expect(lights()).toMatchObject([{ radius: 30, secondsLeft: TURN / 2 }]);
    expect(told(await pass(0.5))).toContain("burntOut");
    expect([lights(), item()]).toMatchObject([[], { quantity: 5, state: "stowed", burnLeft: 0 }]);
  });

  test("keeps what is left while it is out or put away, and is lit again for nothing", async () => {
    const { use, pass, handle, told, item, lights } = delve([torches({ quantity: 1 })]);
    await use();
    await pass(2);
    expect(told(await use())).toEqual(["putOut"]);
    await pass(100);
    expect(told(await use())).toEqual(["relit"]);
    await pass(1);
    expect(told(await handle("stow"))).toEqual(["stowed", "putOut"]);
    await use();
    expect([lights(), item()]).toMatchObject([[{ secondsLeft: 3 * TURN }], { quantity: 0 }]);
  });

  test("goes out in a combat's rounds", async () => {
    const { table, use, pass, lights } = delve();
    await use();
    await pass(5.98);
    await table.beginCombat();
    await table.nextRound();
    expect(lights()).toHaveLength(1);
    await table.nextRound();
    expect(lights()).toEqual([]);
  });

  test("is whole again after Undo, however late, and burns again when its end is undone", async () => {
    const { table, use, pass, lights } = delve();
    await table.moveClock(6e10);
    const { items } = table.get("hero");
    const lit = await use();
    await pass(5);
    await table.press(await pass(1), { do: "undo" });
    expect(lights()).toMatchObject([{ secondsLeft: TURN }]);
    await table.press(lit, { do: "undo" });
    expect(table.get("hero").items).toEqual(items);
  });

  test("gains nothing when time that passed before it was lit is undone", async () => {
    const { table, use, pass, lights } = delve();
    const earlier = await pass(3);
    await use();
    await table.press(earlier, { do: "undo" });
    await pass(1);
    expect(lights()).toMatchObject([{ secondsLeft: 5 * TURN }]);
  });

  test.each(["burning", "put out"])("that is %s is left alone by the Undo of an earlier one's end", async (state) => {
    const { table, use, pass, item } = delve();
    await use();
    await pass(5);
    const last = await pass(1);
    await use();
    if (state === "put out") await use();
    await table.press(last, { do: "undo" });
    expect(item()).toMatchObject({ quantity: 4, litAt: state === "burning" ? 5 * TURN : null, burnLeft: 6 * TURN });
    expect(table.card(last).kept).toMatchObject([{ item: "torch" }]);
  });

  test("burns on when an earlier one's lighting is undone", async () => {
    const { table, use, pass, item, lights } = delve([torches()]);
    const first = await use();
    await pass(6);
    await use();
    await table.press(first, { do: "undo" });
    expect([lights(), item()]).toMatchObject([[{ secondsLeft: 6 * TURN }], { quantity: 5, state: "held" }]);
  });

  test("has its whole hour when its lighting is applied again, or every turn is undone out of order", async () => {
    const { table, use, pass, lights } = delve();
    const lit = await use();
    await table.press(lit, { do: "undo" });
    const turns = [await pass(12)];
    await table.press(lit, { do: "apply" });
    expect(lights()).toMatchObject([{ secondsLeft: 6 * TURN }]);
    turns.push(await pass(6));
    for (const turn of turns) await table.press(turn, { do: "undo" });
    await pass(1);
    expect(lights()).toMatchObject([{ secondsLeft: 5 * TURN }]);
    await table.press(lit, { do: "undo" });
    expect([lights(), table.card(lit).kept]).toEqual([[], []]);
  });

  test("burns where it fell until it is picked up, or left for another", async () => {
    const { table, use, pass, handle, item, lights } = delve();
    await use();
    await handle("drop");
    await table.act({ do: "move", by: "hero", to: at(0, 3) }, "ann");
    expect(lights()).toMatchObject([{ isDropped: true, place: { at: at(0) } }]);
    await handle("pickUp");
    expect([lights(), item()]).toMatchObject([[{ place: null }], { state: "held" }]);
    await handle("drop");
    await pass(2);
    await use();
    expect(lights()).toMatchObject([{ secondsLeft: 6 * TURN }, { secondsLeft: 4 * TURN, place: { at: at(0, 3) } }]);
    await pass(4);
    expect([lights(), item()]).toMatchObject([[{ secondsLeft: 2 * TURN }], { quantity: 4 }]);
  });

  test("goes to another only with its whole stack, and only to a free hand", async () => {
    const { table, use, lights, refusal } = delve(undefined, [weapon(), shield]);
    const give = (more = {}) => table.act({ do: "give", by: "hero", target: "friend", item: "torch", ...more }, "ann");
    await use();
    await give({ count: 2 });
    expect([lights().length, lights("friend").length]).toEqual([1, 0]);
    expect(refusal(await give())).toBe("noHandForFlame");
    await table.act({ do: "handle", by: "friend", item: "shield", how: "stow" }, "bob");
    const given = await give();
    expect([lights().length, lights("friend").length]).toEqual([0, 1]);
    await table.press(given, { do: "undo" });
    expect([lights().length, lights("friend").length]).toEqual([1, 0]);
  });
});

describe("a lit torch's spares", () => {
  const light = (more = {}) => ({
    weight: 1,
    cost: 1,
    abilities: [{ effects: [{ type: "light", radius: 30, lasts: "6 turns", ...more }] }],
  });
  const stack = (quantity: number) => ({ torch: thing("Torch", "gear", { ...light(), quantity }) });
  const lit = async (quantity: number) => {
    const table = town();
    addCharacter(table, "elf", "ann", {}, stack(quantity));
    addCharacter(table, "dwarf", "bob", {}, stack(3));
    await table.act({ do: "use", by: "elf", item: "torch", targets: [] });
    return table;
  };

  test("are sold without it", async () => {
    const table = await lit(6);
    await table.act({ do: "sell", by: "elf", item: "torch" });
    expect(table.get("elf").items).toMatchObject([{ quantity: 0, litAt: 0, burnLeft: 6 * TURN }]);
  });

  test("go back without it when their gift is undone", async () => {
    const table = await lit(1);
    const gift = await table.act({ do: "give", by: "dwarf", target: "elf", item: "torch", count: 2, onto: "torch" });
    await table.press(gift, { do: "undo" });
    expect([table.get("elf").items, table.get("dwarf").items]).toMatchObject([[{ litAt: 0 }], [{ quantity: 3 }]]);
  });

  test("are still carried while it lies on the ground, as a lantern or a dropped bundle is not", () => {
    const load = (system: object) =>
      burdenOf(rulesOf("glory"), v.parse(ACTOR_SHEETS.character, {}), [
        wareOf("light", thing("Light", "gear", { state: "dropped", quantity: 5, ...system })),
      ]).load;
    const alight = { litAt: 0, burnLeft: TURN };
    expect([{ ...light(), ...alight }, light(), { ...light({ fuel: "oil" }), ...alight }].map(load)).toEqual([5, 0, 0]);
  });
});

test("a lantern takes a flask for each filling, and says when there is none", async () => {
  const { use, pass, item, refusal } = delve([lantern(), oil(1)]);
  await use("lantern");
  expect([item("lantern"), item("oil")]).toMatchObject([{ quantity: 1, burnLeft: 24 * TURN }, { quantity: 0 }]);
  await pass(24);
  expect(item("lantern")).toMatchObject({ state: "held", litAt: null });
  expect(refusal(await use("lantern"))).toBe("noFuel");
});

test("the GM alone says what is left of a flame or a spell, and the furthest reaching shows", async () => {
  const { table, use, pass, lights } = delve();
  const set = (light: string, turns: number, user?: string) =>
    table.act({ do: "setLight", by: "hero", light, seconds: turns * TURN }, user);
  await use();
  await use("light", ["hero"]);
  await pass(1);
  expect(table.card(await set("torch", 9, "ann")).state).toBe("refused");
  await set("torch", 2);
  await set(lights()[1].id, 3);
  expect(brightestOf(lights())).toMatchObject({ radius: 30, secondsLeft: 2 * TURN });
  const ended = await set("torch", 0);
  expect(brightestOf(lights())).toMatchObject({ radius: 15, secondsLeft: 3 * TURN });
  await table.press(ended, { do: "undo" });
  expect(lights()).toHaveLength(2);
});

test("time gives the same lights in one step as in many", async () => {
  const spans = fc.array(fc.constantFrom(1, 59, 600, 1234, 3000, 7200), { minLength: 2, maxLength: 5 });
  const after = async (steps: number[]) => {
    const { table, use, handle } = delve();
    await use();
    await handle("drop");
    await table.act({ do: "passTime", seconds: 700 });
    for (const item of ["torch", "lantern", "light"]) await use(item, ["hero"]);
    for (const seconds of steps) await table.act({ do: "passTime", seconds });
    return table.get("hero");
  };
  await fc.assert(
    fc.asyncProperty(spans, async (steps) => {
      expect(await after(steps)).toEqual(await after([steps.reduce((sum, step) => sum + step)]));
    }),
    { numRuns: runs(40), seed: 1 },
  );
});

describe("a flame falls", () => {
  const lit = () => torches({ state: "held", litAt: 0, burnLeft: 3600 });
  const fight = (b = {}, setting = {}) =>
    new Bout(
      rulesOf("glory"),
      { a: { items: [weapon({ damage: "10" })] }, b: { hp: 60, maxHp: 60, items: [weapon(), lit()], ...b } },
      { time: 0, ...setting },
    );
  const MISHAPS = {
    "with a stagger": (bout) => bout.attack({ toHit: [4, 8], staggerSave: [1], staggerDrop: [1] }),
    "with a fumble": (bout) => bout.attack({ toHit: [3, 1] }, { by: "b", target: "a" }),
    "with its bearer": (bout) => bout.do({ do: "damage", targets: ["b"], amount: 200 }),
  };

  test.each(Object.entries(MISHAPS))("%s, and Undo puts it back in the hand", (_, befall) => {
    const bout = fight();
    const played = befall(bout);
    expect(lightsOf(bout.get("b"))).toMatchObject([{ isDropped: true, place: { by: "b", at: bout.get("b").at } }]);
    bout.undo(played);
    expect([bout.get("b").items[1], bout.get("b").memory]).toEqual([lit(), {}]);
  });

  test("and burns on with no map", () => {
    const bout = fight({ at: null }, { clock: null });
    MISHAPS["with its bearer"](bout);
    expect(lightsOf(bout.get("b"))).toMatchObject([{ isDropped: true, place: null }]);
  });
});

test("any item can be a light: one that is worn takes no hand, and one that always glows needs no lighting", async () => {
  const circlet = torches({ abilities: [able({ cost: 0, effects: [{ type: "light", radius: 10, worn: true }] })] });
  const blade = weapon({ abilities: [able({ trigger: "always", effects: [{ type: "light", radius: 20 }] })] });
  const { use, pass, handle, item, lights } = delve([blade, shield, circlet]);
  await use();
  await pass(1000);
  expect([item(), item("shield")]).toMatchObject([{ state: "worn", quantity: 6 }, { state: "held" }]);
  expect(lights().map(({ radius }) => radius)).toEqual([10, 20]);
  await handle("stow", "weapon");
  expect(lights().map(({ radius }) => radius)).toEqual([10]);
});

import { expect, it } from "vitest";
import { Bout, rulesOf, weapon } from "../bout.ts";
import { attack, GLORY, HIT, play } from "../scenarios.ts";

it.each([
  [0, 15, "broken", 0],
  [0, 16, "held", 0],
  [2, 13, "held", 1],
  [2, 14, "held", 2],
  [1, 14, "held", 0],
  [15, 1, "held", 15],
  [-1, 16, "broken", -1],
  [-5, 20, "broken", -5],
])("leaves a weapon of plus %i that saves with %i %s, at plus %i", (plus, face, state, after) => {
  const step = attack({ toHit: [1, 1], weaponSave: [face] });
  expect(play(GLORY, { a: { weapon: { plus } } }, step)).toMatchObject({ a: { weapon: { state, plus: after } } });
});

it("breaks a weapon that has lost its last plus", () => {
  const step = attack({ toHit: [1, 1], weaponSave: [2] });
  expect(play(GLORY, { a: { weapon: { plus: 1 } } }, step, step, attack({ toHit: HIT }))).toMatchObject({
    results: ["fumble", "fumble", "blocked"],
    a: { weapon: { state: "broken", plus: 0 } },
  });
});

it("breaks even a magic weapon with no save when the packet is off", () => {
  expect(play({ ...GLORY, fumbles: false }, { a: { weapon: { plus: 3 } } }, attack({ toHit: [1, 1] }))).toMatchObject({
    a: { weapon: { state: "broken", plus: 3 } },
  });
});

it.each([
  [{ kind: "natural" }, 1, { state: "held" }],
  [{ kind: "natural" }, 3, { state: "held" }],
  [null, 1, null],
  [{ traits: ["attached"] }, 3, { state: "held" }],
  [{ traits: ["attached"] }, 1, { state: "broken" }],
  [{ kind: "missile" }, 3, { state: "dropped" }],
])("leaves %j fumbled with a %i as %j", (held, d6, after) => {
  expect(play(GLORY, { a: { weapon: held } }, attack({ toHit: [d6, 1], weaponSave: [1] }))).toMatchObject({
    result: "fumble",
    a: { weapon: after },
  });
});

it("lets the GM choose when there is no d6", () => {
  const bout = new Bout(rulesOf("glory", { rollToHit: false }));
  expect(bout.attack({ toHit: [1] }).told("offered")).toMatchObject(
    ["drop", "break", "miss"].map((mishap) => ({ gmOnly: true, intent: { do: "fumble", mishap } })),
  );
  bout.do({ do: "fumble", by: "a", item: "weapon", mishap: "break" }, { weaponSave: [15] });
  expect(bout.get("a").items).toMatchObject([{ state: "broken" }]);
});

it.each([
  [true, "pickedUpSlowly"],
  [false, "pickedUp"],
] as const)("with the packet on (%s), tells of picking up as %s", (fumbles, event) => {
  const bout = new Bout(rulesOf("glory", { fumbles }), { a: { items: [weapon({ state: "dropped" })] } });
  expect(bout.do({ do: "handle", by: "a", item: "weapon", how: "pickUp" }).told(event)).toHaveLength(1);
  expect(bout.get("a").items).toMatchObject([{ state: "held" }]);
});

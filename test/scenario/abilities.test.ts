import { expect, it } from "vitest";
import { replay } from "../../src/scenario/replay.ts";

const breath = {
  name: "Breath",
  area: { shape: "cone", size: 30 },
  save: { save: "breath" },
  effects: [{ type: "damage", formula: "@hp", damageType: "fire", onSave: "half" }],
};

const play = (dragon: object, ...steps: object[]) =>
  replay({
    rules: { preset: "glory" },
    creatures: { dragon: { hp: 12, ...dragon }, knight: { hitDice: 4 }, squire: {}, imp: { immunities: ["fire"] } },
    steps,
  });

it("a scenario's creature uses an ability by name, on an area", () => {
  const step = { do: "use", by: "dragon", ability: "Breath", aim: [3, 0], dice: { save: [20, 1, 1] } };
  expect(play({ abilities: [breath] }, step)).toMatchObject({
    faults: [],
    report: { creatures: { knight: { hp: 14 }, squire: { hp: 8 }, imp: { hp: 20 } } },
  });
});

it("its weapon's abilities go with a hit, and a drained level costs 1 on an attack", () => {
  const weapon = { damage: "1", abilities: [{ trigger: "hit", effects: [{ type: "drain", levels: 1 }] }] };
  const blow = (by: string, target: string) => ({ do: "attack", by, target, dice: { toHit: [1, 10], damage: [1] } });
  const { report } = play({ weapon }, blow("dragon", "knight"), blow("knight", "dragon"));
  expect(report).toMatchObject({ steps: [{ result: "hit" }, { result: "miss" }], creatures: { knight: { hp: 14 } } });
});

it.each([
  [{ abilities: [breath] }, { ability: "Breth" }, /has no ability "Breth" to use; did you mean "Breath"/],
  [{}, {}, /"dragon" has no ability 0 to use/],
  [
    { abilities: [{ ...breath, save: undefined }] },
    {},
    /abilities.0.*effects.0.onSave, it needs the ability to have a save/,
  ],
  [{ abilities: [{ ...breath, aera: {} }] }, {}, /aera: there is no such field/],
  [{ abilities: [{ effects: [{ type: "damage" }] }] }, {}, /effects.0.formula/],
  [{ abilities: [{ area: { shape: "cone" } }] }, {}, /area.size/],
  [{ abilities: [{ save: {} }] }, {}, /save.save/],
  [{ immunities: ["fier"] }, {}, /immunities.0/],
])("names what is wrong with %j", (dragon, step, fault) => {
  expect(play(JSON.parse(JSON.stringify(dragon)), { do: "use", by: "dragon", ...step }).faults).toEqual([
    expect.stringMatching(fault),
  ]);
});

it("a poison needs only its own fields, and comes due as the rounds are played", () => {
  const dies = { effects: [{ type: "condition", condition: "dead" }] };
  const abilities = [{ effects: [{ type: "condition", condition: "poisoned", lasts: "1", later: dies }] }];
  const { report, faults } = play({ abilities }, { do: "use", by: "dragon", targets: ["squire"] }, { do: "round" });
  expect([faults, report]).toMatchObject([[], { creatures: { squire: { conditions: ["dead"] } } }]);
});

import { describe, expect, it } from "vitest";
import { OPEN_FIELD } from "../../src/engine/situation.ts";
import { SeededDice } from "../../src/forecast/seeded-dice.ts";
import { standingOf } from "../../src/rules/abilities/standing.ts";
import { resolve } from "../../src/rules/game/resolve.ts";
import { RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { fitted } from "../../src/rules/mechanics/bearing.ts";
import { speedOf } from "../../src/rules/mechanics/condition-effects.ts";
import { freeHands, wieldBlock } from "../../src/rules/mechanics/hands.ts";
import type { ConditionName } from "../../src/rules/model/condition.ts";
import { isCarried, type Item } from "../../src/rules/model/item.ts";
import { able, gear, marked, rulesOf, varied, weapon } from "./bout.ts";

const granting = (grants: object) => [able({ trigger: "always", effects: [{ type: "grant", grants }] })];
const hook = {
  ...weapon({ id: "hook", grip: "offHand", traits: ["attached"] }),
  abilities: granting({ falseArm: true }),
};
const peg = { ...gear({ id: "peg", state: "worn" }), abilities: granting({ falseLeg: true }) };
const sword = weapon({ id: "sword" });
const shield = { ...gear({ id: "shield", state: "held", ac: 1 }), type: "shield" as const };

const body = (items: Item[], ...lost: ConditionName[]) =>
  varied({ id: "hero", rank: "pc", speed: 40, items, conditions: marked(...lost), ...standingOf(items) });
const held = (items: readonly Item[]) =>
  items.filter(isCarried).flatMap(({ id, state }) => (state === "held" ? id : []));

function draw(hero: ReturnType<typeof body>, item: string) {
  const situation = { actionId: "a", creatures: new Map([["hero", hero]]), field: OPEN_FIELD, clock: null };
  const drawn = resolve(
    rulesOf("combined"),
    situation,
    { do: "handle", by: "hero", item, how: "draw" },
    new SeededDice(1),
  );
  return drawn.status === "resolved" ? held(drawn.creatures.get("hero")?.items ?? []) : drawn;
}

describe("a peg leg", () => {
  it.each([
    [[peg], ["legLost"], 30],
    [[{ ...peg, state: "stowed" }], ["legLost"], 20],
    [[peg], [], 40],
    [[peg], ["legLost", "legLost"], 20],
    [[peg], ["legLost", "disabled"], 20],
  ] as [Item[], ConditionName[], number][])("case %#: with %2$j leaves its speed", (items, lost, feet) => {
    expect(speedOf(RULEBOOK, body(items, ...lost))).toBe(feet);
  });
});

describe("a hook", () => {
  it("lets the lost arm bear a shield and strike, beside a sword in the other hand", () => {
    expect(held(fitted(body([sword, shield], "armLost")))).toEqual(["sword"]);
    const hero = body([sword, shield, hook], "armLost");
    expect([held(fitted(hero)), wieldBlock(hero, hook)]).toEqual([["sword", "shield", "hook"], null]);
  });

  it("wields nothing, and holds nothing but a shield", () => {
    const torch = gear({ id: "torch", state: "held" });
    expect(held(fitted(body([sword, torch, hook], "armLost")))).toEqual(["sword", "hook"]);
    const greatsword = weapon({ id: "great", grip: "twoHanded", state: "stowed" });
    expect(draw(body([hook, greatsword], "armLost"), "great")).toMatchObject({ block: { reason: "armLost" } });
  });

  it("leaves the good hand free, whichever it is", () => {
    const hero = { ...body([hook, shield]), conditions: [{ id: "a", name: "armLost", limb: "primary" } as const] };
    expect(freeHands({ ...hero, items: fitted(hero) })).toEqual(["off"]);
  });

  it("is put on without putting anything away, and takes the shield with it when it comes off", () => {
    expect(draw(body([sword, { ...hook, state: "stowed" }], "armLost"), "hook")).toEqual(["sword", "hook"]);
    expect(held(fitted(body([sword, shield, { ...hook, state: "stowed" }], "armLost")))).toEqual(["sword"]);
  });

  it("fits one stump, and none on a whole body", () => {
    expect(held(fitted(body([hook, { ...hook, id: "second" }], "armLost")))).toEqual(["hook"]);
    expect(held(fitted(body([hook])))).toEqual([]);
    expect(draw(body([{ ...hook, state: "stowed" }]), "hook")).toMatchObject({ block: { reason: "noStump" } });
  });
});

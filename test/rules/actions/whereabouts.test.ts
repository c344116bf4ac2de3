import { describe, expect, it } from "vitest";
import { OPEN_FIELD } from "../../../src/engine/situation.ts";
import { weaponsAgainst } from "../../../src/rules/game/choices.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import { isRanged, type Weapon } from "../../../src/rules/model/item.ts";
import { holdsOf, partnerOf } from "../../../src/rules/packets/maneuvers/grips.ts";
import { at, Bout, marked, power, rulesOf, weapon } from "../bout.ts";

const bow = weapon({ id: "bow", kind: "missile", routine: 0 });
const walk = (bout: Bout, x: number, more = {}) => bout.do({ do: "move", by: "a", to: at(x, 0), ...more }).result;

describe("a creature on another map", () => {
  const field = { ...OPEN_FIELD, elsewhere: { b: "cellar", c: "cellar" } };
  const items = [weapon(), bow, power("spell", { damage: "1d6" }), power("potion", { healing: "1d6" })];

  it.each<[string, Intent]>([
    ["a blow", { do: "attack", by: "a", target: "b", weapon: "weapon" }],
    ["a blow of its own", { do: "attack", by: "b", target: "a", weapon: "weapon" }],
    ["a shot", { do: "attack", by: "a", target: "b", weapon: "bow", range: 10 }],
    ["a trip", { do: "maneuver", by: "a", target: "b", weapon: null, maneuver: "trip" }],
    ["typed damage", { do: "damage", by: "a", targets: ["b"], amount: 3 }],
    ["a spell", { do: "beginSpell", by: "a", item: "spell", targets: ["b"] }],
    ["a potion", { do: "potion", by: "a", item: "potion", target: "b" }],
    ["first aid", { do: "firstAid", by: "a", target: "b" }],
  ])("is out of reach of %s", (_, intent) => {
    const bout = new Bout(rulesOf("combined"), { a: { items }, b: { at: null } }, { field });
    expect(bout.do(intent).result).toBe("elsewhere");
  });

  it("stops engaging those whom it has left, and not those who are with it", () => {
    const b = { at: null, engaging: ["a", "c"] };
    const bout = new Bout(
      rulesOf("combined"),
      { a: { engagedBy: ["b"] }, b, c: { at: null, engagedBy: ["b"] } },
      { field },
    );
    bout.do({ do: "settle", who: ["b"] });
    expect(bout.get("b").engaging).toEqual(["c"]);
  });
});

it("refuses a move that began where the mover no longer is", () => {
  const bout = new Bout(rulesOf("combined"));
  expect(walk(bout, -2, { from: at(0) })).toBe("moved");
  expect(walk(bout, -9, { from: at(0), override: true })).toBe("movedSince");
  expect(bout.get("a").at).toEqual(at(-2));
});

describe("a dropped weapon", () => {
  function dropped() {
    const bout = new Bout(rulesOf("combined"), { b: { at: at(9), items: [] } });
    bout.do({ do: "handle", by: "a", item: "weapon", how: "drop" });
    return { bout, pickUp: () => bout.do({ do: "handle", by: "a", item: "weapon", how: "pickUp" }) };
  }

  it("is picked up from beside where it fell, and no further", () => {
    const { bout, pickUp } = dropped();
    walk(bout, -2);
    expect(pickUp().result).toBe("liesOutOfReach");
    walk(bout, -1);
    expect(pickUp().result).toBe("done");
    expect(bout.get("a").memory).toEqual({});
  });

  it("lies there again when its picking up is undone", () => {
    const { bout, pickUp } = dropped();
    bout.undo(pickUp());
    walk(bout, -5);
    expect(pickUp().result).toBe("liesOutOfReach");
  });

  it("is not handed to someone far from it", () => {
    expect(dropped().bout.do({ do: "give", by: "a", target: "b", item: "weapon" }).result).toBe("liesOutOfReach");
  });

  it("is fetched freely once the combat is over", () => {
    const { bout, pickUp } = dropped();
    walk(bout, -5);
    bout.setClock(null);
    expect(pickUp().result).toBe("done");
  });
});

describe("a grapple", () => {
  const strong = { attackBonus: 5, traits: ["improvedGrapple"] } as const;
  const wrestle = (bout: Bout, by: string, target: string, maneuver: "grapple" | "pin") =>
    bout.do({ do: "maneuver", by, target, weapon: null, maneuver }, { toHit: [19] });

  it("is not let go of by one who has been pinned in it", () => {
    const bout = new Bout(rulesOf("d20house"), { a: strong, b: strong });
    wrestle(bout, "a", "b", "grapple");
    wrestle(bout, "b", "a", "pin");
    expect(bout.do({ do: "letGo", by: "a" }).result).toBe("condition");
    expect(bout.conditions("a")).toEqual(["grappling", "pinned"]);
  });

  it("is escaped from the partner who is targeted, or else from the one who pins", () => {
    const bout = new Bout(rulesOf("d20house"), { a: strong, c: strong });
    wrestle(bout, "a", "b", "grapple");
    wrestle(bout, "c", "b", "grapple");
    expect([partnerOf(bout.get("b"), ["c"]), partnerOf(bout.get("b"), ["bystander"])]).toEqual(["c", "a"]);
    expect(holdsOf(bout.get("b"))).toEqual([]);
    wrestle(bout, "c", "b", "pin");
    expect([partnerOf(bout.get("b"), []), partnerOf(bout.get("b"), ["a"])]).toEqual(["c", "a"]);
  });
});

describe("the weapon chosen for a monster", () => {
  function chosen(a: object, b: object, isPreferred?: (held: Weapon) => boolean) {
    const { rules, situation } = new Bout(rulesOf("combined"), { a: { items: [bow, weapon()], ...a }, b });
    const by = situation.creatures.get("a");
    return by && weaponsAgainst(rules, situation, by, "b", isPreferred).map(({ id }) => id);
  }
  const isMelee = (held: Weapon) => !isRanged(held);

  it("is its usual one, unless that is refused and another is not", () => {
    expect(chosen({}, {})).toEqual(["bow"]);
    expect(chosen({ engagedBy: ["b"] }, { engaging: ["a"] })).toEqual(["weapon"]);
  });

  it("is the preferred one only where that can be used", () => {
    expect([chosen({}, {}, isMelee), chosen({}, { at: at(6) }, isMelee)]).toEqual([["weapon"], ["bow"]]);
  });

  it("is not a long weapon against a foe that has closed", () => {
    const items = [weapon({ id: "pike", traits: ["noClose"], routine: 0 }), weapon()];
    expect(chosen({ items, engagedBy: ["b"] }, { engaging: ["a"] }, isMelee)).toEqual(["weapon"]);
  });

  it("is the usual one when nothing would do", () => {
    expect(chosen({ conditions: marked("stunned") }, {})).toEqual(["bow"]);
  });
});

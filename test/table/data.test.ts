import fc from "fast-check";
import { afterEach, describe, expect, it } from "vitest";
import { ArrayField, nullPolicy, NumberField, SchemaField, StringField } from "../../tools/table/client/data/fields.ts";
import { strict } from "../../tools/table/client/core/strict.ts";
import { applyChanges, deepClone, difference, expandObject } from "../../tools/table/common/data.ts";

describe("an update", () => {
  it("expands dotted keys, merges objects and replaces arrays", () => {
    const changes = expandObject({ "hp.value": 3, tags: ["c"], flags: { "a.b": 1 } });
    expect(applyChanges({ hp: { value: 7, max: 7 }, tags: ["a", "b"] }, changes)).toEqual({
      hp: { value: 3, max: 7 },
      tags: ["c"],
      flags: { a: { b: 1 } },
    });
  });

  it("merges arrays when the table is told to get that wrong", () => {
    expect(applyChanges({ tags: ["a", "b"] }, { tags: ["c"] }, true)).toEqual({ tags: ["c", "b"] });
  });

  it("is found by diffing, for any two objects", () => {
    const key = fc.constantFrom("a", "b", "c");
    const { object } = fc.letrec((tie) => ({
      object: fc.dictionary(
        key,
        fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.constant(null), fc.array(fc.nat(1)), tie("object")),
      ),
    }));
    fc.assert(
      fc.property(object, object, (before, after) => {
        expect(applyChanges(deepClone(before), difference(before, after))).toEqual(after);
        expect(difference(before, deepClone(before))).toEqual({});
      }),
    );
  });
});

describe("a field", () => {
  const points = () => new NumberField({ required: true, nullable: false, initial: 4, min: 0, max: 9, integer: true });
  afterEach(() => (nullPolicy.takesInitial = false));

  it.each([
    ["+2", 2],
    [" 3 ", 3],
    [50, 9],
    [-1, 0],
    [2.6, 3],
    [undefined, 4],
  ])("cleans %j to %j", (given, cleaned) => {
    expect(points().$clean(given, "hp")).toBe(cleaned);
  });

  it("refuses text as a number, and a value outside its choices", () => {
    expect(() => points().$clean("abc", "hp")).toThrow("hp: must be a number");
    expect(() => new StringField({ choices: ["a"] }).$clean("", "kind")).toThrow("blank");
    expect(() => new ArrayField(new StringField({ choices: ["a"] })).$clean(["a", "b"], "kinds")).toThrow("kinds.1");
  });

  it("takes null if it is nullable, refuses it on v13 and starts again on v14", () => {
    expect(new NumberField().$clean("", "hp")).toBeNull();
    expect(() => points().$clean(null, "hp")).toThrow("may not be null");
    nullPolicy.takesInitial = true;
    expect(points().$clean(null, "hp")).toBe(4);
  });

  it("drops keys outside the schema, and cannot have two parents", () => {
    const hp = points();
    expect(new SchemaField({ hp }).$clean({ extra: 1 }, "system")).toEqual({ hp: 4 });
    expect(() => new SchemaField({ hp })).toThrow("two parents");
  });
});

it("a strict object throws on any member but its own and the listed absences", async () => {
  const game = strict("game", { ready: true }, ["dice3d"]);
  expect([game.ready, Reflect.get(game, "dice3d")]).toEqual([true, undefined]);
  expect(() => Reflect.get(game, "socket")).toThrow("no game.socket");
  expect(await Promise.resolve(game)).toBe(game);
});

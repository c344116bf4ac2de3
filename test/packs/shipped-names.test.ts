import { expect, test } from "vitest";
import { packs } from "./shipped.ts";

/** A monster's attacks and powers are read from their words, and never known by name. */
const UNNAMED = ["attacks", "powers"];

test("the converter knows every shipped item by its English name and its id", async () => {
  const names = {};
  for (const { name: pack, documents } of packs.filter(({ type, name }) => type === "Item" && !UNNAMED.includes(name)))
    for (const { type, name, _id } of documents) (names[type] ??= {})[name] = `${pack} ${_id}`;
  await expect(`${JSON.stringify(names, null, 2)}\n`).toMatchFileSnapshot("../../src/convert/shipped-names.json");
});

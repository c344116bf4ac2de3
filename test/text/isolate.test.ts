import { expect, it } from "vitest";
import { isolate } from "../../src/text/isolate.ts";

it("isolates only a name that runs from right to left", () => {
  expect(["Orc 1", "Ægir", "דוד 2", "سيف"].map(isolate)).toEqual([
    "Orc 1",
    "Ægir",
    "\u2068דוד 2\u2069",
    "\u2068سيف\u2069",
  ]);
});

import { expect, it } from "vitest";
import { FORMAT } from "../../src/foundry/migrations/format.ts";
import { MIGRATIONS } from "../../src/foundry/migrations/steps.ts";

it("has a step for each format, in order, up to the present one", () => {
  expect(MIGRATIONS.map(({ format }) => format)).toEqual(Array.from({ length: FORMAT }, (_, before) => before + 1));
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_OVERLAY, overlaid } from "../../src/foundry/glow/overlay.ts";
import { giveLight } from "../../src/foundry/migrations/lights.ts";
import { abilitiesOf } from "../../src/rules/sheets/abilities-of.ts";
import { runs } from "../effort.ts";
import { named } from "../packs/shipped.ts";

test("whatever lights come and go, a token ends with its own values and the GM's last edits", () => {
  const among = (...values: unknown[]) =>
    fc.record({ dim: fc.constantFrom(...values), color: fc.constantFrom(...values) }, { requiredKeys: [] });
  const steps = fc.array(fc.oneof(fc.record({ light: among(15, 30, null) }), fc.record({ edit: among(1, 2) })));
  fc.assert(
    fc.property(steps, (script) => {
      const own = { dim: 0, color: null };
      let [now, overlay] = [{ ...own }, NO_OVERLAY];
      for (const { light, edit } of [...script, { light: {} }]) {
        Object.assign(own, edit);
        const next = light && overlaid(now, overlay, () => light);
        [now, overlay] = [{ ...now, ...edit, ...next?.update }, next?.overlay ?? overlay];
        if (light)
          expect(
            overlaid(now, overlay, () => light),
            "a second time",
          ).toBeNull();
      }
      expect([now, overlay]).toEqual([own, NO_OVERLAY]);
    }),
    { numRuns: runs(800), seed: 1 },
  );
});

test.each(["Torch", "Lantern"])("release 1's %s becomes today's, renamed or repainted, and only once", (name) => {
  const shipped = named("gear", name);
  const { description } = shipped.system;
  const old = {
    type: "gear",
    name: "Fackel",
    img: shipped.img,
    system: { description, ammunition: "", abilities: [] },
  };
  for (const copy of [old, { ...old, img: "mine.webp" }, { ...old, system: { description: "Mine" } }])
    expect(giveLight(copy)).toEqual({ "system.abilities": abilitiesOf(shipped) });
  expect(giveLight(shipped)).toBeNull();
  expect(giveLight({ ...old, name, img: "mine.webp", system: {} })).toBeNull();
});

test("release 1's lamp oil becomes a lantern's fuel", () => {
  const { img, system } = named("gear", "Lamp oil");
  expect(giveLight({ type: "gear", img, system: { ammunition: "" } })).toEqual({
    "system.ammunition": system.ammunition,
  });
});

import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { keysOf } from "../../../src/engine/records.ts";
import { PACKETS } from "../../../src/rules/game/packets.ts";
import { DECLARATIONS, isOpenToOwner, RULEBOOK, tableOf } from "../../../src/rules/game/rulebook.ts";
import { facesReadUnder } from "../../../src/rules/game/settings.ts";
import { onIn } from "../../../src/rules/model/declarations.ts";
import { rulesOf } from "../bout.ts";

it("refuses a name that two packets declare", () => {
  const rival = { author: "shared", conditions: { prone: { icon: "falling" } } } as const;
  expect(() => tableOf("conditions", [...DECLARATIONS, rival])).toThrow(
    '"prone" is declared twice among the conditions',
  );
});

it("has an engine whose code and comments name nothing that a packet declares", () => {
  const tables = ["settings", "conditions", "intents", "dice", "events", "questions"] as const;
  const names = tables.flatMap((table) => Object.keys(tableOf(table, PACKETS)));
  const source = readdirSync("src/engine").map((file) => readFileSync(`src/engine/${file}`, "utf8"));
  const words = new Set(source.join(" ").split(/\W+/));
  expect(names).toContain("clobbered");
  expect(names.filter((name) => words.has(name))).toEqual([]);
});

it("lets a player ask just these", () => {
  const open = keysOf(RULEBOOK.intentRules).filter((name) => isOpenToOwner({ do: name }));
  expect(open.sort().join(" ")).toBe(
    "attack beginSpell breakFree buy check damage dismiss findTraps firstAid forceDoor give handle heal initiative letGo levelUp listen maneuver " +
      "move pay potion reaction rest save search sell setHp setOut snatch spendCon stand takeLoot turnUndead turningRoll use",
  );
});

it.each([
  ["attack", "override"],
  ["attack", "adjust"],
  ["attack", "opportunity"],
  ["maneuver", "dcModifier"],
  ["heal", "adjust"],
  ["initiative", "again"],
  ["turnUndead", "targets"],
])("keeps %s with %s for the GM", (name, field) => {
  expect(isOpenToOwner({ do: name, [field]: true })).toBe(false);
});

it("counts the faces that a packet reads only while it is switched on", () => {
  const nineteens = { author: "shared", settings: { fumbles: onIn() }, readsFacesOf: ["toHit"] } as const;
  expect(facesReadUnder(rulesOf("glory"), [nineteens])).toEqual(["toHit"]);
  expect(facesReadUnder(rulesOf("d20house"), [nineteens])).toEqual([]);
});

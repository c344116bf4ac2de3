import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { sample } from "./samples.ts";

function statblock(input: string, ...args: string[]) {
  const command = ["--import", "tsx", "tools/cli/main.ts", "statblock", "-", ...args];
  return spawnSync(process.execPath, command, { input, encoding: "utf8" });
}

it("prints the reading as JSON, with warnings in English", () => {
  expect(JSON.parse(statblock(sample("Orcs"), "--format", "adnd").stdout)).toMatchObject([
    {
      name: "Orcs",
      ac: 14,
      hitDice: 1,
      hp: [4, 4, 4, 4, 4, 4],
      attacks: [{ name: "", count: 1, damage: "1d6" }],
      warnings: expect.arrayContaining(["Missing: alignment."]),
    },
  ]);
});

it.each([
  ["Nothing here.", [], /^No stat block/],
  ["Nothing here.", ["--format", "5e"], /^There is no format "5e"/],
])("fails on %s %j with a message", (input, args, message) => {
  expect(statblock(input, ...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});

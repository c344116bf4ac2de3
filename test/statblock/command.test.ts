import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { command } from "../tools/command.ts";
import { sample } from "./samples.ts";

const folder = mkdtempSync(join(tmpdir(), "statblock-"));
afterAll(() => rmSync(folder, { recursive: true }));

function statblock(input: string, ...args: string[]) {
  writeFileSync(join(folder, "blocks.txt"), input);
  return command("statblock", join(folder, "blocks.txt"), ...args);
}

it("prints the reading as JSON, with warnings in English", async () => {
  expect(JSON.parse((await statblock(sample("Orcs"), "--format", "adnd")).stdout)).toMatchObject([
    {
      name: "Orcs",
      ac: 14,
      hitDice: 1,
      hp: [4, 4, 4, 4, 4, 4],
      attacks: [{ name: "", count: 1, damage: "1d6" }],
      warnings: ["Morale 8 of 20 is taken as 5 of 12."],
    },
  ]);
});

it("reads standard input", () => {
  const args = ["--import", "tsx", "tools/cli/main.ts", "statblock", "-"];
  const { stdout } = spawnSync(process.execPath, args, { input: sample("Orcs"), encoding: "utf8" });
  expect(JSON.parse(stdout)).toMatchObject([{ name: "Orcs", ac: 13 }]);
});

it.each([
  [/^No stat block/, "Nothing here.", []],
  [/^There is no format "5e"/, "Nothing here.", ["--format", "5e"]],
  [/too many stat blocks: the limit is 2000/, "Orc: AC 6, HD 1\n".repeat(2001), []],
])("fails with the message %s", async (message, input, args) => {
  expect(await statblock(input, ...args)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

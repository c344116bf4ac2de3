import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "./scratch.ts";

function replay(file: string) {
  return spawnSync(process.execPath, ["--import", "tsx", "tools/cli/main.ts", "replay", file], { encoding: "utf8" });
}

const replayText = (text: string) => replay(join(scratch({ "fight.json": text }), "fight.json"));
const fall = { creatures: { a: {} }, steps: [{ do: "damage", target: "a", amount: 3 }] };

it("prints an array of reports for one scenario, saved as Windows saves it", () => {
  const text = JSON.stringify({ name: "a fall", ...fall }, null, 2).replaceAll("\n", "\r\n");
  const { status, stdout, stderr } = replayText(`\ufeff${text}`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(JSON.parse(stdout)).toMatchObject([{ name: "a fall", creatures: { a: { hp: 17 } } }]);
});

it("plays on past faults, names each on standard error, and exits 1", () => {
  const wrong = { name: "wrong", ...fall, expect: { creatures: { a: { hp: 16 } } } };
  const { status, stdout, stderr } = replayText(
    JSON.stringify([wrong, { name: "empty" }, 7, { name: "fine", ...fall }]),
  );
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual([
    expect.objectContaining({ name: "wrong", steps: [{ result: "done", damage: 0 }] }),
    { name: "empty", error: "creatures is missing" },
    { name: "", error: expect.any(String) },
    expect.objectContaining({ name: "fine" }),
  ]);
  expect(stderr.trim().split(/\r?\n/)).toEqual([
    '"wrong": creatures.a.hp: expected 16, got 17',
    '"empty": creatures is missing',
    expect.stringMatching(/^scenario 3: /),
  ]);
});

it("says why it cannot read a file", () => {
  expect(replayText("{")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("not valid JSON") });
  expect(replay("no-such.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("no such file") });
});

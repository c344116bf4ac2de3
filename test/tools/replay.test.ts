import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { MOST_BYTES } from "../../tools/cli/read-text.ts";
import { MOST_SCENARIOS } from "../../tools/cli/scenario-file.ts";
import { command } from "./command.ts";
import { scratch } from "./scratch.ts";

const replay = (file: string) => command("replay", file);
const replayText = (text: string | Uint8Array) => replay(join(scratch({ "fight.json": text }), "fight.json"));
const fall = { creatures: { a: {} }, steps: [{ do: "damage", target: "a", amount: 3 }] };

it("prints an array of reports for one scenario, saved as Windows saves it", async () => {
  const text = JSON.stringify({ name: "a fall", ...fall }, null, 2).replaceAll("\n", "\r\n");
  const { status, stdout, stderr } = await replayText(`\ufeff${text}`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(JSON.parse(stdout)).toMatchObject([{ name: "a fall", creatures: { a: { hp: 17 } } }]);
});

it("plays on past faults, names each on standard error, and exits 1", async () => {
  const wrong = { name: "wrong", ...fall, expect: { creatures: { a: { hp: 16 } } } };
  const { status, stdout, stderr } = await replayText(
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

it("says why it cannot read a file", async () => {
  expect(await replayText("{")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("not valid JSON"),
  });
  expect(await replay("no-such.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("no such file") });
});

it.each([
  ['{\n  "steps": [],\n}', /fight.json is not valid JSON: line 3, column 1/],
  [Buffer.from("{}", "utf16le"), /UTF-16 with no byte-order mark. Save it as UTF-8/],
  [`[${"0,".repeat(MOST_SCENARIOS)}0]`, /has 50,001 scenarios, and the limit is 50,000/],
])("refuses file %# whole", async (text, message) => {
  expect(await replayText(text)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});

it("refuses a file past the limit of bytes", async () => {
  const file = join(scratch({ "big.json": "" }), "big.json");
  truncateSync(file, MOST_BYTES + 1);
  expect(await replay(file)).toMatchObject({ status: 1, stderr: expect.stringContaining("the limit of 32 MB") });
});

it("reads a range's dash and a name's accent as Windows saves them", async () => {
  const steps = [{ do: "attack", by: "a", target: "b", dice: { toHit: [2, 9], damage: [6] } }];
  const text = JSON.stringify({ name: "Touché", creatures: { a: { weapon: { damage: "1\x966" } }, b: {} }, steps });
  const { stdout, stderr } = await replayText(Buffer.from(text, "latin1"));
  expect([JSON.parse(stdout), stderr]).toMatchObject([[{ name: "Touché", steps: [{ damage: 6 }] }], ""]);
});

it("tells of what it plays without", async () => {
  const text =
    '{ "nmae": "x", "note": "\ufffd",\n"creatures": { "orc": {},\n"orc": { "weapon": { "damage": "1d6 and 1d4" } } }, "steps": [] }';
  const { status, stderr } = await replayText(text);
  expect([status, ...stderr.trim().split("\n")]).toEqual([
    0,
    expect.stringMatching(/line 1, column 25: a character did not decode \(U\+FFFD\)/),
    expect.stringMatching(/line 3, column 1: "orc" is given again/),
    expect.stringMatching(/^scenario 1: nmae: .*did you mean "name"/),
    'scenario 1: creatures.orc.weapon.damage: "and 1d4" is taken as a note, and is not rolled',
  ]);
});

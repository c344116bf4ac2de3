import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { WebSocket } from "ws";
import { run } from "../../tools/cli/table.ts";
import { type Seat, USERS, type Write } from "../../tools/table/common/protocol.ts";
import { LOCK_NAME } from "../../tools/table/server/lock.ts";
import { type RunningTable, startTable, type TableOptions } from "../../tools/table/server/start.ts";
import { buildFixtureSystem, id } from "./fixture.ts";

const folder = await mkdtemp(join(tmpdir(), "table-test-"));
const systemDir = join(folder, "system");
const running: RunningTable[] = [];
let worlds = 0;

beforeAll(() => buildFixtureSystem(systemDir));
afterEach(() => Promise.all(running.splice(0).map((table) => table.close())));
afterAll(() => rm(folder, { recursive: true }));

async function start(options: Partial<TableOptions> = {}) {
  const table = await startTable({
    systemDir,
    clientDir: systemDir,
    dataDir: join(folder, `world${++worlds}`),
    ...options,
  });
  running.push(table);
  return table;
}

/** Gives a function that makes a write, and resolves to "written", "dropped" or the reason for refusing it. */
async function sit(table: RunningTable, seat: Seat) {
  const socket = new WebSocket(`${table.url.replace("http", "ws")}/socket?user=${seat}`);
  await once(socket, "message");
  let requests = 0;
  return (action: Write["action"], path: string, data: object, more: Partial<Write> = {}) => {
    const steps = path.split(" ").map((step) => step.split(":"));
    const parent = steps.slice(0, -1).map(([type, name = ""]) => ({ type, id: id(name) }));
    const [type, name = ""] = steps.at(-1) ?? [];
    const request = ++requests;
    socket.send(
      JSON.stringify({
        request,
        write: { action, type, parent, pack: null, data: [{ _id: id(name), ...data }], options: {}, ...more },
      }),
    );
    return new Promise((resolve) => {
      socket.once("close", () => resolve("dropped"));
      socket.on("message", (raw) => {
        const message = JSON.parse(String(raw));
        if (message.request === request) resolve(message.reason ?? message.kind);
      });
    });
  };
}

const ME = USERS.player1._id;

it.each<[Write["action"], string, object, boolean]>([
  ["update", "Actor:hero", { name: "Mine" }, true],
  ["create", "Actor:hero Item:new", {}, true],
  ["update", "Scene:room Token:Hero", { x: 0 }, true],
  ["create", "ChatMessage:new", { author: ME }, true],
  ["create", "Macro:new", {}, true],
  ["update", `User:${ME}`, { hotbar: {} }, true],
  ["update", "Actor:orc", { name: "Mine" }, false],
  ["update", "Actor:hero", { ownership: { default: 3 } }, false],
  ["update", "Actor:hero", { "==ownership": { default: 3 } }, false],
  ["delete", "Actor:orc Item:club", {}, false],
  ["update", "Scene:room Token:Orc1", { x: 0 }, false],
  ["update", "Scene:room Token:Orc1 Actor:orc", { name: "Mine" }, false],
  ["create", "ChatMessage:new", { author: USERS.gm._id }, false],
  ["create", "Setting:new", { key: "a.b" }, false],
  ["update", `User:${ME}`, { role: 4 }, false],
])("a player's %s of %s with %j is allowed: %s", async (action, path, data, allowed) => {
  const write = await sit(await start(), "player1");
  expect(await write(action, path, data)).toMatch(allowed ? /^written$/ : /Player 1 lacks permission/);
});

it("lets a player end only their own turn", async () => {
  const table = await start();
  const [gm, player] = [await sit(table, "gm"), await sit(table, "player1")];
  await gm("create", "Combat:fight", {
    combatants: ["hero", "orc"].map((name) => ({ _id: id(name), actorId: id(name) })),
  });
  expect(await player("update", "Combat:fight", { turn: 1 }, { turnOf: id("hero") })).toBe("written");
  expect(await player("update", "Combat:fight", { turn: 0 }, { turnOf: id("orc") })).toMatch("lacks permission");
});

it("refuses a repeated id and a missing document, and stamps what it accepts", async () => {
  const table = await start();
  const write = await sit(table, "assistant");
  expect(await write("create", "Actor:orc", {})).toMatch("already exists");
  expect(await write("delete", "Actor:ghost", {})).toMatch("does not exist");
  await write("update", "Actor:hero", { _stats: { lastModifiedBy: USERS.gm._id } });
  expect(table.world.Actor[0]).toMatchObject({
    _stats: { lastModifiedBy: USERS.assistant._id, systemVersion: "0.0.1" },
  });
  expect(table.writes).toEqual([
    { user: "assistant", connection: 1, action: "update", type: "Actor", parent: null, ids: [id("hero")] },
  ]);
});

it("keeps an unlinked token's changes in its delta, across a restart", async () => {
  const dataDir = join(folder, "kept");
  const first = await start({ dataDir });
  await (
    await sit(first, "gm")
  )("update", "Scene:room Token:Orc1 Actor:orc Item:club", { name: "Splinters" });
  await first.close();
  const { world } = await start({ dataDir });
  expect(world.Scene[0]).toMatchObject({
    tokens: [{}, { delta: { items: [{ name: "Splinters", type: "gear" }] } }, {}],
  });
  expect(world.Actor[1]).toMatchObject({ items: [{ name: "Club" }] });
});

it("writes to a world compendium only while it is unlocked", async () => {
  const table = await start({ empty: true });
  const write = await sit(table, "gm");
  await write("create", "Compendium:mine", { name: "mine", type: "Item", locked: true });
  expect(await write("create", "Item:new", {}, { pack: "world.mine" })).toMatch("locked");
  await write("update", "Compendium:mine", { locked: false });
  expect(await write("create", "Item:new", {}, { pack: "world.mine" })).toBe("written");
  expect(table.world).toMatchObject({ Actor: [], Item: [], Compendium: [{ documents: [{ _id: id("new") }] }] });
});

it.each([
  ["before", "b"],
  ["after", "c"],
] as const)("keeps the order under delay, and drops a client %s a write", async (when, name) => {
  const table = await start({ delay: { max: 20, seed: 1 } });
  const write = await sit(table, "gm");
  const dropped = table.drop({ user: "gm", nth: 3, when });
  const answers = await Promise.all(["a", "b", "c", "d"].map((each) => write("update", "Actor:hero", { name: each })));
  expect([await dropped, ...answers.slice(2), table.world.Actor[0]?.["name"]]).toEqual([1, "dropped", "dropped", name]);
});

it.each(["{ not json", "[]", "{}", '{"Actor": 3}'])("leaves the corrupt world %j as it is", async (text) => {
  const dataDir = join(folder, "corrupt");
  await mkdir(dataDir, { recursive: true });
  await writeFile(join(dataDir, "world.json"), text);
  await expect(start({ dataDir })).rejects.toThrow("Cannot read the world");
  expect(await readFile(join(dataDir, "world.json"), "utf8")).toBe(text);
});

it("keeps out of a folder that another running table holds", async () => {
  const dataDir = join(folder, "held");
  const rivals = await Promise.allSettled([1, 2, 3, 4].map(() => start({ dataDir })));
  const refusals = rivals.flatMap((rival) => (rival.status === "rejected" ? rival.reason.message : []));
  expect(refusals).toEqual(Array(3).fill(expect.stringContaining("Another table")));
});

it("keeps out of a folder that another process holds, until that is killed", async () => {
  const dataDir = join(folder, "killed");
  const hold = `new (require("classic-level").ClassicLevel)(process.argv[1]).open().then(() => console.log("held"));
    process.stdin.resume();`;
  await mkdir(dataDir);
  const holder = spawn(process.execPath, ["-e", hold, join(dataDir, LOCK_NAME)]);
  await once(holder.stdout, "data");
  const refusal = await start({ dataDir }).catch(String);
  holder.kill("SIGKILL");
  await once(holder, "exit");
  expect(refusal).toContain("Another table");
  await expect(start({ dataDir })).resolves.toHaveProperty("url");
});

it("lets go of its folder when it cannot start", async () => {
  const [dataDir, port] = [join(folder, "retried"), Number(new URL((await start()).url).port)];
  await expect(start({ dataDir, port })).rejects.toThrow("in use");
  await expect(start({ dataDir })).resolves.toHaveProperty("url");
});

it("names a port that is in use", async () => {
  const port = Number(new URL((await start()).url).port);
  await expect(start({ port })).rejects.toThrow(`Port ${port} is already in use`);
});

it("serves the system's files, to its own pages only", async () => {
  const { url } = await start();
  const status = async (path: string, headers = {}) =>
    (await once(get(url + path, { headers, agent: false }), "response"))[0].resume().statusCode;
  expect(await status("/systems/fixture/system.json")).toBe(200);
  expect(await status("/systems/fixture/system.json", { origin: "http://other.invalid" })).toBe(403);
  expect(await status("/systems/fixture/system.json", { host: "other.invalid" })).toBe(403);
  expect(await status(`/systems/fixture/..%2Fworld${worlds}%2Fworld.json`)).toBe(404);
});

it.each([
  ["--port", "http"],
  ["--port", "70000"],
  ["--generation", "12"],
  ["--delay", "1.5"],
])("the command refuses %s %s", async (flag, value) => {
  await expect(run([flag, value])).rejects.toThrow(new RegExp(`^${flag} takes .*"${value}"`));
});

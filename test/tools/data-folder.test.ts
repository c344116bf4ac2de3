import { join } from "node:path";
import { PassThrough } from "node:stream";
import { describe, expect, it } from "vitest";
import { choose } from "../../tools/install/choose.ts";
import { destinationIn, findDestinations, systemsFolderIn } from "../../tools/install/data-folder.ts";
import { scratch } from "./scratch.ts";

const found = (computer) => findDestinations({ root: join(computer.home, "disk"), ...computer });
const findSystemsFolder = (computer) =>
  found(computer)
    .map(({ systems }) => systems)
    .join(" and ");

describe("the usual folder", () => {
  it.each([
    ["win32", "AppData/Local/FoundryVTT", ""],
    ["win32", "local/FoundryVTT", "LOCALAPPDATA"],
    ["win32", "foundrydata", ""],
    ["darwin", "foundrydata", ""],
    ["linux", "foundrydata", ""],
    ["linux", "disk/local/FoundryVTT", ""],
    ["darwin", "Library/Application Support/FoundryVTT", ""],
    ["linux", ".local/share/FoundryVTT", ""],
    ["linux", "local/FoundryVTT", "XDG_DATA_HOME"],
    ["linux", "local", "FOUNDRY_VTT_DATA_PATH"],
  ] as const)("on %s is %s", (platform, folder, variable) => {
    const home = scratch({ [`${folder}/Data/`]: "" });
    const env = { [variable]: join(home, "local") };
    expect(findSystemsFolder({ platform, home, env })).toBe(join(home, folder, "Data/systems"));
  });

  const withOptions = (options: string) => {
    const home = scratch({ "FoundryVTT/Config/options.json": options, "FoundryVTT/Data/": "" });
    return { platform: "linux", home, env: {} } as const;
  };

  it("gives way to the dataPath in its options", () => {
    const dataPath = scratch({ "Data/": "" });
    expect(findSystemsFolder(withOptions(JSON.stringify({ dataPath })))).toBe(join(dataPath, "Data/systems"));
  });

  it("is not used when the options are broken or name a folder that has gone", () => {
    expect(() => findSystemsFolder(withOptions("{"))).toThrow(/Cannot read .*options\.json/);
    expect(() => findSystemsFolder(withOptions('{"dataPath": "gone"}'))).toThrow(
      /options.json has the dataPath .*gone. There is no such folder/,
    );
  });

  it("says where it looked when there is none", () => {
    const home = scratch();
    expect(() => findSystemsFolder({ platform: "darwin", home, env: {} })).toThrow(join(home, "Library"));
  });
});

describe("several folders", () => {
  const terminal = (typed: string, isTTY = true) => ({
    input: Object.assign(new PassThrough().end(typed), { isTTY }),
    output: new PassThrough(),
  });
  const two = [{ systems: join("one", "Data/systems") }, { systems: join("two", "Data/systems") }];

  it("are all found, a portable build among them", () => {
    const folders = ["AppData/Local/FoundryVTT", "foundrydata", "Desktop/FoundryVTT-Portable-13"];
    const files = [...folders.map((folder) => `${folder}/Data/`), `${folders[2]}/App/`, "Desktop/foundry notes/Data/"];
    const home = scratch(Object.fromEntries(files.map((name) => [name, ""])));
    expect(found({ platform: "win32", home, env: {} })).toEqual(
      folders.map((folder) => ({
        systems: join(home, folder, "Data/systems"),
        why: expect.stringContaining(join(home, folder)),
      })),
    );
  });

  it("are one when one names the other", () => {
    const home = scratch({
      "FoundryVTT/Config/options.json": '{"dataPath": "../foundrydata"}',
      "foundrydata/Data/": "",
    });
    expect(findSystemsFolder({ platform: "linux", home, env: {} })).toBe(join(home, "foundrydata/Data/systems"));
  });

  it("are asked about until the answer is one of them", async () => {
    expect(await choose(two, terminal("\n3\nyes\n2\n"))).toEqual(two[1]);
    await expect(choose(two, terminal(""))).rejects.toThrow("Nothing was installed");
  });

  it("are listed and refused when nobody is there to ask", async () => {
    await expect(choose(two, terminal("1\n", false))).rejects.toThrow(/1\. one.Data\n {2}2\. two.Data\nGive the one/);
  });
});

describe("a given folder", () => {
  it("gives way to the dataPath in its options, unless it is the Data folder itself", () => {
    const root = scratch({ "a/Config/options.json": '{"dataPath": "../b"}', "a/Data/": "", "b/Data/": "" });
    const why = expect.stringContaining("dataPath");
    expect(destinationIn(join(root, "a"))).toEqual({ systems: join(root, "b/Data/systems"), why });
    expect(destinationIn(join(root, "a/Data"))).toEqual({ systems: join(root, "a/Data/systems") });
  });

  it("is used, with a word, when its dataPath is inside a container", () => {
    const root = scratch({ "Config/options.json": '{"dataPath": "/no such mount"}', "Data/": "" });
    const why = expect.stringContaining("not followed");
    expect(destinationIn(root)).toEqual({ systems: join(root, "Data/systems"), why });
  });

  it.each(["", "Data", "Data/systems"])("may be the data folder's '%s'", (part) => {
    const root = scratch({ "Data/systems/": "" });
    expect(systemsFolderIn(join(root, part))).toBe(join(root, "Data/systems"));
  });

  it("may be empty", () => {
    const root = scratch();
    expect(systemsFolderIn(root)).toBe(join(root, "Data/systems"));
  });

  it.each([
    ["Data/worlds/keep", /is a world/],
    ["Data/worlds/keep/data", /is a world/],
    ["Data/worlds", /does not look like/],
    ["Data/modules", /does not look like/],
    ["Dta", /There is no folder/],
  ])("may not be %s", (part, message) => {
    const root = scratch({ "Data/worlds/keep/world.json": "{}", "Data/worlds/keep/data/": "", "Data/modules/": "" });
    expect(() => systemsFolderIn(join(root, part))).toThrow(message);
  });
});

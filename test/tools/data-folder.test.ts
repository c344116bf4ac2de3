import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findSystemsFolder, systemsFolderIn } from "../../tools/install/data-folder.ts";
import { scratch } from "./scratch.ts";

describe("the usual folder", () => {
  it.each([
    ["win32", "AppData/Local/FoundryVTT", ""],
    ["win32", "local/FoundryVTT", "LOCALAPPDATA"],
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
    expect(() => findSystemsFolder(withOptions('{"dataPath": "gone"}'))).toThrow(/There is no folder .*gone/);
  });

  it("says where it looked when there is none", () => {
    const home = scratch();
    expect(() => findSystemsFolder({ platform: "darwin", home, env: {} })).toThrow(join(home, "Library"));
  });
});

describe("a given folder", () => {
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

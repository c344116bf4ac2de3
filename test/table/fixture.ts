import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const id = (name: string): string => name.padEnd(16, "0");

const token = (name: string, actor: string, column: number, row: number) => ({
  _id: id(name.replace(" ", "")),
  name,
  actorId: id(actor),
  actorLink: actor === "hero",
  sight: { enabled: actor === "hero" },
  x: column * 100,
  y: row * 100,
});

const PACKS = {
  start: {
    _key: `!adventures!${id("start")}`,
    _id: id("start"),
    name: "A start",
    actors: [
      { _id: id("hero"), name: "Hero", type: "character" },
      { _id: id("orc"), name: "Orc", type: "monster", items: [{ _id: id("club"), name: "Club", type: "gear" }] },
    ],
    scenes: [
      {
        _id: id("room"),
        name: "Room",
        tokenVision: false,
        width: 1200,
        height: 800,
        padding: 0,
        tokens: [token("Hero", "hero", 1, 1), token("Orc 1", "orc", 2, 6), token("Orc 2", "orc", 3, 6)],
        walls: [{ _id: id("wall"), c: [500, 0, 500, 400] }],
      },
    ],
  },
  gear: { _key: `!items!${id("rope")}`, _id: id("rope"), name: "Rope", type: "gear" },
};

/** Builds a tiny system with no rules in `folder`, for testing the table itself. */
export async function buildFixtureSystem(folder: string): Promise<void> {
  await cp(fileURLToPath(new URL("fixture-system", import.meta.url)), folder, { recursive: true });
  for (const [name, document] of Object.entries(PACKS)) {
    const sources = join(folder, "sources", name);
    await mkdir(sources, { recursive: true });
    await writeFile(join(sources, "document.json"), JSON.stringify(document));
    await compilePack(sources, join(folder, "packs", name));
  }
}

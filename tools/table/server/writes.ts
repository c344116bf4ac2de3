import * as v from "valibot";
import { asData, type Data, isId } from "../common/data.ts";
import { ASSISTANT_ROLE, OWNERSHIP, type World, type Write } from "../common/protocol.ts";
import { applyWrite, byId, shelfOf, worldPack } from "../common/world.ts";
import { playerMay } from "./permissions.ts";

const DATA = v.record(v.string(), v.unknown());

export const REQUEST = v.object({
  request: v.number(),
  write: v.object({
    action: v.picklist(["create", "update", "delete"]),
    type: v.string(),
    parent: v.array(v.object({ type: v.string(), id: v.string() })),
    pack: v.nullable(v.string()),
    data: v.array(DATA),
    options: DATA,
    movements: v.exactOptional(DATA),
    turnOf: v.exactOptional(v.string()),
  }),
});

/** Two clients may both find a setting missing; the later one then changes it. */
function settleSetting(world: World, write: Write): Write {
  if (write.type !== "Setting" || write.action !== "create") return write;
  const [entry] = write.data;
  const stored = world.Setting.find((setting) => setting["key"] === entry?.["key"]);
  return stored ? { ...write, action: "update", data: [{ _id: stored["_id"], value: entry?.["value"] }] } : write;
}

function check(world: World, user: Data, write: Write): void {
  if (write.pack !== null && (worldPack(world, write.pack)?.["locked"] ?? !write.pack.startsWith("world.")) === true)
    throw new Error(`The compendium ${write.pack} is locked.`);
  const siblings = shelfOf(world, write).all();
  const seen = new Set<string>();
  for (const entry of write.data) {
    const id = entry["_id"];
    if (!isId(id)) throw new Error(`The _id of a ${write.type} must be 16 letters or digits.`);
    const stored = byId(siblings, id);
    if (write.action === "create" && (stored || seen.has(id))) throw new Error(`${write.type} "${id}" already exists.`);
    if (write.action !== "create" && !stored) throw new Error(`${write.type} "${id}" does not exist.`);
    if (Number(user["role"]) < ASSISTANT_ROLE && !playerMay(world, String(user["_id"]), write, entry, stored ?? entry))
      throw new Error(`User ${String(user["name"])} lacks permission to ${write.action} ${write.type} "${id}".`);
    seen.add(id);
  }
}

/** Checks a write, stamps it and applies it: all of it, or none. Gives the write as the clients must apply it. */
export function commit(world: World, user: Data, asked: Write, stats: Data): Write {
  const write = settleSetting(world, asked);
  check(world, user, write);
  const now = Date.now();
  const stamp = (entry: Data): Data => {
    if (write.action === "delete") return { _id: entry["_id"] };
    const own = Object.fromEntries(Object.entries(entry).filter(([key]) => !key.endsWith("_stats")));
    if (write.action === "update") return { ...own, _stats: { ...stats, modifiedTime: now } };
    if ("ownership" in own) own["ownership"] = { ...asData(own["ownership"]), [String(user["_id"])]: OWNERSHIP.OWNER };
    // Nothing shows that a new document's two stamps are equal.
    return { ...own, _stats: { ...asData(entry["_stats"]), ...stats, createdTime: now - 1, modifiedTime: now } };
  };
  const stamped = { ...write, data: write.data.map(stamp) };
  applyWrite(world, stamped);
  return stamped;
}

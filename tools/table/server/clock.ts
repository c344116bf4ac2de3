import { asData } from "../common/data.ts";
import { TIME_KEY, type World, type Write } from "../common/protocol.ts";
import { applyWrite } from "../common/world.ts";

const SETTING_ID = "settingWorldTime";

/** Moves the world's time as a combat's update asks, whoever made it. Clients hear of this before the update. */
export function clockWriteFor(world: World, { type, action, options }: Write): Write | null {
  const delta = type === "Combat" && action === "update" ? Number(asData(options["worldTime"])["delta"] ?? 0) : 0;
  if (!delta) return null;
  const stored = world.Setting.find(({ key }) => key === TIME_KEY);
  const value = JSON.stringify(Number(stored?.["value"] ?? 0) + delta);
  const write: Write = {
    action: stored ? "update" : "create",
    type: "Setting",
    parent: [],
    pack: null,
    data: [stored ? { _id: stored["_id"], value } : { _id: SETTING_ID, key: TIME_KEY, value }],
    options: {},
  };
  applyWrite(world, write);
  return write;
}

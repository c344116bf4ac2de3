/** Keeps a call for a save, to be made again. Each says whether Foundry stored it. */
import type { Ability } from "../../rules/model/ability.ts";
import { systemPath } from "../core/system.ts";

const ICON = "icons/actions/trap.svg";

export async function keepAsItem(name: string, ability: Ability): Promise<boolean> {
  const data = { name, type: "power", img: systemPath(ICON), system: { abilities: [ability] } };
  return (await Item.implementation.create(data as Item.CreateData)) !== undefined;
}

/** `options` are those of the API's `callSave`. */
export async function keepAsMacro(name: string, options: object): Promise<boolean> {
  const command = `game.system.api.callSave(${JSON.stringify({ ...options, confirm: true }, null, 2)});`;
  return (await Macro.implementation.create({ name, img: systemPath(ICON), command, type: "script" })) !== undefined;
}

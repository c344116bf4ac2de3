/** Where each fact that the rules can alter is stored. One that is added to the rules must be given a home here. */
import type { FieldChange } from "../../engine/changes.ts";
import { keysOf } from "../../engine/records.ts";
import { AFFAIR_PATHS } from "../../rules/model/affairs.ts";
import type { StateField } from "../../rules/model/creature.ts";
import type { ItemField } from "../../rules/model/item.ts";
import type { ItemData } from "../../rules/sheets/items.ts";
import { SYSTEM_ID } from "../core/system.ts";

type Home =
  /** `token` is the actor, for a creature that has none. */
  | { readonly on: "actor" | "token" | "combatant"; readonly path: string; readonly asJson?: true }
  /** Each part that changed goes to its own place in the sheet. */
  | { readonly on: "sheet" }
  /** The token is moved there. */
  | { readonly on: "map" }
  /** Only a scenario reports it. */
  | { readonly on: "nothing" };

const FLAGS = `flags.${SYSTEM_ID}`;

const STATE_HOMES: Record<StateField, Home> = {
  hp: { on: "actor", path: "system.hp.value" },
  maxHp: { on: "actor", path: "system.hp.max" },
  hpDrained: { on: "actor", path: `${FLAGS}.hpDrained` },
  con: { on: "actor", path: "system.abilities.con" },
  xp: { on: "actor", path: "system.xp" },
  affairs: { on: "sheet" },
  turningsUsed: { on: "actor", path: "system.turningsUsed" },
  spellsExpended: { on: "nothing" },
  at: { on: "map" },
  engaging: { on: "token", path: `${FLAGS}.engaging` },
  memory: { on: "actor", path: `${FLAGS}.memory`, asJson: true },
  initiativeRoll: { on: "combatant", path: `${FLAGS}.roll` },
  initiative: { on: "combatant", path: "initiative" },
  initiativeLot: { on: "combatant", path: `${FLAGS}.lot` },
  moraleHeld: { on: "combatant", path: `${FLAGS}.moraleHeld` },
};

/** An item's fields are stored under their own names, so each must be one that its sheet has. */
export function itemHome(field: ItemField): keyof ItemData<"weapon"> {
  return field;
}

/** The part of an update that falls to one kind of document. */
export function updateFor(
  document: "actor" | "token" | "combatant",
  changes: readonly FieldChange[],
): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  for (const change of changes) {
    const { field, after } = change;
    if (change.field === "affairs" && document === "actor")
      for (const key of keysOf(AFFAIR_PATHS))
        if (change.after?.[key] !== change.before?.[key]) update[`system.${AFFAIR_PATHS[key]}`] = change.after?.[key];
    const home = STATE_HOMES[field];
    if (home.on === document) update[home.path] = home.asJson ? JSON.stringify(after) : after;
  }
  return update;
}

import * as v from "valibot";
import { Queue } from "../core/queue.ts";
import { changeSettings, setting } from "../core/settings.ts";
import { isOwnTableInUse, ownRows, type RowWording, saveOwnTable, useOwnTable } from "./own-table.ts";
import { type Choices, ChoicesSchema, type HouseRules } from "./rules-format.ts";

export function worldChoices(): Choices {
  return v.parse(ChoicesSchema, Object.fromEntries(v.keyof(ChoicesSchema).options.map((key) => [key, setting(key)])));
}

const writes = new Queue();

/** One change at a time, each worked out in its turn, so that quick clicks cannot cross or undo each other. */
export function changeChoices(change: (now: Choices) => object): Promise<void> {
  return writes.add(() => {
    const now = worldChoices();
    return changeSettings(v.parse(ChoicesSchema, { ...now, ...change(now) }));
  });
}

export function worldHouseRules(): HouseRules {
  const rows = ownRows();
  return { settings: worldChoices(), ownTable: rows && { inUse: isOwnTableInUse(), rows } };
}

/** Rules that have no table of their own put the shipped one in use, and leave the GM's where it is. */
export async function adoptHouseRules({ settings, ownTable }: HouseRules, wording: RowWording): Promise<void> {
  if (ownTable) await saveOwnTable(ownTable.rows, wording);
  await useOwnTable(ownTable?.inUse ?? false);
  await changeChoices(() => settings);
}

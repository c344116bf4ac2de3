/** The built command has no sources to read, so tools/build/cli.ts puts what this gives in this module's place. */
import * as v from "valibot";
import type { Shipped } from "../../src/forecast/files/shipped.ts";
import { keysOf } from "../../src/engine/records.ts";
import { CONDITION_NAMES } from "../../src/rules/game/rulebook.ts";
import { ITEM_SHEETS } from "../../src/rules/sheets/items.ts";
import { readCompendia } from "../packs/compendia.ts";

const ItemSchema = v.object({ name: v.string(), type: v.picklist(keysOf(ITEM_SHEETS)), system: v.looseObject({}) });
const ActorSchema = v.object({
  ...ItemSchema.entries,
  type: v.picklist(["character", "monster"]),
  items: v.array(ItemSchema),
  effects: v.array(v.object({ _id: v.string(), statuses: v.tuple([v.picklist(CONDITION_NAMES)]) })),
});

let read: Shipped | undefined;

function readShipped(): Shipped {
  const { packs } = readCompendia();
  const documentsOf = (wanted: string): unknown[] =>
    packs.filter(({ type }) => type === wanted).flatMap(({ documents }) => documents);
  return {
    items: v.parse(v.array(ItemSchema), documentsOf("Item")),
    actors: v.parse(v.array(ActorSchema), documentsOf("Actor")).map(({ effects, ...actor }) => ({
      ...actor,
      img: "",
      conditions: effects.map(({ _id, statuses: [name] }) => ({ id: _id, name })),
    })),
  };
}

export function shipped(): Shipped {
  return (read ??= readShipped());
}

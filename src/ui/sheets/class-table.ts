import { Lazy } from "../../foundry/core/lazy.ts";
import { isClass } from "../../foundry/world/classes.ts";
import type { ClassSheet, TableForm } from "./class/table-form.ts";
import type { LiveForm } from "./form/live-form.ts";

const TABLE = new Lazy(() => import("./class/table-form.ts"));

/** Null for the sheet of any other item. */
export async function tableFormFor(sheet: ClassSheet, live: LiveForm): Promise<TableForm | null> {
  return isClass(sheet.item) ? new (await TABLE.load()).TableForm(sheet, live) : null;
}

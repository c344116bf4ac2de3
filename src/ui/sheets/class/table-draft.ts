import { worldRules } from "../../../foundry/core/world-rules.ts";
import { writeValues } from "../../../foundry/edits/edits.ts";
import { itemSheetOf } from "../../../foundry/data/sheets.ts";
import { baseOf } from "../../../rules/base/games.ts";
import { levelIn, skillsIn } from "../../../rules/sheets/class-table.ts";
import type { ClassData } from "../../../rules/sheets/items.ts";
import { type Grid, gridOf, readGrid } from "../../../written/class-grid.ts";

/** A table, and the top level that goes with it. */
export interface Version {
  readonly grid: Grid;
  readonly topLevel: number | null;
}

/** Tables with a fault in them, which outlive their windows. */
const unsaved = new Map<string, Version>();

/** One class's table in the world's base game. It is saved whenever it is sound, and until then kept as it was typed. */
export class TableDraft {
  constructor(readonly item: Item.Implementation) {}

  get data(): ClassData {
    const { type, system } = itemSheetOf(this.item);
    if (type !== "class") throw new TypeError(`${this.item.name} is no class.`);
    return system;
  }

  get #key(): string {
    return `${this.item.uuid} ${worldRules().base}`;
  }

  /** A class that has no table yet shows its basis's. */
  get now(): Version {
    const [rules, { data }] = [worldRules(), this];
    const length = data.tables[rules.base].levels.length || baseOf(rules).tableLevels;
    const levels = Array.from({ length }, (_, index) => levelIn(rules, data, index + 1));
    const grid = gridOf(rules, { skills: skillsIn(rules, data), levels });
    return unsaved.get(this.#key) ?? { grid, topLevel: data.topLevel };
  }

  async become(version: Version): Promise<void> {
    const rules = worldRules();
    const { table, faults } = readGrid(rules, version.grid);
    const isNewTop = version.topLevel !== this.data.topLevel;
    unsaved.set(this.#key, version);
    if (faults.length) return;
    await writeValues(this.item, { [`tables.${rules.base}`]: table, ...(isNewTop && { topLevel: version.topLevel }) });
    this.discard();
  }

  discard(): void {
    unsaved.delete(this.#key);
  }
}

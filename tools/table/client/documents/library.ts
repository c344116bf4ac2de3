import { asList, type Data } from "../../common/data.ts";
import { ADVENTURE_FIELDS } from "../../common/protocol.ts";
import type { Collection } from "../core/collection.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/utils.ts";
import { Roll } from "../dice/roll.ts";
import { collectionOfType } from "../store/collections.ts";
import { Document } from "../store/document.ts";
import { documentClass } from "../store/document-config.ts";

export class Folder extends Document {
  static override readonly documentName = "Folder";
}

export class Setting extends Document {
  static override readonly documentName = "Setting";

  get value(): unknown {
    return JSON.parse(String(this._source["value"])) as unknown;
  }
}

export class JournalEntryPage extends Document {
  static override readonly documentName = "JournalEntryPage";
  declare sort: number;
  declare text: { content: string };
}

export class JournalEntry extends Document {
  static override readonly documentName = "JournalEntry";
  declare pages: Collection<JournalEntryPage>;
}

export class TableResult extends Document {
  static override readonly documentName = "TableResult";
  declare range: [number, number];
  declare description: string;
}

export class RollTable extends Document {
  static override readonly documentName = "RollTable";
  declare formula: string;
  declare description: string;
  declare results: Collection<TableResult>;

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
  }

  async draw({ displayChat = true } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const roll = await new Roll(this.formula).evaluate();
    const results = this.getResultsForRoll(Number(roll.total));
    const rows = results.map(
      ({ name, description }) => `<div class="table-result"><strong>${escapeHTML(name)}</strong> ${description}</div>`,
    );
    if (displayChat)
      await roll.toMessage({ flavor: escapeHTML(this.name), content: (await roll.render()) + rows.join("") });
    return { roll, results };
  }
}

export class Adventure extends Document {
  static override readonly documentName = "Adventure";
  declare description: string;

  /** Keeps every id, and overwrites a document that already has it. Combats come before the scenes that they need. */
  async import(options: Data = {}): Promise<Data> {
    const created: Record<string, Document[]> = {};
    const updated: Record<string, Document[]> = {};
    for (const [field, type] of Object.entries(ADVENTURE_FIELDS).sort(([a], [b]) => a.localeCompare(b))) {
      const sources = asList(this._source[field]);
      const replaced = sources.map((source) => String(source["_id"])).filter((id) => collectionOfType(type).has(id));
      await documentClass(type).deleteDocuments(replaced);
      for (const document of await documentClass(type).createDocuments(sources, { keepId: true }))
        ((replaced.includes(document.id) ? updated : created)[type] ??= []).push(document);
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}

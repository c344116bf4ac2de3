import type { Data } from "../../common/data.ts";
import { enrich } from "../documents/enrich.ts";
import { Adventure, JournalEntry, RollTable } from "../documents/library.ts";
import { Macro } from "../documents/macro.ts";
import { currentUser } from "../documents/user.ts";
import { button, type Child, h, notifyPlainly } from "../html/dom.ts";
import { DocumentSheetConfig } from "../store/sheet-registry.ts";
import { DocumentSheetV2 } from "./sheets.ts";

function journalPages({ pages }: JournalEntry): Child[] {
  return pages.contents
    .sort((a, b) => a.sort - b.sort)
    .map(({ id, name, text }) =>
      h(
        "article",
        { class: "journal-entry-page", "data-page-id": id },
        h("h2", {}, name),
        h("section", { class: "journal-page-content" }, enrich(text.content)),
      ),
    );
}

function tableRows(table: RollTable): Child[] {
  const rows = table.results.contents
    .sort((a, b) => a.range[0] - b.range[0])
    .map(({ range, name, description }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, [...new Set(range)].join("–")),
        h("td", {}, h("strong", {}, name), " ", enrich(description)),
      ),
    );
  return [
    enrich(table.description),
    button(`Draw (${table.formula})`, () => table.draw()),
    h("table", {}, h("tbody", {}, ...rows)),
  ];
}

/** A plain reading of a journal, a table, a macro or an adventure. */
class ReadingSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["reading"],
    window: { resizable: true },
    position: { width: 640 },
  };

  override $disableControls(): void {
    // Its buttons change nothing in the document.
  }

  #body(): Child[] {
    const { document } = this;
    if (document instanceof JournalEntry) return journalPages(document);
    if (document instanceof RollTable) return tableRows(document);
    if (document instanceof Macro) return [h("pre", {}, document.command), button("Execute", () => document.execute())];
    if (!(document instanceof Adventure)) return [];
    const importAll = async (): Promise<void> => {
      await document.import();
      notifyPlainly("info", `Imported ${document.name}.`);
      await this.close();
    };
    return [enrich(document.description), currentUser().isGM && button("Import Adventure", importAll)];
  }

  override _renderHTML(): HTMLElement {
    return h("div", { class: "reading-body", tabindex: 0 }, ...this.#body());
  }
}

export function registerCoreSheets(): void {
  for (const Class of [JournalEntry, RollTable, Macro, Adventure])
    DocumentSheetConfig.registerSheet(Class, "core", ReadingSheet);
}

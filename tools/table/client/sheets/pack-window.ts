import { asText } from "../../common/data.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { currentUser } from "../documents/user.ts";
import { button, type Child, draggable, h, iconButton, notifyPlainly } from "../html/dom.ts";
import type { Document } from "../store/document.ts";
import { documentClass } from "../store/document-config.ts";
import type { IndexEntry, Pack } from "../store/pack.ts";
import { fromUuid } from "../store/uuid.ts";

/** Opens a document's sheet; for a journal page, its entry at that page. */
export async function openDocument(uuid: string): Promise<void> {
  const document = await fromUuid(uuid.split("#")[0]);
  const sheet = document?.documentName === "JournalEntryPage" ? document.parent?.sheet : document?.sheet;
  if (!document || !sheet) throw new Error(`There is no sheet for ${uuid}.`);
  await sheet.render({ force: true });
  sheet.element?.querySelector(`[data-page-id="${document.id}"]`)?.scrollIntoView();
}

/** Copies a compendium's document into the world. */
export async function importDocument(document: Document): Promise<Document | undefined> {
  const source = { ...document.toObject(), folder: null, _stats: { compendiumSource: document.uuid } };
  return (await documentClass(document.documentName).createDocuments([source]))[0];
}

/** One row of a directory or a compendium. */
export function entryRow(
  type: string,
  { _id: id, uuid, name, img }: Omit<IndexEntry, "type">,
  ...controls: Child[]
): HTMLElement {
  const picture =
    asText(img) && h("img", { class: "thumbnail", src: asText(img), alt: "", loading: "lazy", draggable: "false" });
  const row = h(
    "li",
    { class: "directory-item entry", "data-entry-id": id },
    picture,
    button(name, () => openDocument(uuid), { class: "entry-name" }),
    ...controls,
  );
  return draggable(row, () => ({ type, uuid }));
}

export class PackWindow extends ApplicationV2 {
  readonly #pack: Pack;

  constructor(pack: Pack) {
    const window = { title: pack.metadata.label, resizable: true };
    super({
      id: `compendium-${pack.collection.replace(".", "_")}`,
      classes: ["compendium-directory"],
      window,
      position: { width: 320, left: 70, top: 70 },
    });
    this.#pack = pack;
  }

  async #import({ _id: id, name }: IndexEntry): Promise<void> {
    const document = await this.#pack.getDocument(id);
    if (document && (await importDocument(document))) notifyPlainly("info", `Imported ${name}.`);
  }

  override _renderHTML(): HTMLElement {
    const { documentName, index } = this.#pack;
    const mayImport = currentUser().isGM && documentName !== "Adventure";
    const rows = index.contents
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((entry) =>
        entryRow(
          documentName,
          entry,
          mayImport && iconButton(`Import ${entry.name}`, "download", () => this.#import(entry)),
        ),
      );
    return h("ol", { class: "directory-list" }, ...rows);
  }
}

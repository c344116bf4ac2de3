import { asData, type Data } from "../../common/data.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { Hooks } from "../core/hooks.ts";
import { typeLabel } from "../core/i18n.ts";
import { session } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { Folder } from "../documents/library.ts";
import { Scene, viewed } from "../documents/scene.ts";
import { currentUser } from "../documents/user.ts";
import { button, type Child, h, iconButton, onDrop, part, refill } from "../html/dom.ts";
import { entryRow, importDocument } from "../sheets/pack-window.ts";
import { collection, collectionOfType } from "../store/collections.ts";
import type { Document } from "../store/document.ts";
import { documentClass } from "../store/document-config.ts";
import { compendia } from "../store/pack.ts";
import { fromUuid } from "../store/uuid.ts";
import { configureOwnership } from "./ownership.ts";

/** The sidebar tab that lists each type. */
export const DIRECTORIES = {
  Scene: "scenes",
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
} as const;
export type Listed = keyof typeof DIRECTORIES;

const NEW_SCENE = { width: 2000, height: 1400, padding: 0 };

async function create(type: Listed): Promise<void> {
  const subtypes = Object.keys(session().manifest.documentTypes?.[type] ?? {});
  const options = subtypes.map((subtype) => h("option", { value: subtype }, typeLabel(type, subtype)));
  const content = h(
    "div",
    {},
    h("label", {}, "Name", h("input", { type: "text", name: "name", autofocus: true })),
    options.length > 0 && h("label", {}, "Type", h("select", { name: "type" }, ...options)),
  );
  const answer = await DialogV2.input({
    window: { title: `Create ${type}` },
    content,
    ok: { label: `Create ${type}` },
  });
  if (answer === null) return;
  const data: Data = { ...asData(answer), name: String(asData(answer)["name"]).trim() || `New ${type}` };
  if (type === "Scene") Object.assign(data, NEW_SCENE, { grid: session().manifest.grid });
  const [created] = await documentClass(type).createDocuments([data]);
  await created?.sheet?.render({ force: true });
}

async function remove(document: Document): Promise<void> {
  const content = `<p>Delete ${escapeHTML(document.name)} for good?</p>`;
  if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content }))
    await document.delete();
}

function row(document: Document): HTMLElement {
  const { id, uuid, name, documentName, _source: source } = document;
  const deleteButton = currentUser().isGM && iconButton(`Delete ${name}`, "trash", () => remove(document));
  const ownershipButton =
    currentUser().isGM && iconButton(`Ownership of ${name}`, "user-lock", () => configureOwnership(document));
  if (!(document instanceof Scene))
    return entryRow(documentName, { _id: id, uuid, name, img: source["img"] }, ownershipButton, deleteButton);
  return h(
    "li",
    { class: "directory-item entry", "data-entry-id": id },
    button(name, () => document.view(), { class: "entry-name" }),
    currentUser().isGM &&
      iconButton(`Activate ${name}`, "bullseye", () => document.activate(), {
        "aria-pressed": String(document.active),
      }),
    deleteButton,
  );
}

function rowsByFolder(documents: Document[]): Child[] {
  const folderOf = (document: Document): string => collection(Folder).get(document._source["folder"])?.name ?? "";
  const sorted = documents.sort((a, b) => folderOf(a).localeCompare(folderOf(b)) || a.name.localeCompare(b.name));
  return sorted.flatMap((document, index) => {
    const previous = sorted[index - 1];
    return [
      folderOf(document) !== (previous ? folderOf(previous) : "") && h("li", { class: "folder" }, folderOf(document)),
      row(document),
    ];
  });
}

export function drawDirectory(type: Listed): void {
  const element = part(DIRECTORIES[type]);
  const mayCreate = currentUser().isGM && ["Scene", "Actor", "Item"].includes(type);
  const actions = h(
    "div",
    { class: "header-actions action-buttons flexrow" },
    mayCreate && button(`Create ${type}`, () => create(type), { class: "create-entry", "data-action": "createEntry" }),
  );
  const listed = collectionOfType(type).filter((document) => document.visible || document === viewed.scene);
  const list = h("ol", { class: "directory-list" }, ...rowsByFolder(listed));
  onDrop(list, async (dropped) => {
    const document = dropped.type === type && currentUser().isGM && (await fromUuid(dropped.uuid));
    if (document && document.pack !== null) await importDocument(document);
  });
  refill(element, h("header", { class: "directory-header" }, actions), list);
  Hooks.callAll(`render${type}Directory`, strict(`${type}Directory`, { element }), element, {}, {});
}

export function drawCompendia(): void {
  const rows = (compendia.packs?.filter((pack) => pack.visible) ?? []).map((pack) =>
    h(
      "li",
      { class: "directory-item entry", "data-pack": pack.collection },
      button(pack.metadata.label, () => pack.render(), { class: "entry-name" }),
      h("small", {}, pack.documentName),
    ),
  );
  refill(part("compendium"), h("ol", { class: "directory-list" }, ...rows));
}

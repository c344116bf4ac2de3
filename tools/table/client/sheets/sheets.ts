import { type Data, expandObject, getProperty } from "../../common/data.ts";
import { ApplicationV2, instances } from "../apps/application.ts";
import { DialogV2 } from "../apps/dialog.ts";
import type { FormDataExtended } from "../apps/form-data.ts";
import type { RenderOptions } from "../apps/lifecycle.ts";
import { typeLabel } from "../core/i18n.ts";
import { escapeHTML } from "../core/utils.ts";
import type { Actor, ActorToken, Item } from "../documents/actor.ts";
import { currentUser } from "../documents/user.ts";
import { attempt, draggable, notifications, onDrop } from "../html/dom.ts";
import type { Change } from "../store/changes.ts";
import type { Document } from "../store/document.ts";
import { compendia } from "../store/pack.ts";
import { fromUuid } from "../store/uuid.ts";

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!this.isEditable) return;
  const field = target.dataset["edit"] ?? "img";
  const content = `<label>Path <input type="text" name="path" value="${escapeHTML(getProperty(this.document._source, field))}" autofocus></label>`;
  const path = getProperty(await DialogV2.input({ window: { title: "Image" }, content }), "path");
  if (path) await this.document.update({ [field]: path });
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    actions: { editImage },
    form: { handler: submitDocument },
  };
  readonly #document: Document;

  constructor(options: { document: Document }) {
    super({ ...options, uniqueId: `${new.target.name}-${options.document.uuid.replaceAll(".", "-")}` });
    this.#document = options.document;
  }

  get document(): Document {
    return this.#document;
  }
  get isEditable(): boolean {
    return this.document.isOwner && compendia.packs?.get(this.document.pack)?.locked !== true;
  }
  override get title(): string {
    const {
      documentName,
      name,
      _source: { type },
    } = this.document;
    return type ? `${typeLabel(documentName, type)}: ${name}` : name;
  }

  override $mayRender(): boolean {
    if (!this.document.visible) notifications.warn("You do not have permission to view this sheet.");
    return this.document.visible;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      editable: this.isEditable,
      user: currentUser(),
      rootId: this.id,
    };
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this.$disableControls();
  }

  $disableControls(): void {
    for (const control of this.element?.querySelectorAll(".window-content :is(input, select, textarea, button)") ?? [])
      control.setAttribute("disabled", "");
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }
  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    return this._processFormData(event, form, data);
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.document as Item;
  }
  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };
  readonly #wired = new WeakSet<HTMLElement>();

  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): ActorToken | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    if (!element || !this.isEditable) return;
    if (!this.#wired.has(element)) {
      onDrop(element, async ({ type, uuid }, event) => {
        const item = type === "Item" && (await fromUuid(uuid));
        if (item) await this._onDropItem(event, item);
      });
    }
    this.#wired.add(element);
    for (const row of element.querySelectorAll<HTMLElement>(".draggable[data-item-id]")) {
      if (!this.#wired.has(row)) draggable(row, () => this.actor.items.get(row.dataset["itemId"])?.toDragData());
      this.#wired.add(row);
    }
  }

  async _onDropItem(_event: DragEvent, item: Document): Promise<Document | null> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    const source = { ...item.toObject(), ...(item.pack !== null && { _stats: { compendiumSource: item.uuid } }) };
    return (await this.actor.createEmbeddedDocuments("Item", [source]))[0] ?? null;
  }
}

const isWithin = (inner: Document | null, outer: Document): boolean =>
  inner !== null && (inner === outer || isWithin(inner.parent, outer));

/** Redraws the sheets that show a changed document or one of its parents, and closes those of a deleted one. */
export function refreshSheets({ action, document, changes }: Change): void {
  for (const sheet of instances.values()) {
    if (!(sheet instanceof DocumentSheetV2)) continue;
    const isBase = sheet instanceof ActorSheetV2 && sheet.token?.baseActor && isWithin(document, sheet.token.baseActor);
    const isDelta = "delta" in changes && isWithin(sheet.document, document);
    if (action === "delete" && isWithin(sheet.document, document)) attempt(() => sheet.close());
    else if (isBase || isDelta || isWithin(document, sheet.document)) attempt(() => sheet.render());
  }
}

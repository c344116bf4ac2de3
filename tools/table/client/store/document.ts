import {
  applyChanges,
  asData,
  asList,
  asText,
  type Data,
  deepClone,
  difference,
  expandObject,
  getProperty,
  randomID,
} from "../../common/data.ts";
import { EMBEDDED, OWNERSHIP, type Step, type Write } from "../../common/protocol.ts";
import { ownershipLevel } from "../../common/world.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import type { Collection } from "../core/collection.ts";
import { session } from "../core/session.ts";
import { Slot } from "../core/slot.ts";
import { strictInstances, unsupported } from "../core/strict.ts";
import { type DataModels, TypeDataModel } from "../data/model.ts";
import { DocumentCollection } from "./document-collection.ts";
import { type Participant, participants } from "./participants.ts";
import { cleanSource } from "./schemas.ts";

interface Context {
  parent?: Document | null;
  pack?: string | null;
  $unprepared?: boolean;
}

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
}

/** Checks writes and sends them to the server. */
interface Database {
  create(type: string, list: (Data | Document)[], operation: Operation): Promise<Document[]>;
  update(type: string, updates: Data[], operation: Operation): Promise<Document[]>;
  delete(type: string, ids: string[], operation: Operation): Promise<Document[]>;
}

export type SheetClass = new (options: { document: Document }) => ApplicationV2;

/** What the system has registered for each type of document. */
interface Registrations {
  documentClass(type: string): typeof Document;
  dataModelsOf(type: string): DataModels | undefined;
  sheetClassFor(type: string, subtype: string): SheetClass | undefined;
}

export const database = new Slot<Database>("a database");
export const registrations = new Slot<Registrations>("its document classes");

export function pathTo(document: Document | null): Step[] {
  return document ? [...pathTo(document.parent), { type: document.documentName, id: document.id }] : [];
}

export function emptyCollection(
  type: string,
  parent: Document | null,
  pack: string | null,
): DocumentCollection<Document> {
  return new DocumentCollection(type, (source) => {
    const Class = registrations.value.documentClass(type);
    return new Class(source, { parent, pack, $unprepared: true });
  });
}

function checkScope(scope: string): void {
  if (!["core", "world", session().manifest.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
}

/** Subclasses declare their fields with `declare`: the base constructor has already filled them. */
export class Document {
  static readonly documentName: string = "Document";
  declare _source: Data;
  declare name: string;
  declare flags: Data;
  readonly parent: Document | null;
  readonly pack: string | null;
  $system: unknown;
  #own: Data = {};
  #sheet: ApplicationV2 | undefined;
  readonly #children = new Map<string, DocumentCollection<Document>>();

  constructor(data: Data = {}, { parent = null, pack = parent?.pack ?? null, $unprepared = false }: Context = {}) {
    this.parent = parent;
    this.pack = pack;
    for (const [type, field] of Object.entries(EMBEDDED[this.documentName] ?? {})) {
      this.#children.set(type, emptyCollection(type, this, pack));
      Object.defineProperty(this, field, { value: this.#children.get(type) });
    }
    this.$read(data);
    if (!$unprepared) this.prepareData();
  }

  static get implementation(): typeof Document {
    return registrations.value.documentClass(this.documentName);
  }
  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  static createDocuments(list: Data[], operation: Operation = {}): Promise<Document[]> {
    return database.value.create(this.documentName, list, operation);
  }
  static updateDocuments(updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return database.value.update(this.documentName, updates, operation);
  }
  static deleteDocuments(ids: string[], operation: Operation = {}): Promise<Document[]> {
    return database.value.delete(this.documentName, ids, operation);
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }
  get id(): string {
    return this.#own["_id"] as string;
  }
  get uuid(): string {
    const path = pathTo(this)
      .map(({ type, id }) => `${type}.${id}`)
      .join(".");
    return this.pack === null ? path : `Compendium.${this.pack}.${path}`;
  }
  get isOwner(): boolean {
    return this.testUserPermission(participants.value.current(), "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(participants.value.current(), "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(participants.value.current(), "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return participants.value.all().some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get sheet(): ApplicationV2 | null {
    const Sheet = registrations.value.sheetClassFor(this.documentName, asText(this.#own["type"]));
    if (Sheet) this.#sheet ??= new Sheet({ document: this });
    return this.#sheet ?? null;
  }

  testUserPermission(user: Participant, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const needed = typeof permission === "number" ? permission : OWNERSHIP[permission];
    const level = user.isGM ? OWNERSHIP.OWNER : this.$level(user);
    return exact ? level === needed : level >= needed;
  }

  $level(user: Participant): number {
    if (this.pack !== null) return OWNERSHIP.OBSERVER;
    return this.parent ? this.parent.$level(user) : ownershipLevel(this.#own, user.id);
  }

  $clean(data: Data): Data {
    return cleanSource(this.documentName, data, registrations.value.dataModelsOf(this.documentName));
  }

  $ownSource(): Data {
    return this.#own;
  }

  $childrenOf(type: string): Collection<Document> {
    return this.#children.get(type) ?? unsupported(`${type} inside a ${this.documentName}`);
  }

  /** Takes on stored data. A field that the class shows through a getter is not copied. */
  $read(data: Data): void {
    this.#own = this.$clean(data);
    this._source = { ...this.#own };
    const Model = registrations.value.dataModelsOf(this.documentName)?.[asText(this.#own["type"])];
    const fields = Object.entries(this.#own).filter(([key]) => !(key in Object.getPrototypeOf(this)));
    Object.assign(this, deepClone(Object.fromEntries(fields)));
    if (Model)
      Object.assign(this, { system: (this.$system = new Model(asData(this.#own["system"]), { parent: this })) });
    for (const [type, field] of Object.entries(EMBEDDED[this.documentName] ?? {})) {
      const children = this.#children.get(type);
      children?.$read(asList(data[field]).map((child) => (child["_id"] ? child : { ...child, _id: randomID() })));
      Object.defineProperty(this._source, field, {
        enumerable: true,
        get: () => children?.map((child) => child._source),
      });
    }
  }

  /** A last look at a cleaned update; false cancels it. */
  $beforeSend(changed: Data, write: Write): boolean | Promise<boolean>;
  $beforeSend(): boolean | Promise<boolean> {
    return true;
  }

  prepareData(): void {
    const model = this.$system instanceof TypeDataModel ? this.$system : undefined;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {
    // For subclasses.
  }
  prepareEmbeddedDocuments(): void {
    for (const children of this.#children.values()) for (const child of children) child.prepareData();
  }
  prepareDerivedData(): void {
    // For subclasses.
  }

  async _preCreate(data: Data, options: Data, user: Participant): Promise<unknown> {
    return this.$system instanceof TypeDataModel ? this.$system._preCreate(data, options, user) : undefined;
  }
  async _preUpdate(changes: Data, options: Data, user: Participant): Promise<unknown> {
    return this.$system instanceof TypeDataModel ? this.$system._preUpdate(changes, options, user) : undefined;
  }

  toObject(): Data {
    return deepClone(this._source);
  }
  toJSON(): Data {
    return this.toObject();
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  updateSource(changes: Data): Data {
    const before = this.toObject();
    this.$read(applyChanges(this.toObject(), expandObject(changes)));
    this.prepareData();
    return difference(before, this.toObject());
  }
  async update(changes: Data, operation: Operation = {}): Promise<Document | undefined> {
    return (
      await database.value.update(this.documentName, [{ ...changes, _id: this.id }], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }
  async delete(operation: Operation = {}): Promise<Document | undefined> {
    return (
      await database.value.delete(this.documentName, [this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }
  createEmbeddedDocuments(type: string, list: (Data | Document)[], operation: Operation = {}): Promise<Document[]> {
    return database.value.create(type, list, { ...operation, parent: this });
  }
  updateEmbeddedDocuments(type: string, updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return database.value.update(type, updates, { ...operation, parent: this });
  }
  deleteEmbeddedDocuments(type: string, ids: string[], operation: Operation = {}): Promise<Document[]> {
    return database.value.delete(type, ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }
  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null }, { $deleting: true });
  }
}
strictInstances(Document);

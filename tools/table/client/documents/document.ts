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
import { EMBEDDED, OWNERSHIP, type Write } from "../../common/protocol.ts";
import { ownershipLevel } from "../../common/world.ts";
import { documentClass, documentConfigs } from "../api/config.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { sheetClassFor } from "../apps/sheet-registry.ts";
import { TypeDataModel } from "../data/model.ts";
import { collection, currentUser, session } from "../state.ts";
import { strictInstances, unsupported } from "../strict.ts";
import { type Collection, DocumentCollection } from "./collection.ts";
import { createDocuments, deleteDocuments, type Operation, pathTo, updateDocuments } from "./operations.ts";
import { cleanSource } from "./schemas.ts";
import type { User } from "./user.ts";

interface Context {
  parent?: Document | null;
  pack?: string | null;
  $unprepared?: boolean;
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
  readonly #children = new Map<string, DocumentCollection>();

  constructor(data: Data = {}, { parent = null, pack = parent?.pack ?? null, $unprepared = false }: Context = {}) {
    this.parent = parent;
    this.pack = pack;
    for (const [type, field] of Object.entries(EMBEDDED[this.documentName] ?? {})) {
      this.#children.set(type, new DocumentCollection(type, this, pack));
      Object.defineProperty(this, field, { value: this.#children.get(type) });
    }
    this.$read(data);
    if (!$unprepared) this.prepareData();
  }

  static get implementation(): typeof Document {
    return documentClass(this.documentName);
  }
  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  static createDocuments(list: Data[], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.documentName, list, operation);
  }
  static updateDocuments(updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, operation);
  }
  static deleteDocuments(ids: string[], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, operation);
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
    return this.testUserPermission(currentUser(), "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return collection("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassFor(this.documentName, asText(this.#own["type"]));
    if (Sheet) this.#sheet ??= new Sheet({ document: this });
    return this.#sheet ?? null;
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const needed = typeof permission === "number" ? permission : OWNERSHIP[permission];
    const level = user.isGM ? OWNERSHIP.OWNER : this.$level(user);
    return exact ? level === needed : level >= needed;
  }

  $level(user: User): number {
    if (this.pack !== null) return OWNERSHIP.OBSERVER;
    return this.parent ? this.parent.$level(user) : ownershipLevel(this.#own, user.id);
  }

  $clean(data: Data): Data {
    return cleanSource(this.documentName, data);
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
    const Model = documentConfigs.get(this.documentName)?.dataModels?.[asText(this.#own["type"])];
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

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.$system instanceof TypeDataModel ? this.$system._preCreate(data, options, user) : undefined;
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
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
      await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }
  async delete(operation: Operation = {}): Promise<Document | undefined> {
    return (
      await deleteDocuments(this.documentName, [this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }
  createEmbeddedDocuments(type: string, list: (Data | Document)[], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(type, list, { ...operation, parent: this });
  }
  updateEmbeddedDocuments(type: string, updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(type, updates, { ...operation, parent: this });
  }
  deleteEmbeddedDocuments(type: string, ids: string[], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(type, ids, { ...operation, parent: this });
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

import { asData, type Data, deepClone, isData } from "../../common/data.ts";
import { type DataField, SchemaField } from "./fields.ts";

/** A document type's models, by subtype. */
export type DataModels = Record<string, typeof TypeDataModel>;

const schemas = new WeakMap<object, SchemaField>();

export class TypeDataModel {
  declare readonly parent: unknown;
  declare readonly _source: Data;

  constructor(data: Data = {}, { parent = null }: { parent?: unknown } = {}) {
    const source = asData(new.target.schema.$clean(new.target.$migrate(deepClone(data)), "system"));
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: source } });
    Object.assign(this, deepClone(source));
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): unknown {
    return source;
  }

  static $migrate(source: Data): Data {
    const migrated = this.migrateData(source);
    if (!isData(migrated)) throw new Error(`${this.name}.migrateData must return the data.`);
    return migrated;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof TypeDataModel).schema;
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  _preCreate(...args: unknown[]): Promise<unknown>;
  _preCreate(): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(...args: unknown[]): Promise<unknown>;
  _preUpdate(): Promise<unknown> {
    return Promise.resolve();
  }
}

import { asText, type Data, deepClone, isData } from "../../common/data.ts";

interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown;
  blank?: boolean;
  trim?: boolean;
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
  label?: string;
}

export class ValidationError extends Error {}

/** v14 gives a field that cannot be null its initial value instead; v13 refuses. */
export const nullPolicy = { takesInitial: false };

function refuse(path: string, reason: string): never {
  throw new ValidationError(`${path}: ${reason}`);
}

export abstract class DataField {
  readonly options: FieldOptions;
  $adopted = false;

  constructor(options: FieldOptions, defaults: FieldOptions) {
    this.options = { ...defaults, ...options };
    Object.assign(this, this.options);
  }

  /** Casts and clamps a value, then throws if it is still not allowed. */
  $clean(value: unknown, path: string): unknown {
    const { required = false, nullable = false } = this.options;
    const given =
      value === undefined || (value === null && !nullable && nullPolicy.takesInitial) ? this.$initial() : value;
    if (given === undefined) return required ? refuse(path, "may not be undefined") : undefined;
    if (given === null) return nullable ? null : refuse(path, "may not be null");
    return this.$cast(given, path);
  }

  protected $initial(): unknown {
    const { initial, required, nullable } = this.options;
    if (typeof initial === "function") return Reflect.apply(initial, undefined, [{}]);
    if (initial !== undefined) return deepClone(initial);
    return required ? (nullable ? null : this.$blank()) : undefined;
  }

  protected $blank(): unknown {
    return undefined;
  }

  protected $choose<T>(value: T, path: string): T {
    const { choices } = this.options;
    const given: unknown = typeof choices === "function" ? Reflect.apply(choices, undefined, []) : choices;
    const allowed = Array.isArray(given) ? given.map(String) : isData(given) ? Object.keys(given) : undefined;
    return !allowed || allowed.includes(String(value)) ? value : refuse(path, `${String(value)} is not a valid choice`);
  }

  protected abstract $cast(value: unknown, path: string): unknown;
}

function adopt(field: DataField): DataField {
  if (field.$adopted) throw new Error("A field instance cannot have two parents.");
  field.$adopted = true;
  return field;
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { nullable: true });
  }

  override $clean(value: unknown, path: string): unknown {
    return super.$clean(value === "" ? null : value, path);
  }

  protected $cast(value: unknown, path: string): number {
    const { integer, positive, min = -Infinity, max = Infinity } = this.options;
    const number = Number(value);
    if (!Number.isFinite(number)) refuse(path, "must be a number");
    const clamped = Math.min(max, Math.max(min, integer ? Math.round(number) : number));
    return positive && clamped <= 0 ? refuse(path, "must be positive") : this.$choose(clamped, path);
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { blank: options.choices === undefined, trim: true });
  }

  protected override $blank(): unknown {
    return this.options.blank ? "" : undefined;
  }

  protected $cast(value: unknown, path: string): string {
    if (typeof value === "object") refuse(path, "must be a string");
    const text = this.options.trim ? asText(value).trim() : asText(value);
    if (text === "") return this.options.blank ? text : refuse(path, "may not be a blank string");
    return this.$choose(text, path);
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, initial: false });
  }

  protected $cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true });
  }

  protected override $blank(): unknown {
    return {};
  }

  protected $cast(value: unknown, path: string): Data {
    return isData(value) ? deepClone(value) : refuse(path, "must be an object");
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options, { required: true });
    this.element = adopt(element);
  }

  protected override $blank(): unknown {
    return [];
  }

  /** A form sends a list as an object with numbered keys. It replaces the array whole, so what it omits is lost. */
  protected $cast(value: unknown, path: string): unknown[] {
    const numbered = isData(value) && Object.keys(value).every((key) => /^\d{1,4}$/.test(key));
    const list: unknown = numbered ? Object.assign([], value) : value;
    if (!Array.isArray(list)) refuse(path, "must be an array");
    return Array.from(list, (entry, index) => this.element.$clean(entry, `${path}.${index}`));
  }
}

export class SchemaField extends DataField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options, { required: true });
    Object.values(fields).forEach(adopt);
    this.fields = fields;
  }

  protected override $blank(): unknown {
    return {};
  }

  protected $cast(value: unknown, path: string): Data {
    if (!isData(value)) refuse(path, "must be an object");
    return Object.fromEntries(
      Object.entries(this.fields).map(([key, field]) => [key, field.$clean(value[key], `${path}.${key}`)]),
    );
  }
}

import type { Data } from "../../common/data.ts";
import { documentClass } from "../api/config.ts";
import { strictInstances } from "../strict.ts";
import type { Document } from "./document.ts";

/** Like a map by id, but it iterates over its values. */
export class Collection<Value> {
  protected $entries = new Map<string, Value>();

  constructor(entries: [string, Value][] = []) {
    this.$entries = new Map(entries);
  }

  get size(): number {
    return this.$entries.size;
  }
  get contents(): Value[] {
    return [...this.$entries.values()];
  }
  [Symbol.iterator](): IterableIterator<Value> {
    return this.$entries.values();
  }
  get(id: unknown): Value | undefined {
    return typeof id === "string" ? this.$entries.get(id) : undefined;
  }
  getName(name: string): Value | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }
  has(id: string): boolean {
    return this.$entries.has(id);
  }
  find(test: (value: Value) => unknown): Value | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: Value) => unknown): Value[] {
    return this.contents.filter(test);
  }
  map<Result>(change: (value: Value) => Result): Result[] {
    return this.contents.map(change);
  }
  some(test: (value: Value) => unknown): boolean {
    return this.contents.some(test);
  }
  $need(id: unknown): Value {
    const value = this.get(id);
    if (value === undefined) throw new Error(`The document "${String(id)}" does not exist.`);
    return value;
  }
}
strictInstances(Collection);

/** The documents that stand for one list of stored data. Each keeps its identity as its data changes. */
export class DocumentCollection extends Collection<Document> {
  constructor(
    readonly $type: string,
    readonly $parent: Document | null = null,
    readonly $pack: string | null = null,
  ) {
    super();
  }

  /** Reads all of the list, or only the given ids, and gives the documents that were read. They are not yet prepared. */
  $read(list: Data[], only?: unknown[]): Document[] {
    const known = this.$entries;
    const read: Document[] = [];
    this.$entries = new Map();
    for (const source of list) {
      const id = String(source["_id"]);
      try {
        const stale = only?.includes(id) ?? true;
        const document = stale ? this.#readOne(source, known.get(id)) : known.get(id);
        if (document) this.$entries.set(id, document);
        if (document && stale) read.push(document);
      } catch (error) {
        console.error(`${this.$type} "${id}" is invalid, and is left out.`, error);
      }
    }
    return read;
  }

  #readOne(source: Data, known: Document | undefined): Document {
    known?.$read(source);
    return (
      known ?? new (documentClass(this.$type))(source, { parent: this.$parent, pack: this.$pack, $unprepared: true })
    );
  }
}

import { strictInstances } from "./strict.ts";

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

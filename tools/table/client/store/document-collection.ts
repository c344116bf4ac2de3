import type { Data } from "../../common/data.ts";
import { Collection } from "../core/collection.ts";

/** The documents that stand for one list of stored data. Each keeps its identity as its data changes. */
export class DocumentCollection<Member extends { $read(source: Data): void }> extends Collection<Member> {
  readonly #type: string;
  readonly #build: (source: Data) => Member;

  constructor(type: string, build: (source: Data) => Member) {
    super();
    this.#type = type;
    this.#build = build;
  }

  /** Reads all of the list, or only the given ids, and gives the documents that were read. They are not yet prepared. */
  $read(list: Data[], only?: unknown[]): Member[] {
    const known = this.$entries;
    const read: Member[] = [];
    this.$entries = new Map();
    for (const source of list) {
      const id = String(source["_id"]);
      try {
        const stale = only?.includes(id) ?? true;
        const document = stale ? this.#readOne(source, known.get(id)) : known.get(id);
        if (document) this.$entries.set(id, document);
        if (document && stale) read.push(document);
      } catch (error) {
        console.error(`${this.#type} "${id}" is invalid, and is left out.`, error);
      }
    }
    return read;
  }

  #readOne(source: Data, known: Member | undefined): Member {
    known?.$read(source);
    return known ?? this.#build(source);
  }
}

import { asList, asText, type Data } from "../../common/data.ts";
import { OWNERSHIP, type PackManifest } from "../../common/protocol.ts";
import { worldPack } from "../../common/world.ts";
import { Collection } from "../core/collection.ts";
import { session } from "../core/session.ts";
import { strictInstances } from "../core/strict.ts";
import { send } from "./connection.ts";
import { type Document, emptyCollection } from "./document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { type Participant, participants } from "./participants.ts";

export interface IndexEntry {
  _id: string;
  uuid: string;
  name: string;
  img: unknown;
  type: unknown;
}

interface PackView {
  render(options: { force: boolean }): Promise<unknown>;
}

export type PackViewClass = new (pack: Pack) => PackView;

/** Every compendium, once `buildWorld` has listed them. */
export const compendia: { packs?: Collection<Pack> } = {};

/** A compendium of the system's, fetched when first needed, or of the world's. */
export class Pack {
  readonly collection: string;
  readonly documentName: string;
  readonly metadata: {
    id: string;
    name: string;
    label: string;
    type: string;
    packageType: string;
    packageName: string;
  };
  readonly $documents: DocumentCollection<Document>;
  readonly #ownership: Record<string, string>;
  readonly #View: PackViewClass;
  #loading: Promise<void> | undefined;
  #window: PackView | undefined;

  constructor(
    packageType: "system" | "world",
    { name, label, type, ownership = {} }: Omit<PackManifest, "path">,
    View: PackViewClass,
  ) {
    const packageName = packageType === "world" ? "world" : session().manifest.id;
    this.collection = `${packageName}.${name}`;
    this.documentName = type;
    this.metadata = { id: this.collection, name, label, type, packageType, packageName };
    this.$documents = emptyCollection(type, null, this.collection);
    this.#ownership = ownership;
    this.#View = View;
  }

  get #stored(): Data | undefined {
    return worldPack(session().world, this.collection);
  }
  get locked(): boolean {
    return !this.#stored || this.#stored["locked"] === true;
  }
  get visible(): boolean {
    return this.testUserPermission(participants.value.current(), "OBSERVER");
  }

  testUserPermission(user: Participant, permission: keyof typeof OWNERSHIP): boolean {
    const level = (this.#ownership["PLAYER"] ?? "OBSERVER") as keyof typeof OWNERSHIP;
    return user.isGM || OWNERSHIP[level] >= OWNERSHIP[permission];
  }

  get index(): Collection<IndexEntry> {
    const entries = asList(this.#stored?.["documents"] ?? session().indexes[this.metadata.name]).map(
      ({ _id, name, img, type }): [string, IndexEntry] => {
        const id = asText(_id);
        return [
          id,
          { _id: id, uuid: `Compendium.${this.collection}.${this.documentName}.${id}`, name: asText(name), img, type },
        ];
      },
    );
    return new Collection(entries);
  }

  getIndex(): Promise<Collection<IndexEntry>> {
    return Promise.resolve(this.index);
  }

  async #load(): Promise<void> {
    const sources: unknown = this.#stored
      ? this.#stored["documents"]
      : await (await fetch(`/packs/${this.metadata.name}`)).json();
    for (const document of this.$documents.$read(asList(sources))) document.prepareData();
  }

  async getDocuments(): Promise<Document[]> {
    await (this.#loading ??= this.#load());
    return this.$documents.contents;
  }

  async getDocument(id: string): Promise<Document | null> {
    await this.getDocuments();
    return this.$documents.get(id) ?? null;
  }

  async configure({ locked }: { locked: boolean }): Promise<void> {
    if (!this.#stored) throw new Error(`The practice table cannot unlock ${this.collection}: it is the system's.`);
    await send({
      action: "update",
      type: "Compendium",
      parent: [],
      pack: null,
      data: [{ _id: this.#stored["_id"], locked }],
      options: {},
    });
  }

  render(): Promise<unknown> {
    return (this.#window ??= new this.#View(this)).render({ force: true });
  }
}
strictInstances(Pack);

import type { RootType } from "../../common/protocol.ts";
import type { Collection } from "../core/collection.ts";
import type { Document } from "./document.ts";

/** The world's documents by type, once `buildWorld` has read them. */
export const worldCollections = new Map<string, Collection<Document>>();

/** For a type that comes as data. Where the class is known, use `collection`. */
export function collectionOfType(type: RootType): Collection<Document> {
  const found = worldCollections.get(type);
  if (!found) throw new Error(`The world's ${type} documents do not exist before the setup hook.`);
  return found;
}

export function collection<Kind extends Document>(Class: {
  documentName: RootType;
  prototype: Kind;
}): Collection<Kind> {
  return collectionOfType(Class.documentName) as Collection<Kind>;
}

/** Whether the world's documents have all been read and prepared. */
export const loading = { isDone: false };

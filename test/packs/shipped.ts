import { readCompendia } from "../../tools/packs/compendia.ts";

export const { packs, icons } = readCompendia();

export function pack(name) {
  return packs.find((each) => each.name === name).documents;
}

export function named(packName, name) {
  return pack(packName).find((document) => document.name === name);
}

/** The documents, and all that are embedded in them. A token's delta is part of its token. */
export function withEmbedded(documents) {
  return documents.flatMap((document) => [
    document,
    ...withEmbedded(Object.values(document).flatMap((field) => (Array.isArray(field) && field[0]?._id ? field : []))),
  ]);
}

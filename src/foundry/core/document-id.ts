const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ID_LENGTH = 16;

/** The same document id for the same name on every client, so that creating a thing twice cannot make two. */
export function documentId(name: string): string {
  if (/^[a-zA-Z0-9]{16}$/.test(name)) return name;
  return Array.from({ length: ID_LENGTH }, (_, place) => {
    let hash = 0x811c9dc5 + place;
    for (let index = 0; index < name.length; index++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ name.charCodeAt(index), 0x01000193);
    return ID_LETTERS[(hash >>> 8) % ID_LETTERS.length];
  }).join("");
}

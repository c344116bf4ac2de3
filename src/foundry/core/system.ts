export const SYSTEM_ID = "what-price-glory";

/** Paths have no leading slash, so that they work on a host with a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

/** The picture of an actor or an item of this type that has none of its own. */
export function defaultIcon(type: string): string {
  return systemPath(`icons/defaults/${type}.svg`);
}

export const SYSTEM_ID = "what-price-glory";

/** Paths have no leading slash, so that they work on a host with a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

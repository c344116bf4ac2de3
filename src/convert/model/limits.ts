/** Each is well above a long campaign's, and is named to whoever goes past it. */

export const MOST_FILE_MEGABYTES = 64;
export const MOST_FILE_BYTES = MOST_FILE_MEGABYTES * 1024 * 1024;
export const MOST_ACTORS = 5000;
export const MOST_ITEMS = 2000;

/** Each is well above real use, and is named to whoever goes past it. */

export const MAX_MEGABYTES = 1;
export const MAX_BLOCKS = 2000;
/** How many creatures one block may stand for. */
export const MAX_COUNT = 5000;

/** Pictures are paths, and come over as they are. Their files do not. */
import type { Remarks } from "./model/remarks.ts";

/** Foundry refuses a whole document whose picture has any other ending. */
const PICTURE = /\.(?:svg|png|jpe?g|webp|gif|avif)(?:\?.*)?$|^data:image\//i;
const MOVING_OR_ANY = /\.(?:webm|mp4)$|\*/i;
const PLACEHOLDER = /^\/?(?:icons\/svg\/(?:mystery-man|item-bag)\.svg|systems\/[^/]+\/assets\/default\/)/;
const PACKAGE_FOLDER = /^\/?((?:systems|modules|worlds)\/[^/]+)\//;

function flagged(path: string, isUsable: boolean, remarks: Remarks): string {
  if (!path || PLACEHOLDER.test(path)) return "";
  const folder = PACKAGE_FOLDER.exec(path)?.[1];
  if (!isUsable) remarks.add("badPicture", { path });
  else if (folder) remarks.add("picture", { folder });
  return isUsable ? path : "";
}

/** Blank where the system's own picture should serve. */
export function portraitOf(path: string, remarks: Remarks): string {
  return flagged(path, PICTURE.test(path), remarks);
}

/** A token's may be a film, or a pattern that picks one of several. */
export function tokenPictureOf(path: string, isRandom: boolean, remarks: Remarks): string {
  const isMoving = MOVING_OR_ANY.test(path) && (isRandom || !path.includes("*"));
  return flagged(path, PICTURE.test(path) || isMoving, remarks);
}

/** The old system's icons would all break when it is removed, so an item takes one of ours. */
export function itemPictureOf(path: string, remarks: Remarks): string {
  if (!/^\/?systems\//.test(path)) return portraitOf(path, remarks);
  if (!PLACEHOLDER.test(path)) remarks.add("itemPictures");
  return "";
}

import type { Data } from "../../common/data.ts";
import type { Write } from "../../common/protocol.ts";
import type { Document } from "./document.ts";

export interface Change {
  action: Write["action"];
  document: Document;
  changes: Data;
}

/** Screens that redraw after a document changes. */
export const watchers = new Set<(change: Change) => void>();

import type { Change } from "../engine/changes.ts";

/** Names the stored fact that a change alters. */
export function factOf(change: Change): string {
  switch (change.of) {
    case "creature":
      return `${change.on} ${change.field}`;
    case "item":
      return `${change.on} ${change.item} ${change.field}`;
    case "condition":
      return `${change.on} ${change.id}`;
    case "owner":
      return `${change.on} ${change.item}`;
  }
}

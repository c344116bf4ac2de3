import * as v from "valibot";
import { readJson } from "../../foundry/stored-json.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { type DraftRow, DraftRowSchema } from "./table-draft.ts";

/** Unsaved edits are kept in the browser, so that they outlive the window, a reload and a crash. */
function key(): string {
  return `${SYSTEM_ID}.tableDraft.${game.world.id}.${game.user.id}`;
}

export function keptDraft(): DraftRow[] | null {
  return readJson(v.array(DraftRowSchema), localStorage.getItem(key()));
}

export function keepDraft(drafts: readonly DraftRow[] | null): void {
  if (drafts) localStorage.setItem(key(), JSON.stringify(drafts));
  else localStorage.removeItem(key());
}

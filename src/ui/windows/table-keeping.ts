import * as v from "valibot";
import { readStoredJson } from "../../foundry/core/stored-json.ts";
import { SYSTEM_ID } from "../../foundry/core/system.ts";
import { DraftRowSchema } from "./table-draft.ts";

/** `base` is the GM's own table when the edits began, as JSON, by which a later change to it is noticed. */
const KeptSchema = v.object({ base: v.string(), drafts: v.array(DraftRowSchema) });
export type Kept = v.InferOutput<typeof KeptSchema>;

/** Unsaved edits are kept in the browser, so that they outlive the window, a reload and a crash. */
function key(): string {
  return `${SYSTEM_ID}.tableDraft.${game.world.id}.${game.user.id}`;
}

export function keptDraft(): Kept | null {
  return readStoredJson(KeptSchema, localStorage.getItem(key()));
}

export function keepDraft(kept: Kept | null): void {
  if (kept) localStorage.setItem(key(), JSON.stringify(kept));
  else localStorage.removeItem(key());
}
